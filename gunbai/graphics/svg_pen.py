"""Any SVG path data, with its arcs and relative moves, as the segments that PDF has."""

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from gunbai.graphics.geometry import Segment

_Point = tuple[float, float]


class _OutlinePen(BasePen):  # type: ignore[misc]
    """The base class turns arcs and quadratic curves into the cubic ones that PDF has."""

    def __init__(self) -> None:
        super().__init__()
        self.segments: list[Segment] = []

    def _add(self, kind: str, *points: _Point) -> None:
        self.segments.append((kind, *(n for at in points for n in at)))

    def _moveTo(self, point: _Point) -> None:  # noqa: N802
        self._add("M", point)

    def _lineTo(self, point: _Point) -> None:  # noqa: N802
        self._add("L", point)

    def _curveToOne(self, first: _Point, second: _Point, end: _Point) -> None:  # noqa: N802
        self._add("C", first, second, end)

    def _closePath(self) -> None:  # noqa: N802
        self._add("Z")


def converted_segments(data: str) -> list[Segment]:
    """No segment at all if `data` cannot be read."""
    pen = _OutlinePen()
    try:
        parse_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError, AssertionError):
        return []
    return pen.segments
