"""Count the taps that each turn takes on the page, over whole games between two greedy bots.

.venv/bin/python benchmarks/taps.py [GAMES]
"""

import statistics
import subprocess
import sys
import tempfile
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from referee.engine.grammar import Entry
from referee.games import GAME_NAMES
from referee.record import store
from referee.table.offer import Offer
from referee.table.opening import open_table, start_record
from referee.table.taps import tap_menu, tap_ways

CONFIRM = ""  # stands for the button that enters what has been tapped


class Move(NamedTuple):
    turn: int
    taps: tuple[str, ...]


def moves(record: Path, copy: Path) -> Iterator[Move]:
    """The taps that enter a record's game, which is written to `copy` as they are made."""
    game = store.load(record)
    table = open_table(start_record(game.header, copy), "en")
    while rest := game.entries[len(table.match.entries) :]:
        offer, turn = table.offer(), table.match.state.turn
        taps, count = _fewest_taps(offer, rest)
        menu = tap_menu(offer, taps)
        assert menu.entry
        table.tap(menu.entry)
        # A tap that also ends the turn before is the first of the new one.
        yield Move(turn + count - 1, (*taps, CONFIRM) if menu.confirm else taps)
    assert table.match.entries == game.entries


def _fewest_taps(offer: Offer, rest: Sequence[Entry]) -> tuple[tuple[str, ...], int]:
    """The taps for the next entry, or for the next two at once, and how many entries that is."""
    ways = tap_ways(offer)
    for count in (2, 1):
        wanted = tuple(rest[:count])
        fitting = [way for way, entry in ways.items() if entry == wanted[-1]]
        if fitting and offer.reading(wanted[-1]).entries == wanted:
            return min(fitting, key=len), len(wanted)
    is_awaited = offer.awaited and rest[0][: len(offer.awaited)] == offer.awaited
    return rest[0][len(offer.awaited) if is_awaited else 0 :], 1


def simulated(game: str, games: int, folder: Path, *more: str) -> list[Path]:
    options = ["--games", str(games), "--workers", "1", "--json", *more]
    command = [sys.executable, "-m", "referee", "simulate", game, "--records", str(folder)]
    subprocess.run([*command, *options], check=True, stdout=subprocess.DEVNULL)
    return sorted(folder.iterdir())


def taps_by_turn(record: Path) -> list[int]:
    counts: Counter[int] = Counter()
    for turn, taps in moves(record, record.with_suffix(".copy")):
        counts[turn] += len(taps)
    return [count for turn, count in counts.items() if turn]


def main(games: int = 50) -> None:
    print("| Game | Turns | Median taps | 1 or 2 | 3 to 5 | 6 or more |")
    print("|---|---|---|---|---|---|")
    for game in GAME_NAMES:
        with tempfile.TemporaryDirectory() as folder:
            records = simulated(game, games, Path(folder))
            turns = [count for record in records for count in taps_by_turn(record)]
        bands = Counter(bisect((3, 6), count) for count in turns)
        shares = " | ".join(f"{bands[band] / len(turns):.0%}" for band in range(3))
        print(f"| {game.title()} | {len(turns):,} | {statistics.median(turns):g} | {shares} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
