"""What can be done to any element once it is drawn: mask, fade, blend, mirror and turn it."""

import re

from gunbai.graphics.colors import BLACK
from gunbai.graphics.geometry import Box, Transform, rectangle, turn
from gunbai.graphics.gradients import is_gradient, parse_gradient
from gunbai.graphics.marks import BLEND_MODES, Layer, Picture, Shape
from gunbai.graphics.units import parse_number, parse_share
from gunbai.inputs.faults import InputError, choices_hint
from gunbai.inputs.pictures import PICTURE_SUFFIXES
from gunbai.layout.assets import is_layout
from gunbai.layout.drawing import Drawing, Problem
from gunbai.layout.elements.art import fitted_art
from gunbai.layout.elements.image import may_be_awaited
from gunbai.layout.elements.shape import AREAS, area
from gunbai.layout.keys import Keys
from gunbai.layout.placeholders import placeholder_warning
from gunbai.phrases import say

KEYS = ("rotate", "flip", "opacity", "mask", "blend")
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
    degrees = keys.read("rotate", _parse_degrees, 0.0)
    return drawing.placed(turn(degrees, x, y)) if degrees else drawing


def _faded(keys: Keys, drawing: Drawing, box: Box) -> Drawing:
    name = keys.read("mask", str.strip, "")
    mask = None
    if name in AREAS:
        drawing = drawing.placed(clip=area(name, box))
    elif name not in ("", "none"):
        mask = keys.read("mask", lambda _: _mask(keys, name, box), None)
    opacity = keys.read("opacity", parse_share, 1.0)
    blend = keys.read("blend", _parse_blend, "normal")
    if mask is None and opacity == 1 and blend == "normal":
        return drawing
    layer = Layer(drawing.marks, opacity, mask and mask.marks, blend)
    problems, weight = (mask.problems, mask.weight) if mask else ((), 0)
    return Drawing((layer,), drawing.texts, drawing.problems + problems, drawing.weight + weight)


def _mask(keys: Keys, name: str, box: Box) -> Drawing:
    """What is opaque where the element is to show: a gradient, a layout or a picture."""
    if is_layout(name):
        return fitted_art(keys, "mask", name, box)
    if is_gradient(name):
        return Drawing((Shape(rectangle(box), parse_gradient(name, box)),))
    assets = keys.resources.assets
    try:
        file = assets.picture_file(name, keys.place("mask"))
    except InputError as error:
        is_file_name = name.lower().endswith(PICTURE_SUFFIXES)  # and not a mistyped "ellipse"
        if not (is_file_name and may_be_awaited(keys, "mask", name, error)):
            raise
        names = keys.compiled.layout.needs(keys.element.values["mask"].formula.names)
        warning = Problem(placeholder_warning(error), names, name)
        return Drawing((Shape(rectangle(box), BLACK),), (), (warning,))
    return Drawing((Picture(assets.bitmap(file), box),))


def _parse_blend(text: str) -> str:
    """CSS writes `hard-light`, and Squib `hard_light`."""
    word = re.sub("[_ ]", "-", text.strip().lower())
    if word in ("", "none"):
        return "normal"
    if word not in BLEND_MODES:
        hint = choices_hint(word, BLEND_MODES)
        raise ValueError(say('"{word}" is not a choice. {hint}', word=text, hint=hint))
    return word


def _parse_degrees(text: str) -> float:
    return parse_number(text.strip().removesuffix("deg").removesuffix("°"))
