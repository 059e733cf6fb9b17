"""`text`: words with markup, wrapped and shrunk to fit the box."""

from collections.abc import Iterator
from typing import NamedTuple

from gunbai.graphics.colors import parse_color
from gunbai.graphics.geometry import Box
from gunbai.graphics.units import parse_length, parse_positive
from gunbai.inputs.faults import InputError
from gunbai.inputs.nodes import yes_or_no
from gunbai.layout.drawing import NOTHING, Drawing, Problem, TextBox
from gunbai.layout.keys import Keys
from gunbai.phrases import say
from gunbai.text.block import ALIGN, VALIGN, SetText, TextStyle
from gunbai.text.faults import text_faults
from gunbai.text.markup import unclosed_bold

KEYS = ("font", "size", "min_size", "bold", "color", "align", "valign", "line_height")
SMALLEST_TEXT = 7  # points: the floor for shrinking, unless a layout sets its own


class _Setting(NamedTuple):
    box: Box
    style: TextStyle


def draw(keys: Keys) -> Drawing:
    source = keys.content()
    if not source:
        return NOTHING
    box, style = keys.settings(_setting)
    compiled = keys.compiled
    try:
        text = compiled.resources.text(source, style, box)
    except (ValueError, InputError) as error:
        raise keys.unusable("text", error) from error
    record = TextBox(
        compiled.element.name, compiled.content_names, source, box, text.ink, style, text.size
    )
    is_sound = text.fits and not (text.missing or text.borrowed) and "**" not in source
    return Drawing(text.marks, (record,), () if is_sound else tuple(_problems(keys, source, text)))


def _problems(keys: Keys, source: str, text: SetText) -> Iterator[Problem]:
    for fault in text_faults(text, keys.place("text")):
        yield Problem(fault, keys.compiled.content_names, fault.subject[:1])
    if unclosed_bold(source) is not None:
        message = say('nothing closes this "**", so it prints as typed. Close it, or write "\\**".')
        yield keys.problem(message, "markup", "warning", "**")


def _setting(keys: Keys) -> _Setting:
    plain = TextStyle()
    size, min_size = _sizes(keys, plain.size)
    style = TextStyle(
        font=keys.read("font", keys.resources.fonts.known, ""),
        size=size,
        min_size=min_size,
        scale=keys.frame.scale,
        bold=keys.read("bold", yes_or_no, False),
        color=keys.read("color", parse_color, plain.color),
        align=keys.choice("align", ALIGN, plain.align),
        valign=keys.choice("valign", VALIGN, plain.valign),
        line_height=keys.read("line_height", parse_positive, plain.line_height),
    )
    return _Setting(keys.box(), style)


def _sizes(keys: Keys, usual: float) -> tuple[float, float]:
    """The size to try first, and the smallest.

    On a card smaller than its layout, text starts at a size that can still be read, and may shrink
    as far as the card did. So what fits at the layout's own size fits at any other.
    """
    scale = keys.frame.scale
    typed = keys.read("size", _points, usual)
    size = keys.read("size", lambda text: parse_length(text, unit=scale), usual * scale)
    floor = keys.read("min_size", _points, min(SMALLEST_TEXT, typed))
    return (max(size, floor), floor * scale) if scale < 1 else (size, floor)


def _points(text: str) -> float:
    if not 1 <= (size := parse_length(text, unit=1)) <= 2000:
        message = say('"{text}" is not a size of type. Give one in points, such as 9.', text=text)
        raise ValueError(message)
    return size
