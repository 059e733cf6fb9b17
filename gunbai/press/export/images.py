"""An image of each distinct front and back, with a manifest of how many cards have them."""

import csv
import io
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from gunbai.graphics.units import MM
from gunbai.output import write_files
from gunbai.phrases import say
from gunbai.press.export.catalogue import Catalogue, Side, file_stems
from gunbai.press.export.frames import Frame
from gunbai.press.export.render import Job, Progress, render
from gunbai.press.export.worker import Png

FORMAT = 1
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_images(cards: Catalogue, frame: Frame, draft: Path, progress: Progress) -> str:
    """Returns a summary of what it wrote."""
    fronts = [f"fronts/{stem}.png" for stem in file_stems(cards.fronts)]
    backs = [f"backs/{stem}.png" for stem in file_stems(cards.backs)]
    # Opposite turns, so that a sideways card's back is upright when it is turned left to right.
    jobs = [*_jobs(cards.fronts, fronts, frame, draft, 90)]
    jobs += _jobs(cards.backs, backs, frame, draft, -90)
    render(jobs, progress)

    rows = [
        {
            "name": item.name,
            "quantity": item.quantity,
            "front": fronts[item.front],
            "back": None if item.back is None else backs[item.back],
        }
        for item in cards.items
    ]
    width, height = sorted(frame.pixels) if frame.turned else frame.pixels
    total = sum(item.quantity for item in cards.items)
    manifest = {
        "format": FORMAT,
        "dpi": frame.dpi,
        "pixels": [width, height],
        "card_mm": [round(length / MM, 2) for length in frame.card],
        "bleed": frame.bleed is not None,
        "total": total,
        "cards": rows,
    }
    write_files(
        {draft / "manifest.json": json_bytes(manifest), draft / "manifest.csv": _csv_bytes(rows)}
    )
    return say(
        "{fronts:,} {fronts:front|fronts} and {backs:,} {backs:back|backs} "
        "of {width} × {height} pixels, for {total:,} {total:card|cards}",
        fronts=len(fronts),
        backs=len(backs),
        width=width,
        height=height,
        total=total,
    )


def json_bytes(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, indent=1).encode(errors="replace") + b"\n"


def _jobs(
    sides: Sequence[Side], names: Sequence[str], frame: Frame, draft: Path, turn: int
) -> Iterator[Job]:
    for side, name in zip(sides, names, strict=True):
        file = Png(
            draft / name,
            frame.pixels,
            frame.dpi,
            drawn=frame.drawn(side.marks),
            turn=turn * frame.turned,
            cut_out=bool(frame.edge),
        )
        yield Job(file, frame.pages(side.marks))


def _csv_bytes(rows: Sequence[Mapping[str, object]]) -> bytes:
    """As Excel reads it right: with a byte-order mark, and no name that it would run."""
    writer = csv.DictWriter(text := io.StringIO(), list(rows[0]))
    writer.writeheader()
    for row in rows:
        name = str(row["name"])
        writer.writerow({**row, "name": "'" * name.startswith(_FORMULA_STARTS) + name})
    return text.getvalue().encode("utf-8-sig", errors="replace")
