"""Outlines, shadows and gradients. They are shapes beside the text, so it is copied only once."""

from collections.abc import Iterator
from functools import lru_cache

from gunbai.graphics.colors import BLACK, Color
from gunbai.graphics.fonts import THICKENING, Font
from gunbai.graphics.geometry import rectangle, shift
from gunbai.graphics.marks import (
    Gradient,
    Layer,
    Mark,
    Marks,
    Placed,
    Run,
    Shape,
    Shared,
    extent,
    leaves,
)
from gunbai.text.fonts.files import EM
from gunbai.text.glyphs import glyph_outline, placed_glyphs
from gunbai.text.styles import TextStyle


def with_effects(marks: Marks, style: TextStyle) -> Marks:
    reach = style.outline.width if style.outline else 0
    behind: list[Mark] = []
    if shadow := style.shadow:
        behind.append(Placed(_silhouette(marks, shadow.color, reach), shift(shadow.x, shadow.y)))
    if style.outline:
        behind += _silhouette(marks, style.outline.color, reach)
    return *behind, *marks


def with_gradient(marks: Marks, color: Color, gradient: Gradient) -> Marks:
    """`marks`, with the gradient laid over the letters that are in `color`."""
    letters = tuple(
        Placed(tuple(_letters((mark,), BLACK, 0)), transform)
        for mark, transform in leaves(marks)
        if isinstance(mark, Run) and mark.color == color
    )
    ground = Shape(rectangle(extent(letters)), gradient)
    return (*marks, Layer((ground,), mask=letters)) if letters else marks


def _silhouette(marks: Marks, color: Color, reach: float) -> Marks:
    """The letters among `marks` in one colour, grown by `reach` points."""
    letters = tuple(_letters(marks, color._replace(alpha=1), reach))
    # As one layer, so that a see-through colour is no darker where letters overlap.
    return (Layer(letters, color.alpha),) if letters and color.alpha < 1 else letters


def _letters(marks: Marks, color: Color, reach: float) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Placed):
            if inner := tuple(_letters(mark.marks, color, reach)):
                yield mark._replace(marks=inner)
        elif isinstance(mark, Run):
            stroke = round(2 * reach / mark.size * EM + THICKENING * EM * mark.font.thickened)
            for glyph, place in placed_glyphs(mark):
                if glyph_outline(mark.font, glyph):
                    yield Placed((_letter(mark.font, glyph, color, stroke),), place)


@lru_cache(maxsize=8192)
def _letter(font: Font, glyph: int, color: Color, stroke: int) -> Shared:
    outline = glyph_outline(font, glyph)
    return Shared((Shape(outline, color, color if stroke else None, stroke, rounded=True),))
