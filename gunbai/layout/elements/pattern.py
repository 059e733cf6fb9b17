"""`pattern`: another layout, repeated as a tile."""

import math

from gunbai.graphics.geometry import rectangle, shift
from gunbai.graphics.marks import Placed, Shared
from gunbai.graphics.units import MM, Size, parse_positive
from gunbai.layout.drawing import NOTHING, Drawing
from gunbai.layout.elements.art import inner_layout
from gunbai.layout.keys import Keys, UnusableError
from gunbai.layout.limits import spend
from gunbai.phrases import say

KEYS = ("with", "scale", "radius")
_MAX_TILES = 20_000


def draw(keys: Keys) -> Drawing:
    """Tiles start from the frame's corner, not the box's, so that neighbouring patterns join."""
    box, corner = keys.box(), keys.frame.box
    if not (name := keys.content()):
        return NOTHING
    tile, size = inner_layout(keys, "pattern", name, Size(10 * MM, 10 * MM))
    scale = keys.read("scale", parse_positive, 1.0) * keys.frame.scale
    width, height = size.width * scale, size.height * scale
    columns = _covering(box.x - corner.x, box.width, width)
    rows = _covering(box.y - corner.y, box.height, height)
    count = len(columns) * len(rows)
    if count > _MAX_TILES:
        message = say(
            "the pattern would take more than {most:,} tiles. Raise its scale.", most=_MAX_TILES
        )
        raise UnusableError(keys.problem(message, "input"))
    spend(4 * (len(columns) + len(rows)))
    row = Shared(tuple(Placed(tile.marks, shift(corner.x + n * width, 0, scale)) for n in columns))
    tiles = tuple(Placed((row,), shift(0, corner.y + n * height)) for n in rows)
    drawing = Drawing(tiles, (), tile.problems, count * tile.weight)
    return drawing.placed(clip=rectangle(box, keys.length("radius", 0)))


def _covering(start: float, length: float, step: float) -> range:
    """The tiles along a stretch, with one more at each end, since a tile may overhang."""
    return range(math.floor(start / step) - 1, math.ceil((start + length) / step) + 1)
