"""SVG path data as an outline."""

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from gunbai.graphics.geometry import Outline, Segment, Transform
from gunbai.inputs.faults import excerpt
from gunbai.phrases import say

_Point = tuple[float, float]


class _OutlinePen(BasePen):  # type: ignore[misc]
    """The base class turns arcs and quadratic curves into the cubic ones that PDF has."""

    def __init__(self, transform: Transform) -> None:
        super().__init__()
        self.transform = transform
        self.segments: list[Segment] = []

    def _add(self, kind: str, *points: _Point) -> None:
        self.segments.append((kind, *(n for at in points for n in self.transform.point(*at))))

    def _moveTo(self, point: _Point) -> None:  # noqa: N802
        self._add("M", point)

    def _lineTo(self, point: _Point) -> None:  # noqa: N802
        self._add("L", point)

    def _curveToOne(self, first: _Point, second: _Point, end: _Point) -> None:  # noqa: N802
        self._add("C", first, second, end)

    def _closePath(self) -> None:  # noqa: N802
        self._add("Z")


def path_outline(data: str, transform: Transform) -> Outline:
    pen = _OutlinePen(transform)
    message = say('"{data}" is not SVG path data, such as "M 0 0 L 10 5 Z".', data=excerpt(data))
    wrong = ValueError(message)
    try:
        parse_path(data, pen)
    except (ValueError, IndexError, TypeError, ArithmeticError, AssertionError) as error:
        raise wrong from error
    in_range = all(abs(n) < 1e6 for _, *numbers in pen.segments for n in numbers)
    if not (pen.segments and pen.segments[0][0] == "M" and in_range):
        raise wrong
    return tuple(pen.segments)
