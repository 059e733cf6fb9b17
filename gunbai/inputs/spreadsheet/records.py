"""A list's rows as they stand in the file, before any of them is known to be the header."""

import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from gunbai.inputs.faults import InputError, Place, refusal
from gunbai.inputs.files import composed

MAX_MB = 50
MAX_ROWS = 200_000  # twice the cards that can be printed, since a row may have a quantity of 0
MAX_CELLS = 10_000_000


class Record(NamedTuple):
    line: int  # in a workbook, the row
    cells: Sequence[str]

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


def gather(records: Iterable[Record], path: Path) -> list[Record]:
    """The records that hold anything, with accents and kana composed, within the limits."""
    kept: list[Record] = []
    cells = size = 0
    for record in records:
        text = "\t".join(record.cells)
        cells, size = cells + len(record.cells), size + len(text)
        if size > MAX_MB * 1_000_000:
            raise too_large(Place(path, record.line), f"{MAX_MB} MB")
        if cells > MAX_CELLS:
            raise too_large(Place(path, record.line), f"{MAX_CELLS:,} cells")
        if not text or text.isspace():
            continue
        if len(kept) > MAX_ROWS:
            limit = f"{MAX_ROWS:,} rows, of which 100,000 cards can be printed"
            raise too_large(Place(path, record.line), limit)
        is_composed = unicodedata.is_normalized("NFC", text)
        kept.append(record if is_composed else Record(record.line, [*map(composed, record.cells)]))
    return kept


def too_large(place: Place, limit: str) -> InputError:
    return refusal(place, f"the list is larger than the limit of {limit}. Split it up.")


def setting(key: str, value: str) -> str:
    """How to settle a doubt, on the command line and in a game's folder."""
    return f'--{key} {value} ("{key}: {value}" under "read:" in game.yaml)'


def likewise(lines: Sequence[int]) -> str:
    """A sentence that names the lines after the first, for a fault that is told once."""
    others = list(dict.fromkeys(lines))[1:]
    if not others:
        return ""
    more = f" and {len(others) - 8:,} more" if len(others) > 8 else ""
    return f" Likewise line{'s' * (len(others) > 1)} {', '.join(map(str, others[:8]))}{more}."
