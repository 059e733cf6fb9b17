"""How each kind of element is drawn."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from gunbai.graphics.colors import BLACK, parse_color, parse_paint
from gunbai.graphics.geometry import Box, Outline, ellipse, line, rectangle, shift
from gunbai.graphics.images import COARSE_DPI
from gunbai.graphics.marks import Marks, Picture, Placed, Shape, Shared
from gunbai.graphics.units import INCH, MM, Size, parse_length, parse_number
from gunbai.inputs.faults import excerpt
from gunbai.inputs.nodes import yes_or_no
from gunbai.layout.drawing import NOTHING, Drawing, Problem, TextBox, joined
from gunbai.layout.expressions import Values
from gunbai.layout.layout import KINDS, Element
from gunbai.layout.reading import Frame, Keys, UnusableError, as_mapping, as_texts
from gunbai.text.block import ALIGN, VALIGN, TextStyle
from gunbai.text.faults import text_faults
from gunbai.text.fonts.book import FontBook
from gunbai.text.markup import unclosed_bold

if TYPE_CHECKING:
    from gunbai.layout.typesetter import Typesetter

SMALLEST_TEXT = 7  # points: the floor for shrinking, unless a layout sets its own
_MAX_TILES = 20_000


def _text(typesetter: "Typesetter", keys: Keys, box: Box) -> Drawing:
    source = keys.read("text", str.strip, "")
    if not source:
        return NOTHING
    fonts = typesetter.fonts
    style = _fixed_style(fonts, keys.element, keys.frame) or _style(fonts, keys)
    text = keys.raw("text", lambda _: typesetter.text(source, style, box), None)
    assert text
    faults = text_faults(text, keys.place("text"))
    problems = [Problem(fault, keys.names("text"), fault.subject[:1]) for fault in faults]
    if unclosed_bold(source) is not None:
        message = 'nothing closes this "**", so it prints as typed. Close it, or write "\\**".'
        problems.append(keys.problem(message, "markup", "warning", "**"))
    shown = TextBox(keys.element.name, keys.names("text"), source, box, text.ink, style, text.size)
    return Drawing(text.marks, (shown,), tuple(problems))


@lru_cache(maxsize=256)
def _fixed_style(fonts: FontBook, element: Element, frame: Frame) -> TextStyle | None:
    """The style, if no card's values can change it."""
    if any(element.values[key].formula.names for key in KINDS["text"] if key in element.values):
        return None
    return _style(fonts, Keys(element, frame, {}))


def _style(fonts: FontBook, keys: Keys) -> TextStyle:
    def points(text: str, scale: float = 1) -> float:
        size = parse_length(text, unit=scale)
        if not 1 <= size <= 2000:
            raise ValueError(f'"{text}" is not a size of type. Give one in points, such as 9.')
        return size

    scale, plain = keys.frame.scale, TextStyle()
    size = keys.read("size", lambda text: points(text, scale), plain.size * scale)
    floor = keys.read("min_size", points, min(SMALLEST_TEXT, size / scale))
    return TextStyle(
        font=keys.read("font", fonts.known, ""),
        size=max(size, floor) if scale < 1 else size,
        min_size=floor,
        bold=keys.read("bold", yes_or_no, False),
        color=keys.read("color", parse_color, plain.color),
        align=keys.choice("align", ALIGN, plain.align),
        valign=keys.choice("valign", VALIGN, plain.valign),
        line_height=keys.read("line_height", _positive, plain.line_height),
    )


def _shape(_: "Typesetter", keys: Keys, box: Box) -> Drawing:
    form = keys.choice("shape", ("rect", "ellipse", "line"), "rect")
    if form == "line":
        return _painted(keys, line((box.x, box.y), (box.right, box.bottom)), stroked=True)
    return _painted(keys, _outline(form, keys, box))


def _path(_: "Typesetter", keys: Keys, box: Box) -> Drawing:
    from gunbai.graphics.svgpath import path_outline

    to_box = shift(box.x, box.y, MM * keys.frame.scale)
    return _painted(keys, keys.read("path", lambda data: path_outline(data, to_box), ()))


def _painted(keys: Keys, outline: Outline, stroked: bool = False) -> Drawing:
    """With no paint given, a line is stroked and anything else is filled, in black."""
    unpainted = not keys.element.values.keys() & {"fill", "stroke"}
    dash: tuple[float, ...]
    dash = keys.raw("dash", lambda value: tuple(map(keys.to_length, as_texts(value))), ())
    shape = Shape(
        outline,
        fill=keys.read("fill", parse_paint, BLACK if unpainted and not stroked else None),
        stroke=keys.read("stroke", parse_paint, BLACK if unpainted and stroked else None),
        stroke_width=keys.length("stroke_width", 0.25),
        dash=dash if any(dash) else (),
        rounded=keys.read("rounded", yes_or_no, False),
    )
    return Drawing((shape,)) if shape.fill or shape.stroke else NOTHING


