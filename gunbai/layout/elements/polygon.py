"""`polygon`: a regular polygon, a star, or any outline of straight sides."""

import math
import re
from typing import Any

from gunbai.graphics.geometry import Box, polygon
from gunbai.graphics.units import parse_share
from gunbai.layout.drawing import Drawing
from gunbai.layout.elements import paint
from gunbai.layout.expressions.filters import BadValueError
from gunbai.layout.keys import Keys, as_text, as_texts, lengths
from gunbai.phrases import say

KEYS = (*paint.KEYS, "star")
_MOST_SIDES = 360

_Points = list[tuple[float, float]]


def draw(keys: Keys) -> Drawing:
    box = keys.box()
    star = keys.read("star", parse_share, None)

    def corners(value: Any) -> _Points:
        if isinstance(value, list | tuple):
            return _listed(value, box, keys.frame.scale)
        return _regular(_sides(as_text(value)), box, star)

    return paint.painted(keys, polygon(*keys.raw("polygon", corners, ())))


def _sides(text: str) -> int:
    if not (re.fullmatch(r"\d{1,3}", text.strip()) and 3 <= int(text) <= _MOST_SIDES):
        raise _not_a_polygon(text)
    return int(text)


def _regular(sides: int, box: Box, star: float | None) -> _Points:
    """Corners on the ellipse in `box`, from the top. A star has another between each two."""
    reaches = [1.0] * sides if star is None else [1.0, star] * sides
    x, y = box.centre
    angles = (2 * math.pi * n / len(reaches) for n in range(len(reaches)))
    return [
        (x + reach * math.sin(angle) * box.width / 2, y - reach * math.cos(angle) * box.height / 2)
        for reach, angle in zip(reaches, angles, strict=True)
    ]


def _listed(points: Any, box: Box, scale: float) -> _Points:
    pairs = [as_texts(point) for point in points]
    if len(pairs) < 3 or any(len(pair) != 2 for pair in pairs):
        raise _not_a_polygon(str(points))
    offsets = (lengths(pair, box, scale) for pair in pairs)
    return [(box.x + x, box.y + y) for x, y in offsets]


def _not_a_polygon(text: str) -> BadValueError:
    message = say(
        "a polygon is a number of sides from 3 to {most}, "
        "or three corners or more, as in [[0, 0], [100%, 0], [50%, 100%]].",
        most=_MOST_SIDES,
    )
    return BadValueError(message, text)
