"""Sheet arithmetic: how many cards fit a page, and which goes where. Nothing is drawn here."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gunbai.graphics.cuts import Cut, cut_size
from gunbai.graphics.geometry import Box, box_around
from gunbai.graphics.units import MM, Size

PRINTER_MARGIN = 6 * MM  # home printers print no closer to the paper's edge
RULER_MARGIN = 10 * MM  # one pair of margins must also hold the ruler
SHORTEST_MARK = 2.5 * MM  # a cut mark any shorter is hard to lay a ruler against
GUTTER = 4 * MM  # from a fold to the cards on each side of it
_FEW_CARDS = 12  # a sheet that holds no more cannot spare a row to make room for its marks
_SAFE_GAP = 4 * MM  # backs that lie this far apart may differ, since printers drift less than half
_NESTING = math.sqrt(3) / 2  # how close staggered rows lie, as a share of the step within a row

Slot = tuple[int, int]  # column, row
Point = tuple[float, float]
_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class Piece(NamedTuple):
    """What the sheet must know of a card or a token."""

    size: Size
    cut: Cut = "rect"
    gap: float = 0


@dataclass(frozen=True, eq=False)
class Grid:
    piece: Piece
    cell: Size  # the room that one takes on the page
    turned: bool  # whether they lie a quarter turn from upright
    centres: Mapping[Slot, Point]

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        return tuple(sorted(self.centres, key=lambda slot: slot[::-1]))

    @cached_property
    def area(self) -> Box:
        return box_around(corner for slot in self.centres for corner in self.box(slot).corners)

    def box(self, slot: Slot) -> Box:
        (x, y), (width, height) = self.centres[slot], self.cell
        return Box(x - width / 2, y - height / 2, width, height)

    @cached_property
    def neighbours(self) -> Mapping[Slot, list[Slot]]:
        """The slots around each, even those that meet it only at a corner."""
        return {slot: list(self._around(slot)) for slot in self.centres}

    def moved(self, right: float, down: float) -> "Grid":
        return replace(
            self, centres={s: (x + right, y + down) for s, (x, y) in self.centres.items()}
        )

    def _around(self, slot: Slot) -> Iterator[Slot]:
        (x, y), gap = self.centres[slot], self.piece.gap
        for right, down in _AROUND:
            if (other := (slot[0] + right, slot[1] + down)) in self.centres:
                across, along = self.centres[other][0] - x, self.centres[other][1] - y
                steps = math.hypot(
                    across / (self.cell.width + gap), along / (self.cell.height + gap)
                )
                if steps < 1.5:  # in staggered rows, two of the eight lie a whole piece away
                    yield other


def centred_grid(paper: Size, piece: Piece) -> Grid:
    """The most that fit, in the middle of the page. There may be none."""

    def within(narrow: float) -> Grid:
        margins = ((narrow, RULER_MARGIN), (RULER_MARGIN, narrow))
        return _fullest(
            [Size(paper.width - 2 * x, paper.height - 2 * y) for x, y in margins], piece
        )

    grid = within(PRINTER_MARGIN)
    if piece.cut == "rect" and len(grid.centres) > _FEW_CARDS:
        grid = within(PRINTER_MARGIN + SHORTEST_MARK)
    return grid.moved((paper.width - grid.area.width) / 2, (paper.height - grid.area.height) / 2)


def folded_grid(paper: Size, piece: Piece) -> Grid:
    """The most fronts that fit left of a fold down the middle of the page."""
    right = paper.width / 2 - GUTTER
    grid = _fullest([Size(right - PRINTER_MARGIN, paper.height - 2 * RULER_MARGIN)], piece)
    return grid.moved(right - grid.area.width, (paper.height - grid.area.height) / 2)


def deal(edges: Iterable[Hashable], grid: Grid) -> list[dict[Slot, int]]:
    """For each sheet, the index of the card in each slot.

    A back that drifts shows a strip of its neighbour, so cards touch, even at a corner, only if
    their backs have the same edge. Cards with the same edge are kept together to save paper.
    """
    by_edge: dict[Hashable, list[int]] = {}
    for index, edge in enumerate(edges):
        by_edge.setdefault(edge if grid.piece.gap < _SAFE_GAP else None, []).append(index)
    sheets: list[dict[Slot, int]] = []
    free: list[Slot] = []
    for alike in by_edge.values():
        free = [slot for slot in free if sheets[-1].keys().isdisjoint(grid.neighbours[slot])]
        for index in alike:
            if not free:
                sheets.append({})
                free = list(reversed(grid.slots))
            sheets[-1][free.pop()] = index
    return sheets


def _fullest(rooms: list[Size], piece: Piece) -> Grid:
    """Of the ways that hold the most, the plainest: upright, and in straight rows."""
    upright = cut_size(piece.cut, piece.size)
    grids = [
        Grid(piece, cell, turned, centres)
        for turned, cell in ((False, upright), (True, upright.turned()))
        for room in rooms
        for centres in _packings(room, cell, piece)
    ]
    return max(grids, key=lambda grid: len(grid.centres))


def _packings(room: Size, cell: Size, piece: Piece) -> Iterator[dict[Slot, Point]]:
    """Straight rows; and where the shape lets them nest, staggered rows and staggered columns."""
    yield _rows(room, cell, piece.gap, cell.height + piece.gap, staggered=False)
    if piece.cut == "round" or (piece.cut == "hex" and cell.height > cell.width):
        yield _nested_rows(room, cell, piece)
    if piece.cut == "round" or (piece.cut == "hex" and cell.width > cell.height):
        rows = _nested_rows(room.turned(), cell.turned(), piece)
        yield {(column, row): (x, y) for (row, column), (y, x) in rows.items()}


def _nested_rows(room: Size, cell: Size, piece: Piece) -> dict[Slot, Point]:
    across = cell.width if piece.cut == "hex" else cell.height
    return _rows(room, cell, piece.gap, (across + piece.gap) * _NESTING, staggered=True)


def _rows(room: Size, cell: Size, gap: float, drop: float, staggered: bool) -> dict[Slot, Point]:
    """The centres of cells in rows that are `drop` apart, from the top left of `room`."""
    step = cell.width + gap
    centres = {}
    for row in range(_fitting(room.height, cell.height, drop)):
        indent = step / 2 if staggered and row % 2 else 0
        for column in range(_fitting(room.width - indent, cell.width, step)):
            x, y = indent + column * step, row * drop
            centres[column, row] = x + cell.width / 2, y + cell.height / 2
    return centres


def _fitting(room: float, length: float, step: float) -> int:
    # An exact fit must not be lost to rounding.
    return max(math.floor((room - length) / step + 1e-6) + 1, 0)
