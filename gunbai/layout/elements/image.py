"""`image`: a picture file, or a placeholder until there is one."""

import math

from gunbai.graphics.bitmap import COARSE_DPI, Bitmap, SvgOptions
from gunbai.graphics.colors import BLACK, Color, parse_color
from gunbai.graphics.geometry import Box, Outline, line, rectangle
from gunbai.graphics.marks import Picture, Shape
from gunbai.graphics.units import INCH, MM, PIXEL, parse_length, parse_share
from gunbai.inputs.faults import InputError, excerpt
from gunbai.layout.assets import is_layout
from gunbai.layout.drawing import NOTHING, Drawing, Problem
from gunbai.layout.expressions.filters import BadValueError, parsed
from gunbai.layout.keys import Keys, as_texts
from gunbai.layout.tints import Tint, read_tint, tinted
from gunbai.phrases import say
from gunbai.text.block import TextStyle
from gunbai.text.markup import as_typed

KEYS = ("fit", "align", "valign", "crop", "radius", "color", "tint")
_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
_VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_NO_CROP = ("none",)
_PALE, _GREY, _DARK = Color(0.94, 0.93, 0.9), Color(0.8, 0.79, 0.76), Color(0.33, 0.32, 0.3)
_LABEL = TextStyle(size=8, min_size=3, color=_DARK, align="center", valign="middle")


def draw(keys: Keys) -> Drawing:
    name = keys.content()
    if not name:
        return NOTHING
    box = keys.box()
    if not (box.width and box.height):
        return NOTHING
    try:
        return _picture(keys, name, box)
    except (ValueError, InputError) as error:
        raise keys.unusable("image", error) from error


def _picture(keys: Keys, name: str, box: Box) -> Drawing:
    assets = keys.resources.assets
    try:
        file = assets.picture_file(name, keys.place("image"))
    except InputError as error:
        if is_layout(name):  # no picture to come, but a slip for `art`
            raise
        return _placeholder(keys, name, box, error.faults[0].message)
    tint = keys.raw("tint", read_tint, Tint())
    color = keys.read("color", parse_color, BLACK)
    crop = keys.raw("crop", as_texts, ())
    options = SvgOptions(in_place=crop == _NO_CROP, color=color, swaps=tint.swaps_for(color))
    bitmap = assets.bitmap(file, options)
    shown, clip = _fitted(keys, bitmap, box)
    picture = Picture(bitmap, shown)
    drawing = Drawing((tinted(picture, tint, color),), (), _warnings(keys, name, picture))
    return drawing.placed(clip=clip)


def _fitted(keys: Keys, bitmap: Bitmap, box: Box) -> tuple[Box, Outline]:
    """Where the whole picture lies, and the outline of what shows of it."""
    whole = Box(0, 0, bitmap.width, bitmap.height)
    part = keys.raw("crop", lambda value: _cropped(as_texts(value), whole), whole)
    fit = keys.choice("fit", ("contain", "cover", "stretch"), "contain")
    sized = box if fit == "stretch" else box.fitted(part.width, part.height, fit == "cover")
    x = box.x + (box.width - sized.width) * _position(keys, "align", _ALIGN)
    y = box.y + (box.height - sized.height) * _position(keys, "valign", _VALIGN)
    across, down = sized.width / part.width, sized.height / part.height
    shown = Box(x - part.x * across, y - part.y * down, whole.width * across, whole.height * down)
    window = box if part == whole else box.overlap(Box(x, y, sized.width, sized.height))
    return shown, rectangle(window, keys.length("radius", 0))


def _position(keys: Keys, key: str, words: dict[str, float]) -> float:
    if keys.read(key, str.strip, "").endswith("%"):
        return keys.read(key, parse_share, 0.5)
    return words.get(keys.choice(key, words, ""), 0.5)


def _cropped(parts: tuple[str, ...], whole: Box) -> Box:
    """The part of a picture that `crop` names, in its pixels."""

    def pixels(text: str, side: float) -> float:
        return parsed(lambda _: parse_length(text, side * PIXEL, PIXEL), text) / PIXEL

    if parts == _NO_CROP:
        return whole
    if len(parts) == 4:
        part = Box(*map(pixels, parts, (whole.width, whole.height) * 2)).overlap(whole)
        if min(part.width, part.height) >= 1:
            return part
    message = say("a crop is [x, y, width, height] within the picture, in pixels or percentages.")
    raise BadValueError(message, ", ".join(parts))


def _warnings(keys: Keys, name: str, picture: Picture) -> tuple[Problem, ...]:
    problems = [Problem(fault) for fault in picture.bitmap.warnings]
    dpi = round(picture.bitmap.width / picture.box.width * INCH)
    if dpi < COARSE_DPI and not picture.bitmap.fills:
        message = say(
            '"{name}" has {dpi} dpi at this size, and will look coarse. '
            "Use a picture {pixels} pixels wide or more.",
            name=excerpt(name),
            dpi=dpi,
            pixels=math.ceil(picture.box.width / INCH * 300),
        )
        problems.append(keys.problem(message, "coarse-image", "warning"))
    return tuple(problems)


def _placeholder(keys: Keys, name: str, box: Box, reason: str) -> Drawing:
    """A crossed box with the file's name, since a game is tested before it has its art."""
    edge = rectangle(box, keys.length("radius", 0))
    top_left, top_right, bottom_right, bottom_left = box.corners
    cross = (*line(top_left, bottom_right), *line(top_right, bottom_left))
    room = box.grown(-min(MM, box.width / 10, box.height / 10))
    file_name = name.replace("\\", "/").rpartition("/")[2] or name
    label = keys.resources.text(as_typed(excerpt(file_name, 60)), _LABEL, room)
    marks = (
        Shape(edge, _PALE),
        Shape(cross, None, _GREY, 0.4),
        Shape(rectangle(label.ink.grown(1.5)), _PALE),
        *label.marks,
        Shape(edge, None, _GREY, 1.2),
    )
    message = say("{reason} A placeholder prints in its place.", reason=reason)
    problem = keys.problem(message, "missing-picture", "warning", name)
    return Drawing(marks, (), (problem,)).placed(clip=edge)
