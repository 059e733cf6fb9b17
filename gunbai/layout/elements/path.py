"""`path`: an outline written as SVG path data."""

from gunbai.graphics.geometry import shift
from gunbai.graphics.units import MM
from gunbai.layout.drawing import Drawing
from gunbai.layout.elements import paint
from gunbai.layout.keys import Keys

KEYS = paint.KEYS


def draw(keys: Keys) -> Drawing:
    from gunbai.graphics.svgpath import path_outline

    box = keys.box()
    to_box = shift(box.x, box.y, MM * keys.frame.scale)
    return paint.painted(keys, keys.read("path", lambda data: path_outline(data, to_box), ()))
