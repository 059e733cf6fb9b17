"""How much of a card's bleed may show on a sheet: all of it, short of covering a neighbour."""

import math
from collections.abc import Collection, Iterator

from gunbai.graphics.cuts import hexagon
from gunbai.graphics.units import MM
from gunbai.press.grid import Grid, Point, Slot

# Cards that merely met would leave a hairline of paper between them, which a cut could show.
_OVERLAP = 0.15 * MM
_CIRCLE_SIDES = 36


def window(grid: Grid, slot: Slot, filled: Collection[Slot], bleed: float) -> list[Point]:
    """The corners, on the page, of what the card in `slot` may cover."""
    bleed = min(bleed, min(grid.cell) / 2)  # or it could reach across an empty slot
    if grid.piece.cut == "rect":
        return list(_rectangular(grid, slot, filled, bleed))
    centre = grid.centres[slot]
    is_hex = grid.piece.cut == "hex"
    corners = hexagon(centre, grid.cell, bleed) if is_hex else _oval(grid, centre, bleed)
    for other in grid.neighbours[slot]:
        if other in filled:
            corners = _nearer_half(corners, centre, grid.centres[other], grid)
    return corners


def _rectangular(grid: Grid, slot: Slot, filled: Collection[Slot], bleed: float) -> Iterator[Point]:
    (column, row), halfway = slot, min(bleed, grid.piece.gap / 2)
    shared = min(bleed, halfway + _OVERLAP)
    steps = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    for (x, y), (right, down) in zip(grid.box(slot).corners, steps, strict=True):
        beside, beyond = (column + right, row) in filled, (column, row + down) in filled
        out_x = x + right * (shared if beside else bleed)
        out_y = y + down * (shared if beyond else bleed)
        if (column + right, row + down) in filled and not (beside or beyond):
            in_x, in_y = x + right * halfway, y + down * halfway
            yield from [(out_x, in_y), (in_x, in_y), (in_x, out_y)][:: right * down]
        else:
            yield out_x, out_y


def _oval(grid: Grid, centre: Point, bleed: float) -> list[Point]:
    """A polygon that just holds the cell's ellipse and its bleed."""
    step = 2 * math.pi / _CIRCLE_SIDES
    across, down = ((side / 2 + bleed) / math.cos(step / 2) for side in grid.cell)
    angles = (n * step for n in range(_CIRCLE_SIDES))
    return [(centre[0] + across * math.cos(a), centre[1] + down * math.sin(a)) for a in angles]


def _nearer_half(corners: list[Point], own: Point, other: Point, grid: Grid) -> list[Point]:
    """A convex polygon without what lies past the line that parts two neighbours."""
    x, y = other[0] - own[0], other[1] - own[1]
    middle = own[0] + x / 2, own[1] + y / 2
    if grid.piece.cut == "round":  # between ellipses, the line is their common tangent
        x, y = (
            x / (grid.cell.width + grid.piece.gap) ** 2,
            y / (grid.cell.height + grid.piece.gap) ** 2,
        )

    def past(point: Point) -> float:
        distance = ((point[0] - middle[0]) * x + (point[1] - middle[1]) * y) / math.hypot(x, y)
        return distance - _OVERLAP

    kept = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        if past(start) <= 0:
            kept.append(start)
        if (past(start) <= 0) != (past(end) <= 0):
            share = past(start) / (past(start) - past(end))
            kept.append(
                (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            )
    return kept
