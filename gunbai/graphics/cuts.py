"""The shapes that a card or a token is cut to."""

import math
from typing import Literal, get_args

from gunbai.graphics.geometry import Box, Outline, ellipse, polygon, rectangle
from gunbai.graphics.units import MM, Size, parse_length
from gunbai.inputs.faults import choices_hint
from gunbai.phrases import say

Cut = Literal["rect", "round", "hex"]
CUTS: tuple[Cut, ...] = get_args(Cut)

_ACROSS_FLATS = math.sqrt(3) / 2  # of a regular hexagon that measures 1 across its corners
_WIDEST_MARGIN = 25 * MM


def parse_cut(text: str) -> Cut:
    for cut in CUTS:
        if cut == text.strip().lower():
            return cut
    raise ValueError(say('"{text}" is not a cut. {hint}', text=text, hint=choices_hint(text, CUTS)))


def parse_margin(text: str) -> float:
    """A bleed or a gap."""
    if not 0 <= (length := parse_length(text)) <= _WIDEST_MARGIN or "%" in text:
        message = say('"{text}" should be from 0 to 25 mm, such as 3 or 0.125in.', text=text)
        raise ValueError(message)
    return length


def cut_size(cut: Cut, size: Size) -> Size:
    """How much of `size` the piece takes. A hexagon is the largest regular one that fits."""
    if cut != "hex":
        return size
    corners = min(max(size), min(size) / _ACROSS_FLATS)
    flat_top = Size(corners, corners * _ACROSS_FLATS)
    return flat_top if size.width >= size.height else flat_top.turned()


def cut_outline(cut: Cut, size: Size, beyond: float = 0) -> Outline:
    """The edge of a piece whose layout has `size`, or a line that far `beyond` its edge."""
    box = Box(0, 0, *size)
    if cut == "hex":
        return polygon(*hexagon(box.centre, cut_size(cut, size), beyond))
    return (ellipse if cut == "round" else rectangle)(box.grown(beyond))


def hexagon(centre: tuple[float, float], size: Size, beyond: float) -> list[tuple[float, float]]:
    """The corners of the regular hexagon of `size`, with each side moved out by `beyond`."""
    radius = max(size) / 2 + beyond / _ACROSS_FLATS
    first = 0 if size.width >= size.height else 30
    angles = (math.radians(first + 60 * n) for n in range(6))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
