"""What is drawn, and where. Equal marks look the same, so cards can be compared as values."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gunbai.graphics.bitmap import Bitmap
from gunbai.graphics.colors import Color
from gunbai.graphics.fonts import Font
from gunbai.graphics.geometry import IDENTITY, Box, Outline, Transform, box_around, outline_box

# The room that a line of text takes above and below its baseline, in ems.
ASCENT, DESCENT = 0.93, 0.22
BLEND_MODES = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn"),
    *("hard-light", "soft-light", "difference", "exclusion"),
    *("hue", "saturation", "color", "luminosity"),
)


class Gradient(NamedTuple):
    """Colours that blend from (0, 0) to (1, 0), or outwards to the unit circle if `radial`.

    `transform` takes those points to their place. Beyond them, the end colours go on.
    """

    stops: tuple[tuple[float, Color], ...]  # rising positions from 0 to 1, each with its colour
    transform: Transform
    radial: bool = False


class Shape(NamedTuple):
    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Color | None = None
    stroke_width: float = 0.5
    dash: tuple[float, ...] = ()
    rounded: bool = False  # the stroke's ends and corners
    even_odd: bool = False  # whether an outline inside another is always a hole


class Run(NamedTuple):
    """Characters of one font that start at `x` on the baseline `y`.

    In a vertical font, they start at `y` on the column's middle `x`, and `width` runs down.
    """

    x: float
    y: float
    width: float
    text: str
    font: Font
    size: float
    color: Color
    letter_spacing: float = 0  # points added after each glyph
    stretch: float = 0  # and, to justify a line, after each space, kana and ideograph


class Picture(NamedTuple):
    bitmap: Bitmap
    box: Box


class Placed(NamedTuple):
    """Marks moved by `transform`. `clip` is in their own coordinates."""

    marks: "Marks"
    transform: Transform = IDENTITY
    clip: Outline = ()
    reads: str = ""  # what its runs are copied as, where their positions would mislead a viewer


@dataclass(frozen=True)
class Layer:
    """Marks that fade as one. With a `mask`, they show only as far as its marks are opaque."""

    marks: "Marks"
    opacity: float = 1
    mask: "Marks | None" = None
    blend: str = "normal"  # how their colours mix with those below: one of BLEND_MODES


@dataclass(frozen=True)
class Shared:
    """Marks that recur, such as a frame. A PDF stores them once."""

    marks: "Marks"

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(self.marks)

    @cached_property
    def box(self) -> Box:
        return extent(self.marks)


Mark = Shape | Run | Picture | Placed | Layer | Shared
Marks = tuple[Mark, ...]


def extent(marks: Marks) -> Box:
    """A box that holds all that `marks` draw."""
    return box_around(corner for mark in marks for corner in bounds(mark).corners)


def bounds(mark: Mark) -> Box:
    if isinstance(mark, Shape):
        return outline_box(mark.outline).grown(mark.stroke_width / 2 if mark.stroke else 0)
    if isinstance(mark, Run) and mark.font.vertical:
        return Box(mark.x - mark.size / 2, mark.y, mark.size, mark.width)
    if isinstance(mark, Run):
        return Box(mark.x, mark.y - ASCENT * mark.size, mark.width, (ASCENT + DESCENT) * mark.size)
    if isinstance(mark, Placed):
        inner = extent(mark.marks)
        return mark.transform.box(inner.overlap(outline_box(mark.clip)) if mark.clip else inner)
    if isinstance(mark, Layer):
        inner = extent(mark.marks)
        return inner if mark.mask is None else inner.overlap(extent(mark.mask))
    return mark.box


def leaves(
    marks: Marks, transform: Transform = IDENTITY
) -> Iterator[tuple[Shape | Run | Picture, Transform]]:
    """Every shape, run and picture in drawing order, with the transform that places it."""
    for mark in marks:
        if isinstance(mark, Placed):
            yield from leaves(mark.marks, mark.transform.then(transform))
        elif isinstance(mark, Layer | Shared):
            yield from leaves(mark.marks, transform)
        else:
            yield mark, transform
