"""Marked-up text measured in its fonts, and wrapped into lines. Widths here are in 1/1000 em."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from gunbai.text.breaks import ICON, JAPANESE, may_break
from gunbai.text.fonts import Font, FontBook
from gunbai.text.markup import Span

ICON_WIDTH = 1300
RUBY_SIZE = 0.5
_SCRAP = 2500
_PAUSES = "、。，！？,.;:!?"
_UNPAUSED = 0.12  # ending a line elsewhere is as bad as leaving a third of it empty
# Soft hyphens, joiners, direction marks and variation selectors draw nothing.
_INVISIBLE = "\r\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef"
# Right-to-left and Indic scripts would come out garbled without a shaping engine.
_NEEDS_SHAPING = "\u0590-\u0dff\u1000-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc"
_SPECIAL = re.compile(f"[{_INVISIBLE}{_NEEDS_SHAPING}\0]")
_LINE_END = re.compile("[\n\v\f\x85\u2028\u2029]")
_BULLETS = ("• ", "・", "- ")
_SPACES = " \u3000"

_Stretch = tuple[Font | None, str, list[float]]  # with the width of each character


class Piece(NamedTuple):
    """A stretch of a paragraph in one font. An icon or an invisible character has no font."""

    start: int
    end: int
    font: Font | None
    span: Span


class Line(NamedTuple):
    start: int
    end: int
    indent: float
    width: float  # with the indent


class Ruby(NamedTuple):
    reading: "Paragraph"
    slot: float  # the width of the word or of its reading, whichever is more
    inset: float  # from the start of the slot to the word


class Paragraph(NamedTuple):
    text: str
    pieces: tuple[Piece, ...]
    edges: list[float]  # the width of the text before each position
    readings: dict[int, Ruby]  # by the position at which the word starts
    missing: str  # characters that cannot be printed

    @property
    def width(self) -> float:
        return self.edges[-1]

    def wrap(self, width: float, by_phrase: bool = True) -> list[Line]:
        """The fewest lines. A word that is wider than `width` gets a line that is too wide."""
        text, edges, lines = self.text, self.edges, []
        start, indent = 0, 0.0
        while True:
            end = self._line_end(start, width - indent, by_phrase)
            last = start + len(text[start:end].rstrip(_SPACES))
            lines.append(Line(start, last, indent, indent + edges[last] - edges[start]))
            if end == len(text):
                return lines
            start, indent = end, self._hanging_indent

    def evened(self, lines: list[Line], width: float) -> list[Line]:
        """As many lines, for centred text: of more equal length, and ending at pauses."""
        if len(lines) == 1 or lines[-1].indent:
            return lines
        breaks = [at for at in range(1, lines[-1].start + 1) if self._may_break(at, True)]
        if any(line.start not in breaks for line in lines[1:]):
            return lines
        # Working up from the last line: for each start, the best lines from there to the end.
        best: dict[int, tuple[float, list[Line]]] = {len(self.text): (0, [])}
        for full in reversed(lines):
            options: dict[int, tuple[float, list[Line]]] = {}
            for end, (cost, later) in best.items():
                last = len(self.text[:end].rstrip(_SPACES))
                cost += 0 if self.text[last - 1] in _PAUSES else _UNPAUSED
                # No line can start later than it does when those before it are full.
                for start in reversed(
                    [0, *breaks[: bisect_right(breaks, min(full.start, last - 1))]]
                ):
                    if (length := self.edges[last] - self.edges[start]) > width + 1e-3:
                        break
                    total = cost + (1 - length / width) ** 2
                    if start not in options or total < options[start][0]:
                        options[start] = total, [Line(start, last, 0, length), *later]
            best = options
        return best[0][1] if 0 in best else lines

    def wrap_running(self, width: float) -> list[Line]:
        """As in a book: Japanese fills each line, and no scrap is left on the last."""
        lines = self.wrap(width, by_phrase=False)
        if len(lines) > 1 and lines[-1].width < _SCRAP:
            for narrower in (width - 1000, width - 2000):
                other = self.wrap(narrower, by_phrase=False)
                if len(other) == len(lines) and other[-1].width >= _SCRAP:
                    return other
        return lines

    def _line_end(self, start: int, width: float, by_phrase: bool) -> int:
        text = self.text
        reach = max(bisect_right(self.edges, self.edges[start] + width + 1e-6) - 1, start)
        while reach < len(text) and text[reach] in _SPACES:
            reach += 1
        if reach == len(text):
            return reach
        for whole_phrases in (True, False) if by_phrase else (False,):
            for end in range(reach, start, -1):
                if self._may_break(end, whole_phrases):
                    return end
        later = range(reach + 1, len(text))
        return next((end for end in later if self._may_break(end, False)), len(text))

    def _may_break(self, at: int, by_phrase: bool) -> bool:
        if self.readings and at not in self.readings:
            ruby = (piece for piece in self.pieces if piece.span.kind == "ruby")
            if any(piece.start <= at < piece.end for piece in ruby):
                return False
        return may_break(self.text, at, by_phrase)

    @property
    def _hanging_indent(self) -> float:
        if not self.text.startswith(_BULLETS):
            return 0
        return self.edges[2 if self.text[1:2] == " " else 1]


def measure(text: list[Span], fonts: FontBook, family: str, bold: bool) -> list[Paragraph]:
    """A paragraph for each line of `text`. With no family, the script chooses one."""
    family = family or ("gothic" if any(JAPANESE.search(span.text) for span in text) else "sans")
    return [_paragraph(spans, fonts, family, bold) for spans in _lines(text)]


def _lines(whole: list[Span]) -> Iterator[list[Span]]:
    spans: list[Span] = []
    for span in whole:
        if "\t" in span.text:
            span = span._replace(text=span.text.replace("\t", " "))
        first, *others = _LINE_END.split(span.text) if span.kind == "text" else (span.text,)
        spans.append(span._replace(text=first) if others else span)
        for text in others:
            yield spans
            spans = [span._replace(text=text)]
    yield spans


def _paragraph(spans: list[Span], fonts: FontBook, family: str, bold: bool) -> Paragraph:
    text, missing = "", ""
    widths: list[float] = []
    pieces: list[Piece] = []
    readings: dict[int, Ruby] = {}
    for span in spans:
        start = len(text)
        if span.kind == "icon":
            pieces.append(Piece(start, start + 1, None, span))
            text += ICON
            widths.append(ICON_WIDTH)
            continue
        for font, stretch, own in _by_font(span.text, fonts, family, bold or span.bold):
            pieces.append(Piece(len(text), len(text) + len(stretch), font, span))
            text += stretch
            widths += own
            if not font:
                missing += re.sub(f"[{_INVISIBLE}]", "", stretch)
        if span.kind == "ruby":
            reading = _paragraph([Span("text", span.reading)], fonts, family, False)
            # A reading longer than its word widens the word's slot, so that it covers no other.
            word = sum(widths[start:])
            slot = max(reading.width * RUBY_SIZE, word)
            widths[-1] += slot - word
            readings[start] = Ruby(reading, slot, (slot - word) / 2)
            missing += reading.missing
    return Paragraph(text, tuple(pieces), [0, *accumulate(widths)], readings, missing)


def _by_font(text: str, fonts: FontBook, family: str, bold: bool) -> list[_Stretch]:
    def font_for(character: str) -> Font | None:
        return None if _SPECIAL.match(character) else fonts.font_for(character, family, bold)

    if not text:
        return []
    if not _SPECIAL.search(text):
        try:  # Most text is all in the first font.
            return [_measured(fonts.font(family, bold), text)]
        except KeyError:
            pass
    return [_measured(font, "".join(stretch)) for font, stretch in groupby(text, font_for)]


def _measured(font: Font | None, text: str) -> _Stretch:
    if not font:
        return None, text, [0] * len(text)
    widths = font.widths
    return font, text, [widths[character] for character in text]


def needs_shaping(character: str) -> bool:
    return bool(re.match(f"[{_NEEDS_SHAPING}]", character))
