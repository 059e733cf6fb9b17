"""Text set in a box: wrapped, shrunk if need be, aligned, and turned into marks."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gunbai.graphics.colors import BLACK, Color
from gunbai.graphics.geometry import Box
from gunbai.graphics.marks import ASCENT, DESCENT, Mark, Marks, Run
from gunbai.text.fonts import FontBook
from gunbai.text.markup import Span, parse_markup
from gunbai.text.paragraphs import ICON_WIDTH, RUBY_SIZE, Line, Paragraph, measure

ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
VALIGN = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_SHRINK_STEP = 0.25
_ICON_SIZE = 1.1  # ems
_RUBY_RISE = 0.97  # ems

DrawIcon = Callable[[str, Box, Color], Marks]
_Lines = list[tuple[Paragraph, Line]]


class TextStyle(NamedTuple):
    font: str = ""  # a family; with none, "gothic" for Japanese and "sans" for the rest
    size: float = 9
    min_size: float | None = None  # with none, the text does not shrink
    bold: bool = False
    color: Color = BLACK
    align: str = "left"
    valign: str = "top"
    line_height: float = 1.35


class SetText(NamedTuple):
    marks: Marks
    ink: Box  # the room that the lines take
    size: float
    fits: bool
    missing: str  # characters that could not be printed


def set_text(source: str, style: TextStyle, box: Box, fonts: FontBook, icon: DrawIcon) -> SetText:
    paragraphs = measure(parse_markup(source), fonts, style.font, style.bold)
    size, lines, fits = _fit(paragraphs, style, box)
    baselines = _baselines(lines, style.line_height)
    height = (baselines[-1] + DESCENT) * size
    top = box.y + max(box.height - height, 0) * VALIGN[style.valign]
    marks: list[Mark] = []
    for (paragraph, line), baseline in zip(lines, baselines, strict=True):
        x = box.x + (box.width - line.width * size / 1000) * ALIGN[style.align]
        marks += _line_marks(paragraph, line, x, top + baseline * size, size, style.color, icon)
    width = max(line.width for _, line in lines) * size / 1000
    ink = Box(box.x + (box.width - width) * ALIGN[style.align], top, width, height)
    missing = "".join(dict.fromkeys("".join(paragraph.missing for paragraph in paragraphs)))
    return SetText(tuple(marks), ink, size, fits, missing)


def set_lines(
    spans: list[Span], style: TextStyle, width: float, fonts: FontBook, icon: DrawIcon
) -> Iterator[SetText]:
    """Running text, each line from its own top, for a page to break between."""
    size = style.size
    for paragraph in measure(spans, fonts, style.font, style.bold):
        for line in paragraph.wrap_running(width / size * 1000):
            baseline, length = _baselines([(paragraph, line)], 0)[0], line.width * size / 1000
            x = (width - length) * ALIGN[style.align]
            marks = _line_marks(paragraph, line, x, baseline * size, size, style.color, icon)
            ink = Box(x, 0, length, (baseline + DESCENT) * size if paragraph.text else 0)
            yield SetText(tuple(marks), ink, size, length <= width + 1e-3, paragraph.missing)


def text_widths(spans: list[Span], style: TextStyle, fonts: FontBook) -> tuple[float, float]:
    """The width of the widest word, and of the widest paragraph on one line."""
    paragraphs = measure(spans, fonts, style.font, style.bold)
    word = max(line.width for paragraph in paragraphs for line in paragraph.wrap(0))
    return word * style.size / 1000, max(p.width for p in paragraphs) * style.size / 1000


def _fit(paragraphs: list[Paragraph], style: TextStyle, box: Box) -> tuple[float, _Lines, bool]:
    """The largest size that fits. Japanese phrases are split only when no size holds them whole."""
    for by_phrase in (True, False):
        for size in _sizes(style):
            width = box.width / size * 1000
            wrapped = [(p, p.wrap(width, by_phrase)) for p in paragraphs]
            lines = [(p, line) for p, own in wrapped for line in own]
            height = (_baselines(lines, style.line_height)[-1] + DESCENT) * size
            if height <= box.height + 1e-6 and all(line.width <= width + 1e-3 for _, line in lines):
                if style.align == "center" and by_phrase and len(lines) > len(paragraphs):
                    lines = [(p, line) for p, own in wrapped for line in p.evened(own, width)]
                return size, lines, True
    return size, lines, False


def _sizes(style: TextStyle) -> Iterator[float]:
    size, floor = style.size, min(style.min_size or style.size, style.size)
    while size > floor:
        yield size
        size -= max(_SHRINK_STEP, size // 12 * _SHRINK_STEP)
    yield floor


def _baselines(lines: _Lines, line_height: float) -> list[float]:
    """Each line's baseline, in ems from the top. A line with ruby takes more room above."""
    baselines, step, y = [], ASCENT, 0.0
    for paragraph, line in lines:
        if paragraph.readings and any(line.start <= at < line.end for at in paragraph.readings):
            step = max(step, ASCENT + RUBY_SIZE + (DESCENT if y else 0))
        y += step
        baselines.append(y)
        step = line_height if paragraph.text else line_height / 2
    return baselines


def _line_marks(
    paragraph: Paragraph, line: Line, x: float, y: float, size: float, color: Color, icon: DrawIcon
) -> Iterator[Mark]:
    unit, edges = size / 1000, paragraph.edges
    origin = x + (line.indent - edges[line.start]) * unit
    inset = 0.0
    for piece in paragraph.pieces:
        start, end = max(piece.start, line.start), min(piece.end, line.end)
        if start >= end:
            continue
        left, width = origin + edges[start] * unit, (edges[end] - edges[start]) * unit
        if ruby := paragraph.readings.get(start):
            reading, inset = ruby.reading, ruby.inset * unit
            over = left + (ruby.slot - reading.width * RUBY_SIZE) * unit / 2
            whole, raised = Line(0, len(reading.text), 0, reading.width), y - size * _RUBY_RISE
            yield from _line_marks(reading, whole, over, raised, size * RUBY_SIZE, color, icon)
        if piece.span.kind == "icon":
            yield from icon(piece.span.text, _icon_box(left, y, size), color)
        elif piece.font:
            text = paragraph.text[start:end]
            if piece.span.kind == "ruby":
                left, width = left + inset, sum(piece.font.widths[c] for c in text) * unit
            yield Run(left, y, width, text, piece.font, size, color)


def _icon_box(left: float, baseline: float, size: float) -> Box:
    side = _ICON_SIZE * size
    middle = baseline - (ASCENT - DESCENT) / 2 * size
    return Box(left + (ICON_WIDTH / 1000 * size - side) / 2, middle - side / 2, side, side)
