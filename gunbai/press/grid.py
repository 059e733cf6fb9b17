"""Sheet arithmetic: how many cards fit a page, and which goes where. Nothing is drawn here."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from gunbai.graphics.geometry import Box
from gunbai.graphics.units import MM, Size

PRINTER_MARGIN = 6 * MM  # home printers print no closer to the paper's edge
RULER_MARGIN = 10 * MM  # one pair of margins must also hold the ruler
GUTTER = 4 * MM  # from a fold to the cards on each side of it

Slot = tuple[int, int]  # column, row
_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Grid(NamedTuple):
    x: float
    y: float
    cell: Size
    columns: int
    rows: int
    turned: bool  # whether cards lie a quarter turn from upright

    @property
    def slots(self) -> list[Slot]:
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    @property
    def area(self) -> Box:
        return Box(self.x, self.y, self.columns * self.cell.width, self.rows * self.cell.height)

    def box(self, slot: Slot) -> Box:
        width, height = self.cell
        return Box(self.x + slot[0] * width, self.y + slot[1] * height, width, height)


def centred_grid(paper: Size, card: Size) -> Grid:
    """The most cards that fit, in the middle of the page. There may be none."""
    margins = ((PRINTER_MARGIN, RULER_MARGIN), (RULER_MARGIN, PRINTER_MARGIN))
    grid = _fullest([Size(paper.width - 2 * x, paper.height - 2 * y) for x, y in margins], card)
    return grid._replace(
        x=(paper.width - grid.area.width) / 2, y=(paper.height - grid.area.height) / 2
    )


def folded_grid(paper: Size, card: Size) -> Grid:
    """The most fronts that fit left of a fold down the middle of the page."""
    right = paper.width / 2 - GUTTER
    grid = _fullest([Size(right - PRINTER_MARGIN, paper.height - 2 * RULER_MARGIN)], card)
    return grid._replace(x=right - grid.area.width, y=(paper.height - grid.area.height) / 2)


def deal(edges: Iterable[Hashable], grid: Grid) -> list[dict[Slot, int]]:
    """For each sheet, the index of the card in each slot.

    A back that drifts shows a strip of its neighbour, so cards touch, even at a corner, only if
    their backs have the same edge. Cards with the same edge are kept together to save paper.
    """
    by_edge: dict[Hashable, list[int]] = {}
    for index, edge in enumerate(edges):
        by_edge.setdefault(edge, []).append(index)
    sheets: list[dict[Slot, int]] = []
    free: list[Slot] = []
    for alike in by_edge.values():
        free = [
            (x, y) for x, y in free if not any((x + i, y + j) in sheets[-1] for i, j in _AROUND)
        ]
        for index in alike:
            if not free:
                sheets.append({})
                free = grid.slots
            sheets[-1][free.pop(0)] = index
    return sheets


def _fullest(rooms: list[Size], card: Size) -> Grid:
    grids = [
        Grid(0, 0, cell, _fitting(room.width, cell.width), _fitting(room.height, cell.height), turn)
        for turn, cell in ((False, card), (True, card.turned()))
        for room in rooms
    ]
    return max(grids, key=lambda grid: grid.columns * grid.rows)


def _fitting(room: float, length: float) -> int:
    return max(math.floor(room / length + 1e-6), 0)  # an exact fit must not be lost to rounding
