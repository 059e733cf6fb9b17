"""Text set in a box: wrapped, shrunk if need be, aligned, and turned into marks."""

from collections.abc import Iterator
from typing import NamedTuple

from gunbai.graphics.geometry import Box, Transform
from gunbai.graphics.marks import Mark, Marks, Placed
from gunbai.text.breaks import ICON
from gunbai.text.fitting import Fitted, fit, stack
from gunbai.text.fonts.book import FontBook
from gunbai.text.fonts.files import EM
from gunbai.text.lines import TOLERANCE, Wrapper
from gunbai.text.markup import Span, parse_markup
from gunbai.text.paragraphs import Paragraph, measure
from gunbai.text.placing import DrawIcon, Placer, justifying
from gunbai.text.styles import ALIGN, VALIGN, TextStyle

__all__ = ["ALIGN", "VALIGN", "SetText", "TextStyle", "set_lines", "set_text", "text_widths"]

_UNREFINED = (("kern", False), ("liga", False), ("calt", False))
# In vertical text, `valign` places each column's letters, and `align` the columns.
_ALONG_COLUMN = {"top": "left", "middle": "center", "bottom": "right"}
_ACROSS_COLUMNS = {"right": "top", "justify": "top", "center": "middle", "left": "bottom"}


class SetText(NamedTuple):
    marks: Marks
    ink: Box  # the room that the lines take
    size: float
    fits: bool
    missing: str = ""  # characters that could not be printed
    borrowed: tuple[str, ...] = ()  # the fonts that it takes from this computer


def set_text(source: str, style: TextStyle, box: Box, fonts: FontBook, icon: DrawIcon) -> SetText:
    """Marked-up text in `box`. Raises ValueError at an unknown font, style or colour."""
    turn = None
    if style.vertical:
        along = "justify" if style.align == "justify" else _ALONG_COLUMN[style.valign]
        style = style._replace(align=along, valign=_ACROSS_COLUMNS[style.align])
        turn, box = Transform(0, 1, -1, 0, box.right, box.y), Box(0, 0, box.height, box.width)
    spans = parse_markup(source)
    paragraphs = _trimmed(measure(spans, style, fonts))
    fitted = fit(paragraphs, style, box.width, box.height)
    if not fitted.fits:
        # Curly quotes and kerning can be a hair wider, which is no reason to refuse a card.
        plain = style._replace(curly_quotes=False, features=(*_UNREFINED, *style.features))
        again = fit(_trimmed(measure(spans, plain, fonts)), plain, box.width, box.height)
        fitted = again if again.fits else fitted
    return _placed(fitted, paragraphs, style, box, Placer(fitted.size, icon, turn))


def set_lines(
    spans: list[Span], style: TextStyle, width: float, fonts: FontBook, icon: DrawIcon
) -> Iterator[SetText]:
    """Running text, each line from its own top, for a page to break between."""
    room = width / style.size * EM
    for paragraph in measure(spans, style, fonts):
        for line in Wrapper(paragraph).running(room):
            baselines, height = stack([line], style.line_height)
            fits = line.width <= room + TOLERANCE
            fitted = Fitted(style.size, [line], baselines, height * bool(paragraph.text), fits)
            yield _placed(fitted, [paragraph], style, Box(0, 0, width, 0), Placer(style.size, icon))


def text_widths(spans: list[Span], style: TextStyle, fonts: FontBook) -> tuple[float, float]:
    """The width of the widest word, and of the widest paragraph on one line."""
    paragraphs = measure(spans, style, fonts)
    word = max(line.width for each in paragraphs for line in Wrapper(each).wrap(0, False))
    return word * style.size / EM, max(each.width for each in paragraphs) * style.size / EM


def _trimmed(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Without empty lines at either end, such as an empty cell of flavour text leaves."""
    if len(paragraphs) == 1:
        return paragraphs
    filled = [index for index, paragraph in enumerate(paragraphs) if paragraph.text] or [0]
    return paragraphs[filled[0] : filled[-1] + 1]


def _placed(
    fitted: Fitted, paragraphs: list[Paragraph], style: TextStyle, box: Box, placer: Placer
) -> SetText:
    size, height = fitted.size, fitted.height * fitted.size
    top = box.y + max(box.height - height, 0) * VALIGN[style.valign]
    marks: list[Mark] = []
    readings: list[Mark] = []  # after all the lines, so that a sentence is copied whole
    lefts, rights = [], []
    for line, baseline in zip(fitted.lines, fitted.baselines, strict=True):
        width = line.width * size / EM
        spare = box.width - width
        align = line.paragraph.align
        x, y = box.x + spare * ALIGN[align], top + baseline * size
        stretch = justifying(line, spare) if align == "justify" else 0
        marks += placer.line(line, x, y, stretch)
        if line.paragraph.rubies:
            readings += placer.readings(line, x, y, stretch)
        lefts.append(x)
        rights.append(box.right if stretch else x + width)
    if placer.turn and marks:
        words = "\n".join(paragraph.text for paragraph in paragraphs).replace(ICON, "")
        marks = [Placed(tuple(marks), reads=words)]
    every: Marks = (*marks, *readings)
    if style.outline or style.shadow:
        from gunbai.text.effects import with_effects

        every = with_effects(every, style)
    left = min(lefts)
    ink = Box(left, top, max(rights) - left, height)
    text = SetText(every, placer.turn.box(ink) if placer.turn else ink, size, fitted.fits)
    for paragraph in paragraphs:
        if paragraph.missing or paragraph.borrowed:
            text = text._replace(
                missing="".join(dict.fromkeys(text.missing + paragraph.missing)),
                borrowed=(*dict.fromkeys(text.borrowed + paragraph.borrowed),),
            )
    return text
