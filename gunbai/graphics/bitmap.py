"""A picture as marks refer to it. Reading one is in `images`, which is slower to import."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Outline
from gunbai.inputs.faults import Fault

Fills = tuple[tuple[Outline, Color], ...]
FILLS_SIDE = 1000  # of the square that they are stretched over
COARSE_DPI = 150


class SvgOptions(NamedTuple):
    """What a layout changes in an SVG."""

    element: str = ""  # the id of the one element to show
    in_place: bool = False  # whether that keeps its place on the page, instead of filling it
    color: Color | None = None  # what currentColor stands for
    swaps: tuple[tuple[Color, Color | None], ...] = ()  # old colours, each with its new one
    fonts: tuple[Path, ...] = ()  # for its text, beside the bundled ones


@dataclass(frozen=True)
class Bitmap:
    """Two files with the same content are the same bitmap."""

    digest: str
    width: int
    height: int
    photo: bool  # a JPEG, which is not worth storing without loss
    path: Path = field(compare=False)
    fills: Fills = field(default=(), compare=False)  # of a flat SVG, which needs no pixels
    svg: str = field(default="", compare=False, repr=False)  # the document, as it is to be drawn
    fonts: tuple[Path, ...] = field(default=(), compare=False)  # for an SVG's text
    warnings: tuple[Fault, ...] = field(default=(), compare=False)

    @property
    def scalable(self) -> bool:
        return bool(self.svg)


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"
