"""Which squares are occupied, from the active player's side. The lanes' depths decide it."""

from functools import cache
from typing import NamedTuple

from referee.engine.core import Seat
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
    depths = lane_depths[: len(LANES)], lane_depths[len(LANES) :]
    squares = [
        tuple(square for lane, depth in zip(side, deep, strict=True) for square in lane[:depth])
        for side, deep in zip(SQUARES, depths, strict=True)
    ]
    contested = [lane for lane, *sides in zip(LANES, *depths, strict=True) if all(sides)]
    return Shape(squares[us], squares[0] + squares[1], tuple(contested), depths[us])