def _image(typesetter: "Typesetter", keys: Keys, box: Box) -> Drawing:
    name = keys.read("image", str.strip, "")
    if not (name and box.width and box.height):
        return NOTHING
    cover = keys.choice("fit", ("contain", "cover"), "contain") == "cover"
    marks: Marks
    marks = keys.raw("image", lambda _: typesetter.image(name, keys.place("image"), box, cover), ())
    problems = []
    for mark in marks:
        if isinstance(mark, Picture) and (dpi := _dpi(mark)) < COARSE_DPI:
            message = (
                f'"{excerpt(name)}" has {dpi} dpi at this size, and will look coarse. '
                f"Use a picture {math.ceil(mark.box.width / INCH * 300)} pixels wide or more."
            )
            problems.append(keys.problem(message, "coarse-image", "warning"))
    return Drawing(marks, (), tuple(problems)).placed(clip=_outline("rect", keys, box))


def _dpi(picture: Picture) -> int:
    return round(picture.bitmap.width / picture.box.width * INCH)


def _art(typesetter: "Typesetter", keys: Keys, box: Box) -> Drawing:
    art, size = _inner(typesetter, keys, Size(box.width, box.height))
    if not (size.width and size.height):
        return NOTHING
    fitted = box.fitted(*size)
    return art.placed(shift(fitted.x, fitted.y, fitted.width / size.width))


def _pattern(typesetter: "Typesetter", keys: Keys, box: Box) -> Drawing:
    """Tiles start from the frame's corner, not the box's, so that neighbouring patterns join."""
    tile, size = _inner(typesetter, keys, Size(10 * MM, 10 * MM))
    scale = keys.read("scale", _positive, 1.0) * keys.frame.scale
    width, height = size.width * scale, size.height * scale
    columns = range(math.floor(box.x / width) - 1, math.ceil(box.right / width) + 1)
    rows = range(math.floor(box.y / height) - 1, math.ceil(box.bottom / height) + 1)
    if len(columns) * len(rows) > _MAX_TILES:
        message = f"the pattern would take more than {_MAX_TILES:,} tiles. Raise its scale."
        raise UnusableError(keys.problem(message, "input"))
    row = Shared(tuple(Placed(tile.marks, shift(n * width, 0, scale)) for n in columns))
    tiles = tuple(Placed((row,), shift(0, n * height)) for n in rows)
    return Drawing(tiles, (), tile.problems).placed(clip=_outline("rect", keys, box))


def _inner(typesetter: "Typesetter", keys: Keys, room: Size) -> tuple[Drawing, Size]:
    """Another layout, drawn at its own size or else in `room`, with the values of `with`."""
    kind = keys.element.kind
    name = keys.read(kind, str.strip, "")
    given: Values = keys.raw("with", as_mapping, {})
    if not name:
        return NOTHING, room

    def draw(_: Any) -> tuple[Drawing, Size]:
        layout = typesetter.layout(name, keys.place(kind))
        size = layout.size or room
        return typesetter.art(layout, given, size, keys.frame.depth + 1), size

    drawing, size = keys.raw(kind, draw, (NOTHING, room))
    names = keys.frame.layout.needs(keys.element.names())
    texts = tuple(text._replace(names=names) for text in drawing.texts)
    problems = tuple(_blaming(problem, names) for problem in drawing.problems)
    return Drawing(drawing.marks, texts, problems), size


def _blaming(problem: Problem, names: frozenset[str]) -> Problem:
    return problem._replace(names=names) if problem.names else problem


def _group(typesetter: "Typesetter", keys: Keys, box: Box) -> Drawing:
    size = Size(box.width, box.height)
    frame = keys.frame._replace(size=size)
    inside = joined(
        typesetter.element(Keys(child, frame, keys.values)) for child in keys.element.children
    )
    form = keys.choice("clip", ("none", "rect", "ellipse"), "none")
    clip = () if form == "none" else _outline(form, keys, Box(0, 0, *size))
    return inside.placed(shift(box.x, box.y), clip)


def _outline(form: str, keys: Keys, box: Box) -> Outline:
    return ellipse(box) if form == "ellipse" else rectangle(box, keys.length("radius", 0))


def _positive(text: str) -> float:
    if (number := parse_number(text)) < 0.001:
        raise ValueError(f'"{text}" should be more than 0.')
    return number


DRAW: dict[str, Callable[["Typesetter", Keys, Box], Drawing]] = {
    "text": _text,
    "shape": _shape,
    "path": _path,
    "image": _image,
    "art": _art,
    "pattern": _pattern,
    "group": _group,
}
