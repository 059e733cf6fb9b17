"""Which squares are occupied, from the active player's side. The lanes' depths decide it."""

from functools import cache
from itertools import compress
from typing import NamedTuple

from referee.engine.core import NORTH, SOUTH, Seat
from referee.games.hoisen.rules.state import LANES, SQUARES, State


class Shape(NamedTuple):
    ours: tuple[str, ...]
    both: tuple[str, ...]
    contested: tuple[str, ...]  # lanes
    depths: tuple[int, ...]  # of our lanes


def shape_of(state: State) -> Shape:
    (a, b, c), (d, e, f) = state.lanes
    return _shape(state.active, len(a), len(b), len(c), len(d), len(e), len(f))


@cache
def _shape(us: Seat, *lane_depths: int) -> Shape:
    south, north = lane_depths[: len(LANES)], lane_depths[len(LANES) :]
    squares = _squares(SOUTH, south), _squares(NORTH, north)
    contested = compress(LANES, map(min, south, north))
    return Shape(squares[us], squares[SOUTH] + squares[NORTH], tuple(contested), (south, north)[us])


@cache
def _squares(seat: Seat, depths: tuple[int, ...]) -> tuple[str, ...]:
    lanes = zip(SQUARES[seat], depths, strict=True)
    return tuple(square for lane, depth in lanes for square in lane[:depth])
