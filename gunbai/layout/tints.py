"""A picture in other colours than its own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from gunbai.graphics.colors import Color, parse_color, parse_paint
from gunbai.graphics.geometry import rectangle
from gunbai.graphics.marks import Layer, Mark, Picture, Shape
from gunbai.layout.expressions.filters import BadValueError, parsed
from gunbai.phrases import say

CURRENT = "currentcolor"


class Tint(NamedTuple):
    """Colours as they were typed, since `currentColor` is not known until the picture is drawn."""

    whole: str = ""  # for all that is not clear
    swaps: tuple[tuple[Color, str], ...] = ()  # for single colours of an SVG

    def swaps_for(self, current: Color) -> tuple[tuple[Color, Color | None], ...]:
        return tuple((old, _paint(new, current)) for old, new in self.swaps)


def read_tint(value: Any) -> Tint:
    """The value of `tint`: one colour, or old colours with their new ones."""
    if isinstance(value, Mapping):
        pairs = value.items()
        return Tint(swaps=tuple((parsed(parse_color, str(a)), _checked(b)) for a, b in pairs))
    return Tint(_checked(value) if value else "")


def tinted(picture: Picture, tint: Tint, current: Color) -> Mark:
    """The picture's silhouette in the tint's colour, if it has one for the whole."""
    color = _paint(tint.whole, current) if tint.whole else None
    bitmap = picture.bitmap
    if color is None:
        return picture
    if bitmap.fills and color.alpha == 1:
        fills = tuple((outline, color) for outline, _ in bitmap.fills)
        return Picture(replace(bitmap, digest=f"{bitmap.digest} {color}", fills=fills), picture.box)
    return Layer((Shape(rectangle(picture.box), color),), mask=(picture,))


def _checked(value: Any) -> str:
    if not isinstance(value, str):
        message = say(
            "a tint is a colour, or pairs of colours such as {{black: none, white: navy}}."
        )
        raise BadValueError(message, str(value))
    if value.strip().lower() != CURRENT:
        parsed(parse_paint, value)
    return value


def _paint(text: str, current: Color) -> Color | None:
    return current if text.strip().lower() == CURRENT else parse_paint(text)
