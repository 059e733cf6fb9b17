"""Positions the words, icons and ruby of a wrapped line, as marks to draw.

Vertical text is placed as if it were horizontal. `turn` then takes each position to its place in a
column, and only the pieces that lie on their side are turned with it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Box, Transform, rectangle
from gunbai.graphics.marks import ASCENT, DESCENT, Mark, Marks, Placed, Run, Shape
from gunbai.text.fonts.files import EM
from gunbai.text.lines import Line
from gunbai.text.paragraphs import ICON_WIDTH, RUBY_SIZE, Piece
from gunbai.text.shaping import shaper, stretches
from gunbai.text.styles import ICON_SIZE

DrawIcon = Callable[[str, Box, Color], Marks]

# All in ems.
_RUBY_RISE = 0.97
_MIDDLE = 0.38  # of an ideograph, above the baseline
_RULE_WIDTH, _UNDERLINE, _STRIKE = 0.06, 0.1, -0.32


class Placer(NamedTuple):
    size: float
    icon: DrawIcon
    turn: Transform | None = None

    def line(self, line: Line, x: float, y: float, stretch: float = 0) -> list[Mark]:
        """The marks of a line that starts at `x` on the baseline `y`, without its ruby."""
        paragraph, first, last = line.paragraph, line.start, line.end
        edges, unit = paragraph.edges, self.size / EM
        x += line.indent * unit
        if (plain := paragraph.plain) and first < last and not stretch:
            font, color = plain
            width = (edges[last] - edges[first]) * unit
            return [Run(x, y, width, paragraph.text[first:last], font, self.size, color)]
        marks: list[Mark] = []
        for piece in paragraph.pieces_in(first, last):
            start, end = max(piece.start, first), min(piece.end, last)
            if start == end:
                continue
            left, width = x, (edges[end] - edges[start]) * unit
            if stretch:
                width += stretch * _gaps(line, start, end)
            x += width
            if paragraph.rubies:
                for ruby in paragraph.rubies_in(start, end):
                    left += ruby.padding * unit / 2
                    width -= ruby.padding * unit if end == ruby.end else 0
            marks += self._piece(piece, paragraph.text[start:end], left, y, width, stretch)
        return marks

    def readings(self, line: Line, x: float, y: float, stretch: float = 0) -> Iterator[Mark]:
        """The ruby over a line."""
        edges, unit = line.paragraph.edges, self.size / EM
        small = self._replace(size=self.size * RUBY_SIZE)
        for start, end, reading, _ in line.paragraph.rubies_in(line.start, line.end):
            middle = line.indent + (edges[start] + edges[end]) / 2 - edges[line.start]
            left = x + (middle - reading.width * RUBY_SIZE / 2) * unit
            left += stretch * _gaps(line, line.start, start)
            left += stretch * _gaps(line, start, end - 1) / 2
            rise = (
                _RUBY_RISE
                * self.size
                * max((piece.look.size for piece in reading.pieces), default=1)
            )
            whole = Line(reading, 0, len(reading.text), 0, reading.width)
            yield from small.line(whole, left, y - rise)

    def _piece(
        self, piece: Piece, text: str, x: float, y: float, width: float, stretch: float
    ) -> Marks:
        look = piece.look
        size, y = self.size * look.size, y - self.size * look.rise
        if piece.kind == "icon":
            return self.icon(piece.icon, self._icon_box(x, y, size), look.color)
        if not piece.font:
            return ()
        spacing = look.spacing * self.size / EM
        run = Run(x, y, width, text, piece.font, size, look.color, spacing, stretch)
        marks = self._in_column(run, piece, self.turn) if self.turn else _with_pictures(run)
        if look.underline:
            marks += self._rule(run, _UNDERLINE if not self.turn else -ASCENT)
        if look.strike:
            marks += self._rule(run, _STRIKE)
        return marks

    def _in_column(self, run: Run, piece: Piece, turn: Transform) -> Marks:
        middle = run.y - _MIDDLE * run.size
        if run.font.vertical:
            x, y = turn.point(run.x, middle)
            return (run._replace(x=x, y=y),)
        if piece.kind != "across":
            return (Placed((run,), turn),)
        x, y = turn.point(run.x + (run.width - run.letter_spacing) / 2, middle)
        width = sum(shaper(run.font).widths(run.text)) * run.size / EM
        across = Run(x - width / 2, y + _MIDDLE * run.size, width, *run[3:7])
        squeeze = 1 if run.font.colored or width <= run.size else run.size / width
        return (Placed(_with_pictures(across), Transform(squeeze, 0, 0, 1, x - x * squeeze, 0)),)

    def _icon_box(self, left: float, baseline: float, size: float) -> Box:
        side = ICON_SIZE * size
        middle = baseline - (ASCENT - DESCENT) / 2 * size
        box = Box(left + (ICON_WIDTH / EM * size - side) / 2, middle - side / 2, side, side)
        return self.turn.box(box) if self.turn else box

    def _rule(self, run: Run, below: float) -> Marks:
        box = Box(run.x, run.y + below * run.size, run.width, _RULE_WIDTH * run.size)
        return (Shape(rectangle(self.turn.box(box) if self.turn else box), run.color),)


def justifying(line: Line, spare: float) -> float:
    """The stretch that makes a line `spare` points longer. A paragraph's last line gets none."""
    if line.is_last or spare <= 0:
        return 0
    gaps = _gaps(line, line.start, line.end)
    return spare / gaps if gaps else 0


def _gaps(line: Line, start: int, end: int) -> int:
    """How many gaps can stretch between these positions. None follows the line's last letter."""
    return sum(map(stretches, line.paragraph.text[start : min(end, line.end - 1)]))


def _with_pictures(run: Run) -> Marks:
    if not run.font.colored:
        return (run,)
    from gunbai.text.emoji import pictures

    return run, *pictures(run)
