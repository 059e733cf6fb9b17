"""The header lines about the people at the table: their names, and the score of their series."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from referee.engine.core import RefusalError
from referee.engine.terms import is_number
from referee.record.notation import folded, split_comment, words_of

LONGEST_PLAYER = 40
JOINER = "\u200d"  # not printable, but part of many emoji


class Series(NamedTuple):
    """Which game of a series this is, and how many of the earlier ones each seat won."""

    number: int
    wins: Mapping[str, int]

    def line(self) -> str:
        return " ".join([f"series {self.number}", *(f"{s} {n}" for s, n in self.wins.items())])


def read_series(seats: Sequence[str], line: str) -> Series:
    _, number, *rest = *words_of(line), ""
    wins = dict(zip(rest[::2], rest[1::2], strict=False))
    well_formed = len(rest) == 2 * len(wins) + 1 and set(wins) <= set(seats)
    if not (well_formed and all(map(is_number, (number, *wins.values())))):
        raise RefusalError(None, "setting-shape", usage="series NUMBER SEAT WINS SEAT WINS")
    return Series(int(number), {seat: int(count) for seat, count in wins.items()})


def read_player(players: Mapping[str, str], seats: Sequence[str], line: str) -> dict[str, str]:
    """The names after one more `player` line."""
    match split_comment(line)[0].split():
        case (_, seat, *name) if name:
            if folded(seat) in players:
                raise RefusalError(None, "said-twice", word=f"player {seat}")
            return with_player(players, seats, folded(seat), " ".join(name))
    raise RefusalError(None, "setting-shape", usage="player SEAT NAME")


def with_player(
    players: Mapping[str, str], seats: Sequence[str], seat: str, name: str
) -> dict[str, str]:
    """The names with this seat's changed. An empty name takes it away."""
    if seat not in seats:
        raise RefusalError(None, "not-a-choice", word=seat, choices=tuple(seats))
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    reserved = set("#;") & set(folded(name))
    if len(name) > LONGEST_PLAYER or reserved or not name.replace(JOINER, "").isprintable():
        raise RefusalError(None, "not-a-player", word=name, most=LONGEST_PLAYER)
    others = {folded(players.get(other, other)) for other in seats if other != seat}
    if folded(name) in others | (set(seats) - {seat}):
        raise RefusalError(None, "player-taken", word=name)
    named = {**players, seat: name}
    return {one: named[one] for one in seats if named.get(one)}
