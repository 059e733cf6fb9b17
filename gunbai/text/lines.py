"""A measured paragraph wrapped into lines. Widths are in thousandths of the size of type."""

from bisect import bisect_right
from typing import NamedTuple

from gunbai.text.breaks import good_breaks, may_break, splits_word
from gunbai.text.paragraphs import Paragraph

TOLERANCE = 1e-3
_SCRAP = 2500
_PAUSES = "、。，！？,.;:!?"
_UNPAUSED = 0.12  # ending a line elsewhere is as bad as leaving a third of it empty
_BULLETS = ("• ", "・", "- ")
_SPACES = " \u3000"


class Line(NamedTuple):
    paragraph: Paragraph
    start: int
    end: int  # before any spaces that it ends in
    indent: float
    width: float  # with the indent

    @property
    def is_last(self) -> bool:
        return not self.paragraph.text[self.end :].strip(_SPACES)

    @property
    def splits_word(self) -> bool:
        return self.start > 0 and splits_word(self.paragraph.text, self.start)


class Wrapper:
    """Wraps one paragraph, to as many widths as it takes to find a size that fits."""

    def __init__(self, paragraph: Paragraph) -> None:
        self._paragraph = paragraph
        # No letter spacing follows a line's last letter.
        self._unspaced = paragraph.pieces[-1].look.spacing if paragraph.pieces else 0
        self._breaks: list[int] | None = None

    def wrap(self, width: float, by_phrase: bool = True) -> list[Line]:
        """The fewest lines. A word that is wider than `width` gets a line that is too wide."""
        text = self._paragraph.text
        lines, start, indent = [], 0, 0.0
        while True:
            end = self._line_end(start, width - indent + self._unspaced, by_phrase)
            lines.append(self._line(start, end, indent))
            if end == len(text):
                return lines
            start = end
            if text.startswith(_BULLETS):
                indent = self._paragraph.edges[2 if text[1:2] == " " else 1]

    def running(self, width: float) -> list[Line]:
        """As in a book: Japanese and Chinese fill each line, and no scrap is left on the last."""
        by_phrase = self._paragraph.region == "ko"
        lines = self.wrap(width, by_phrase)
        if len(lines) > 1 and lines[-1].width < _SCRAP:
            for narrower in (width - 1000, width - 2000):
                other = self.wrap(narrower, by_phrase)
                if len(other) == len(lines) and other[-1].width >= _SCRAP:
                    return other
        return lines

    def evened(self, lines: list[Line], width: float) -> list[Line]:
        """As many lines, for centred text: of more equal length, and ending at pauses."""
        if len(lines) == 1 or lines[-1].indent:
            return lines
        text, edges = self._paragraph.text, self._paragraph.edges
        starts = [0, *self._good_breaks()]
        # Working up from the last line: for each start, the least cost of the lines from there
        # on, and where each of them ends.
        best: dict[int, tuple[float, tuple[int, ...]]] = {len(text): (0, ())}
        for full in reversed(lines):
            # No line can start later than it does when those before it are full.
            latest = bisect_right(starts, full.start)
            if starts[latest - 1] != full.start:
                return lines
            options: dict[int, tuple[float, tuple[int, ...]]] = {}
            for end, (cost, later) in best.items():
                last = len(text[:end].rstrip(_SPACES))
                cost += 0 if text[last - 1] in _PAUSES else _UNPAUSED
                right = edges[last] - self._unspaced
                for start in starts[latest - 1 :: -1]:
                    if (empty := 1 - (right - edges[start]) / width) < -1e-9:
                        break
                    total = cost + empty * empty
                    if start < last and (start not in options or total < options[start][0]):
                        options[start] = total, (end, *later)
            best = options
        if 0 not in best:
            return lines
        ends = best[0][1]
        return [self._line(start, end) for start, end in zip((0, *ends), ends, strict=False)]

    def _line(self, start: int, end: int, indent: float = 0) -> Line:
        paragraph = self._paragraph
        last = start + len(paragraph.text[start:end].rstrip(_SPACES))
        width = paragraph.edges[last] - paragraph.edges[start] - self._unspaced
        return Line(paragraph, start, last, indent, indent + width)

    def _line_end(self, start: int, width: float, by_phrase: bool) -> int:
        text, edges = self._paragraph.text, self._paragraph.edges
        reach = bisect_right(edges, edges[start] + width + 1e-6, start + 1) - 1
        while reach < len(text) and text[reach] in _SPACES:
            reach += 1
        if reach == len(text):
            return reach
        if by_phrase:
            breaks = self._good_breaks()
            if (index := bisect_right(breaks, reach)) and breaks[index - 1] > start:
                return breaks[index - 1]
        for candidates in (range(reach, start, -1), range(reach + 1, len(text))):
            for end in candidates:
                if may_break(text, end) and not self._splits_ruby(end):
                    return end
        return len(text)

    def _good_breaks(self) -> list[int]:
        if self._breaks is None:
            self._breaks = good_breaks(self._paragraph.text, self._paragraph.region)
            if self._paragraph.rubies:
                self._breaks = [at for at in self._breaks if not self._splits_ruby(at)]
        return self._breaks

    def _splits_ruby(self, at: int) -> bool:
        return any(ruby.start < at < ruby.end for ruby in self._paragraph.rubies)
