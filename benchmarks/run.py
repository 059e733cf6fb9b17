"""Measure Gunbai beside its peers, and print the tables of docs/performance.md.

    make bench
    make bench JOBS="build referee"

It needs Linux, for each process's peak memory, and an otherwise idle machine.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from decks import GUNBAI, HERE, REFEREE, commands, write_deck, write_photo_deck
from measure import Run, alternate, run, time_ratio, typical

ROUNDS = 5
LANGUAGES = ("ja", "en")
Rows = Iterator[tuple[str, ...]]


def deck(home: Path, language: str, count: int) -> Path:
    folder = home / f"{language}{count}"
    if not folder.exists():
        write_deck(folder, language, count)
    return folder


def build(home: Path) -> Rows:
    yield "Cards", "Gunbai", "Typst", "Times Typst's"
    for count in (100, 1000, 10_000):
        for language in LANGUAGES:
            ours, typsts = alternate(
                commands(deck(home, language, count), language), ROUNDS
            ).values()
            ratio = f"{time_ratio(ours, typsts):.2f}"
            yield f"{count:,} {language}", _figures(ours), _figures(typsts), ratio


def kit(home: Path) -> Rows:
    yield "Kit, in both languages", "Gunbai"
    for game in ("hoisen", "senjo"):
        yield game, _figures([run([GUNBAI, "build", game]) for _ in range(ROUNDS)])


def photos(home: Path) -> Rows:
    yield "Cards, each with a photo", "Gunbai"
    for count in (200, 1000):
        write_photo_deck(folder := home / "photos", count)
        yield f"{count:,}", _figures([run([GUNBAI, "build", str(folder / "deck.csv")])])
        shutil.rmtree(folder)


def proof(home: Path) -> Rows:
    yield "Proofreading 1,000 cards", "Seconds"
    for language in LANGUAGES:
        command = [GUNBAI, "proof", str(deck(home, language, 1000) / "deck.csv")]
        yield language, f"{typical([run(command, (0, 1)) for _ in range(3)]).seconds:.2f}"


def _figures(runs: list[Run]) -> str:
    seconds, megabytes, kilobytes = typical(runs)
    return f"{seconds:.2f} s, {megabytes:,.0f} MB, {kilobytes:,.0f} kB"


def preview(home: Path) -> Rows:
    yield "1,000 cards", "Cold build, seconds", "Save to new picture, seconds", "Ratio"
    for language in LANGUAGES:
        folder = shutil.copytree(deck(home, language, 1000), home / f"preview-{language}")
        cards = folder / "deck.csv"
        command = [GUNBAI, "preview", str(cards), "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            address = server.stdout.readline().decode().strip()
            pairs = [
                (run([GUNBAI, "build", str(cards)]).seconds, _redraw(cards, address, number))
                for number in range(ROUNDS)
            ]
            server.terminate()
        cold, warm = map(median, zip(*pairs, strict=True))
        yield language, f"{cold:.2f}", f"{warm:.2f}", f"{median(b / a for a, b in pairs):.2f}"


def _redraw(cards: Path, address: str, index: int) -> float:
    """From saving one card's new title until its new picture has arrived, as the page asks."""
    before = json.load(urlopen(f"{address}state"))
    lines = cards.read_bytes().split(b"\n")
    lines[index + 1] = b"X" + lines[index + 1]
    began = time.perf_counter()
    cards.write_bytes(b"\n".join(lines))
    after = json.load(urlopen(f"{address}state?{before['version']}"))
    old, new = (state["decks"][0]["cards"][index]["front"] for state in (before, after))
    assert old != new
    urlopen(f"{address}pictures/{new}").read()
    return time.perf_counter() - began


def referee(home: Path) -> Rows:
    yield "Record", "Entries", "`referee do`, ms", "`import click`, ms", "Ratio"
    for game in ("hoisen", "senjo"):
        samples = (HERE.parent / "tests/referee/records/samples").rglob(f"{game}-won-*.txt")
        *earlier, last = max((path.read_text().splitlines() for path in samples), key=len)
        record, ours, clicks = home / f"{game}.txt", [], []
        for _ in range(4 * ROUNDS):
            record.write_text("\n".join(earlier) + "\n")
            ours.append(run([REFEREE, "do", str(record), last]))
            clicks.append(run([sys.executable, "-c", "import click"]))
        times = (f"{typical(runs).seconds * 1000:.0f}" for runs in (ours, clicks))
        yield game, str(len(earlier)), *times, f"{time_ratio(ours, clicks):.1f}"


def playouts(home: Path) -> Rows:
    def speed(*arguments: str) -> int:
        return int(subprocess.check_output([sys.executable, HERE / "playouts.py", *arguments]))

    yield "Game", "Steps a second", "Peer", "Its steps a second", "Ratio"
    for game, peer in (("hoisen", "dominoes"), ("senjo", "chess")):
        for options in ((), ("--list-all",)):
            pairs = [(speed(game, *options), speed(peer)) for _ in range(3)]
            ours, theirs = map(median, zip(*pairs, strict=True))
            ratio = median(a / b for a, b in pairs)
            yield " ".join((game, *options)), f"{ours:,}", peer, f"{theirs:,}", f"{ratio:.2f}"


JOBS: dict[str, Callable[[Path], Rows]] = {
    job.__name__: job for job in (build, kit, photos, proof, preview, referee, playouts)
}


def main() -> None:
    names = sys.argv[1:] or JOBS
    if unknown := set(names) - set(JOBS):
        raise SystemExit(f"No job is called {unknown.pop()}. Choose from: {', '.join(JOBS)}.")
    with tempfile.TemporaryDirectory() as home:
        # Once unmeasured, so that Python has compiled each tool and the fonts are in memory.
        for command in commands(deck(Path(home), "ja", 9), "ja").values():
            run(command)
        for name in names:
            print(f"\n## {name}\n")
            for number, row in enumerate(JOBS[name](Path(home))):
                print(f"| {' | '.join(row)} |", flush=True)
                if not number:
                    print("|---" * len(row) + "|")


if __name__ == "__main__":
    main()
