"""`shape`: a rectangle, an ellipse, a hexagon or a line."""

from gunbai.graphics.cuts import cut_outline
from gunbai.graphics.geometry import Box, Outline, ellipse, line, rectangle, shift
from gunbai.graphics.units import Size
from gunbai.layout.drawing import Drawing
from gunbai.layout.elements import paint
from gunbai.layout.keys import Keys

KEYS = (*paint.KEYS, "radius")
AREAS = ("rect", "ellipse", "round", "hex")  # "round" is the name that a cut has for "ellipse"


def draw(keys: Keys) -> Drawing:
    form, box = keys.choice("shape", (*AREAS, "line"), "rect"), keys.box()
    if form == "line":
        return paint.painted(keys, line((box.x, box.y), (box.right, box.bottom)), is_line=True)
    return paint.painted(keys, area(form, box, keys.length("radius", 0)))


def area(form: str, box: Box, radius: float = 0) -> Outline:
    """The outline of one of `AREAS` in `box`. `radius` is that of a rectangle's corners."""
    if form == "hex":
        return shift(box.x, box.y).outline(cut_outline("hex", Size(box.width, box.height)))
    return rectangle(box, radius) if form == "rect" else ellipse(box)
