"""`text`: words with markup, wrapped and shrunk to fit the box."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gunbai.graphics.colors import Color, parse_color, parse_paint
from gunbai.graphics.geometry import Box
from gunbai.graphics.gradients import is_gradient, parse_gradient
from gunbai.graphics.units import MM, parse_length, parse_positive
from gunbai.inputs.faults import InputError
from gunbai.inputs.nodes import yes_or_no
from gunbai.layout.drawing import NOTHING, Drawing, Problem, TextBox
from gunbai.layout.keys import Keys, as_mapping, as_text, as_texts, lengths
from gunbai.phrases import say
from gunbai.text.block import ALIGN, VALIGN, SetText, TextStyle
from gunbai.text.faults import text_faults
from gunbai.text.fonts.book import FontBook
from gunbai.text.markup import unclosed_bold
from gunbai.text.settings import (
    parse_features,
    parse_letter_spacing,
    parse_relative_size,
    parse_type_size,
    restyled,
)
from gunbai.text.styles import NamedStyle, Shadow, TextOutline, TypeLength

KEYS = (
    *("font", "size", "min_size", "bold", "italic", "color", "align", "valign", "line_height"),
    *("letter_spacing", "outline", "outline_width", "shadow", "shadow_offset"),
    *("direction", "quotes", "features", "styles", "icon_size"),
)
SMALLEST_TEXT = 7  # points: the floor for shrinking, unless a layout sets its own


class _Setting(NamedTuple):
    box: Box
    style: TextStyle
    gradient: str  # as it was typed, since it is spread over each card's own lines


def draw(keys: Keys) -> Drawing:
    source = keys.content()
    if not source:
        return NOTHING
    box, style, gradient = keys.settings(_setting)
    compiled = keys.compiled
    try:
        text = compiled.resources.text(source, style, box)
    except (ValueError, InputError) as error:
        raise keys.unusable("text", error) from error
    record = TextBox(
        compiled.element.name, compiled.content_names, source, box, text.ink, style, text.size
    )
    marks = text.marks
    if gradient:
        from gunbai.text.effects import with_gradient

        marks = with_gradient(marks, style.color, parse_gradient(gradient, text.ink))
    is_sound = text.fits and not (text.missing or text.borrowed) and "**" not in source
    return Drawing(marks, (record,), () if is_sound else tuple(_problems(keys, source, text)))


def _problems(keys: Keys, source: str, text: SetText) -> Iterator[Problem]:
    for fault in text_faults(text, keys.place("text")):
        yield Problem(fault, keys.compiled.content_names, fault.subject[:1])
    if unclosed_bold(source) is not None:
        message = say('nothing closes this "**", so it prints as typed. Close it, or write "\\**".')
        yield keys.problem(message, "markup", "warning", "**")


def _setting(keys: Keys) -> _Setting:
    plain = TextStyle()
    size, min_size = _sizes(keys, plain.size)
    vertical = keys.choice("direction", ("horizontal", "vertical"), "horizontal") == "vertical"
    spacing = keys.read("letter_spacing", parse_letter_spacing, TypeLength())
    icons = keys.read("icon_size", parse_relative_size, TypeLength(share=plain.icon_size))
    style = TextStyle(
        font=keys.read("font", keys.resources.fonts.known, ""),
        size=size,
        min_size=min_size,
        scale=keys.frame.scale,
        bold=keys.read("bold", yes_or_no, False),
        color=keys.read("color", _letter_color, plain.color),
        align=keys.choice("align", ALIGN, "right" if vertical else plain.align),
        valign=keys.choice("valign", VALIGN, plain.valign),
        line_height=keys.read("line_height", parse_positive, plain.line_height),
        italic=keys.read("italic", yes_or_no, False),
        letter_spacing=spacing.ems(size / keys.frame.scale),
        outline=_outline(keys),
        shadow=_shadow(keys),
        vertical=vertical,
        icon_size=icons.ems(size / keys.frame.scale),
        curly_quotes=keys.choice("quotes", ("curly", "straight"), "curly") == "curly",
        features=keys.raw("features", lambda tags: parse_features(" ".join(as_texts(tags))), ()),
        styles=keys.raw("styles", lambda styles: (*_styles(styles, keys.resources.fonts),), ()),
    )
    color = keys.read("color", str, "")
    return _Setting(keys.box(), style, color if is_gradient(color) else "")


def _letter_color(text: str) -> Color:
    """Under a gradient, the letters have its middle colour, unless they would show through it."""
    if not is_gradient(text):
        return parse_color(text)
    colors = [color for _, color in parse_gradient(text, Box(0, 0, 1, 1)).stops]
    is_opaque = all(color.alpha == 1 for color in colors)
    return colors[len(colors) // 2]._replace(alpha=float(is_opaque))


def _outline(keys: Keys) -> TextOutline | None:
    color, width = keys.read("outline", parse_paint, None), keys.length("outline_width", 0.3)
    return TextOutline(color, width) if color and width else None


def _shadow(keys: Keys) -> Shadow | None:
    def offset(value: Any) -> list[float]:
        parts = as_texts(value)
        if len(parts) not in (1, 2):
            raise ValueError(say("an offset is one length, or [right, down]."))
        return lengths((parts[0], parts[-1]), keys.frame.box, keys.frame.scale)

    color = keys.read("shadow", parse_paint, None)
    x, y = keys.raw("shadow_offset", offset, [0.4 * MM * keys.frame.scale] * 2)
    return Shadow(color, x, y) if color else None


def _styles(value: Any, fonts: FontBook) -> Iterator[tuple[str, NamedStyle]]:
    """The box's own named styles. Each starts from the game's style of that name, if any."""
    for name, changes in as_mapping(value).items():
        style = fonts.styles.get(name, NamedStyle())
        for key, text in as_mapping(changes).items():
            style = restyled(style, key, as_text(text), fonts.known)
        yield name, style


def _sizes(keys: Keys, usual: float) -> tuple[float, float]:
    """The size to try first, and the smallest.

    On a card smaller than its layout, text starts at a size that can still be read, and may shrink
    as far as the card did. So what fits at the layout's own size fits at any other.
    """
    scale = keys.frame.scale
    typed = keys.read("size", parse_type_size, usual)
    size = keys.read("size", lambda text: parse_length(text, unit=scale), usual * scale)
    floor = keys.read("min_size", parse_type_size, min(SMALLEST_TEXT, typed))
    return (max(size, floor), floor * scale) if scale < 1 else (size, floor)
