"""What can be done to any element once it is drawn: mask, fade, mirror and turn it."""

from gunbai.graphics.geometry import Box, Transform, rectangle, turn
from gunbai.graphics.gradients import is_gradient, parse_gradient
from gunbai.graphics.marks import Layer, Marks, Picture, Shape
from gunbai.graphics.units import parse_number, parse_share
from gunbai.layout.assets import is_layout
from gunbai.layout.drawing import Drawing
from gunbai.layout.elements.art import fitted_art
from gunbai.layout.elements.shape import AREAS, area
from gunbai.layout.keys import Keys

KEYS = ("rotate", "flip", "opacity", "mask")
_FLIPS = {"none": (1, 1), "horizontal": (-1, 1), "vertical": (1, -1), "both": (-1, -1)}


def applied(keys: Keys, drawing: Drawing) -> Drawing:
    if not drawing.marks:
        return drawing
    box = keys.box()
    drawing = _faded(keys, drawing, box)
    across, down = _FLIPS[keys.choice("flip", _FLIPS, "none")]
    x, y = box.centre
    if (across, down) != (1, 1):
        drawing = drawing.placed(Transform(across, 0, 0, down, x - across * x, y - down * y))
    degrees = keys.read("rotate", parse_number, 0.0)
    return drawing.placed(turn(degrees, x, y)) if degrees else drawing


def _faded(keys: Keys, drawing: Drawing, box: Box) -> Drawing:
    name = keys.read("mask", str.strip, "")
    mask = None
    if name in AREAS:
        drawing = drawing.placed(clip=area(name, box))
    elif name not in ("", "none"):
        mask = keys.read("mask", lambda _: _mask(keys, name, box), None)
    opacity = keys.read("opacity", parse_share, 1.0)
    if mask is None and opacity == 1:
        return drawing
    layer = Layer(drawing.marks, opacity, mask and mask.marks)
    problems, weight = (mask.problems, mask.weight) if mask else ((), 0)
    return Drawing((layer,), drawing.texts, drawing.problems + problems, drawing.weight + weight)


def _mask(keys: Keys, name: str, box: Box) -> Drawing:
    """What is opaque where the element is to show: a gradient, a layout or a picture."""
    if is_layout(name):
        return fitted_art(keys, "mask", name, box)
    marks: Marks
    if is_gradient(name):
        marks = (Shape(rectangle(box), parse_gradient(name, box)),)
    else:
        assets = keys.resources.assets
        marks = (Picture(assets.bitmap(assets.picture_file(name, keys.place("mask"))), box),)
    return Drawing(marks)
