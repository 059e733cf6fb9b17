"""What a span looks like, once the box's style, its named style and its markup are combined."""

from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from gunbai.graphics.colors import Color, parse_color
from gunbai.graphics.marks import ASCENT, DESCENT
from gunbai.inputs.faults import choices_hint
from gunbai.phrases import say
from gunbai.text.fonts.book import FontBook, FontRequest
from gunbai.text.fonts.fallback import Fallback
from gunbai.text.fonts.files import EM
from gunbai.text.fonts.regions import Region
from gunbai.text.markup import Span
from gunbai.text.styles import NamedStyle, TextStyle

T = TypeVar("T")
_SCRIPT_SIZE = 0.65
_RISE = {"": 0.0, "super": 0.35, "sub": -0.15}
_ICON_ROOM = 0.85  # a large icon may reach a little into the gap between lines
_TIGHTEST = -0.15  # ems: any tighter, and narrow letters would run backwards
_NO_LIGATURES = (("liga", False), ("clig", False))


class SpanLook(NamedTuple):
    """Its lengths are shares of the box's size of type, so all shrink together."""

    fonts: Fallback
    color: Color
    size: float
    line_size: float  # what it asks of its line: a superscript is small, but its line is not
    rise: float
    spacing: float  # between letters, in thousandths
    underline: bool
    strike: bool
    align: str
    is_plain: bool  # at the box's size, with nothing added


def look_of(span: Span, style: TextStyle, region: Region, fonts: FontBook) -> SpanLook:
    """Raises ValueError at an unknown font, style or colour."""
    return _look(span[2:], style, region, fonts)


def enlarged(look: SpanLook, times: float) -> SpanLook:
    """For an icon: its middle stays level with that of the letters, and its line makes room."""
    return look._replace(
        size=look.size * times,
        line_size=look.line_size * max(times * _ICON_ROOM, 1),
        rise=look.rise - look.size * (times - 1) * (ASCENT - DESCENT) / 2,
    )


@lru_cache(maxsize=512)
def _look(markup: tuple[Any, ...], style: TextStyle, region: Region, fonts: FontBook) -> SpanLook:
    span = Span("text", "", *markup)
    named = _named(span.style, style, fonts)
    line_size = named.size.ems(style.size / style.scale)
    size = line_size * (_SCRIPT_SIZE if span.script else 1)
    spacing = style.letter_spacing
    if named.letter_spacing is not None:
        spacing = named.letter_spacing.ems(line_size * style.size / style.scale)
    request = FontRequest(
        _either(named.font, style.font),
        region,
        bold=span.bold or _either(named.bold, style.bold),
        italic=span.italic or _either(named.italic, style.italic),
        # Spaced letters must not be joined.
        features=(*_NO_LIGATURES, *style.features) if spacing else style.features,
    )
    return SpanLook(
        fonts.fallback(request),
        parse_color(span.color) if span.color else _either(named.color, style.color),
        size,
        line_size,
        _RISE[span.script] * line_size,
        max(spacing, _TIGHTEST) * size * EM,
        span.underline,
        span.strike,
        _either(named.align, style.align),
        is_plain=size == 1 and not (span.script or spacing or span.underline or span.strike),
    )


def _named(name: str, style: TextStyle, fonts: FontBook) -> NamedStyle:
    styles = {**fonts.styles, **dict(style.styles)}
    if name and name not in styles:
        hint = choices_hint(name, styles)
        raise ValueError(
            say(
                'no style is called "{name}". {hint} Add your own under "styles" in game.yaml.',
                name=name,
                hint=hint,
            )
        )
    return styles[name] if name else NamedStyle()


def _either(chosen: T | None, otherwise: T) -> T:
    return otherwise if chosen is None else chosen
