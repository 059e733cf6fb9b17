"""`group`: elements that are placed within one box, and move, turn and fade together."""

from gunbai.graphics.geometry import Outline
from gunbai.layout.drawing import Drawing, joined
from gunbai.layout.elements.shape import AREAS, area
from gunbai.layout.keys import Frame, Keys

KEYS = ("clip", "radius")


def draw(keys: Keys) -> Drawing:
    frame, clip = keys.settings(_frame_and_clip)
    drawings = [child(frame, keys.values) for child in keys.compiled.children]
    inside = drawings[0] if len(drawings) == 1 else joined(drawings)
    return inside.placed(clip=clip) if clip else inside


def _frame_and_clip(keys: Keys) -> tuple[Frame, Outline]:
    box = keys.box()
    form = keys.choice("clip", ("none", *AREAS), "none")
    clip = () if form == "none" else area(form, box, keys.length("radius", 0))
    return Frame(box, keys.frame.scale, keys.frame.depth + 1), clip
