"""Typesets a rule sheet's paragraphs, lists and tables as the strips that fill its pages."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, assert_never
from urllib.parse import unquote

from gunbai.graphics.colors import Color, mix, parse_color
from gunbai.graphics.geometry import Box, line, rectangle, shift
from gunbai.graphics.marks import ASCENT, Marks, Placed, Shape
from gunbai.graphics.units import MM
from gunbai.inputs.faults import Fault, Place, excerpt
from gunbai.layout.limits import spend
from gunbai.layout.typesetter import Typesetter
from gunbai.phrases import phrase, say
from gunbai.press.pdf.document import Bookmark
from gunbai.press.rulesheet import blocks
from gunbai.press.rulesheet.blocks import Block
from gunbai.press.rulesheet.column_widths import Need, column_widths
from gunbai.press.rulesheet.figures import FILE_ICON
from gunbai.press.rulesheet.strips import Flow, Spread, Strip, arranged, flattened, stacked
from gunbai.text.block import ALIGN, TextStyle, set_lines, text_widths
from gunbai.text.faults import OVERFLOW, text_faults
from gunbai.text.markup import Span

GREY = Color(0.38, 0.36, 0.33)
_HAIRLINE = Color(0.8, 0.78, 0.74)
_GUTTER = 6 * MM
_PADDING = 2.5 * MM
_CELL_PADDING = (1.4 * MM, 0.9 * MM)
_WIDEST_KEPT = 60 * MM  # a wider picture in a table gives way to the text beside it
_HEADING_SIZES = {1: 2.4, 2: 1.5}  # times the text's size
_SHORT_PARAGRAPH = 5  # lines, which are never parted
_LINE_STEPS = 25
_TOO_WIDE = phrase("a word is wider than its column. Part it, or use fewer columns.")


class Composer(NamedTuple):
    """Sets blocks in one style. A heading or a cell is set by a copy in another."""

    typesetter: Typesetter
    place: Place  # the template
    style: TextStyle
    accent: str
    tallest_picture: float

    def flow(self, content: list[Block], width: float) -> list[Flow]:
        return [item for block in content for item in self._block(block, max(width, 1))]

    def strip(self, content: list[Block], width: float) -> Strip:
        return stacked(flattened(self.flow(content, width)))

    def lines(self, spans: list[Span], width: float) -> list[Strip]:
        """A strip for each line, or an empty one with the reason why none can be set."""
        try:
            lines = list(set_lines(spans, self.style, width, self.typesetter.fonts, self._icon))
        except ValueError as error:
            return [Strip((), 0, faults=_quoting(spans, [Fault(self.place, str(error))]))]
        spend(_LINE_STEPS * len(lines))
        return [
            Strip(
                each.marks, each.ink.height, faults=_quoting(spans, text_faults(each, self.place))
            )
            for each in lines
        ]

    def styled(self, style: TextStyle) -> "Composer":
        return self._replace(style=style)

    def _icon(self, name: str, box: Box, color: Color) -> Marks:
        if name.startswith(FILE_ICON):
            return self.typesetter.image(unquote(name.removeprefix(FILE_ICON)), self.place, box)
        return self.typesetter.icons.marks(name, box, color)

    def _block(self, block: Block, width: float) -> list[Flow]:  # noqa: C901 (one case a kind)
        match block:
            case blocks.Text(spans):
                return [*self._paragraph(spans, width)]
            case blocks.Heading():
                return [self._heading(block, width)]
            case blocks.Listing():
                return [*self._listing(block, width)]
            case blocks.Table():
                return [*self._table(block, width)]
            case blocks.FigureRow(row):
                return [self._pictures(row, width)]
            case blocks.Panel(content):
                return [self._panel(content, width)]
            case blocks.Together(content):
                return [self.strip(content, width)]
            case blocks.Beside():
                return [self._beside(block, width)]
            case blocks.Columns(content, across):
                step = (width + _GUTTER) / across
                strips = flattened(self.flow(content, step - _GUTTER))
                return [Spread(strips, across, step)] if strips and across > 1 else [*strips]
            case blocks.Resized(content, size):
                return self.styled(self.style._replace(size=size)).flow(content, width)
            case blocks.Divider():
                return [Strip((_rule(0, width, _HAIRLINE),), 0, self._gap, self._gap)]
            case blocks.PageBreak():
                return [block]
        assert_never(block)

    @property
    def _gap(self) -> float:
        return self.style.size * 0.75

    def _paragraph(self, spans: list[Span], width: float) -> Iterator[Strip]:
        lines = self.lines(spans, width)
        leading = (self.style.line_height - 1.15) * self.style.size
        last = len(lines) - 1
        for index, each in enumerate(lines):
            keep = index < last and (last < _SHORT_PARAGRAPH or index in (0, last - 1))
            yield each._replace(below=leading if index < last else self._gap, keep=keep)

    def _heading(self, heading: blocks.Heading, width: float) -> Strip:
        size = self.style.size * _HEADING_SIZES.get(heading.level, 1.06)
        major = heading.level in _HEADING_SIZES
        color = parse_color(self.accent) if major else self.style.color
        small = self.styled(self.style._replace(font="sans", size=7, color=GREY, align="right"))
        aside_width = min(small._width(heading.aside)[1], width / 2)
        aside = stacked([*small._paragraph(heading.aside, aside_width)] if heading.aside else [])
        large = self.styled(self.style._replace(size=size, bold=True, color=color))
        room = width - aside_width - (2 * MM if heading.aside else 0)
        title = stacked([*large._paragraph(heading.spans, room)])
        strip = arranged([(title, 0, 0), (aside, width - aside_width, (size - 7) * ASCENT)])
        if not major:
            return strip._replace(above=size * 0.95, below=size * 0.3, keep=True)
        height = strip.height + size * 0.2
        marks = (*strip.marks, _rule(height, width, color, 0.8))
        bookmarks = (Bookmark(_words(heading.spans)),)
        return Strip(marks, height, size * 1.15, size * 0.55, True, bookmarks, faults=strip.faults)

    def _listing(self, listing: blocks.Listing, width: float) -> Iterator[Strip]:
        indent = self.style.size * (1.1 if listing.first is None else 1.7)
        signs = self.styled(self.style._replace(bold=True, color=parse_color(self.accent)))
        for number, item in enumerate(listing.items, listing.first or 0):
            sign = "•" if listing.first is None else f"{number}."
            strips = flattened(self.flow(item, width - indent))
            for index, strip in enumerate(strips):
                marks = () if index else signs.lines([Span("text", sign)], width)[0].marks
                strip = strip._replace(marks=(*marks, Placed(strip.marks, shift(indent, 0))))
                between = index == len(strips) - 1 and item is not listing.items[-1]
                yield strip._replace(below=self._gap * 0.6) if between else strip

    def _pictures(self, row: list[blocks.Figure], width: float) -> Strip:
        natural = _row_width(row)
        tallest = max(picture.size.height for picture in row)
        scale = min(width / natural, self.tallest_picture / tallest, 1)
        x = (width - natural * scale) * ALIGN[self.style.align]
        marks = []
        for picture in row:
            marks.append(Placed(picture.marks, shift(x, 0, scale)))
            x += (picture.size.width + _PADDING) * scale
        return Strip(tuple(marks), tallest * scale, self._gap * 0.6, self._gap)

    def _panel(self, content: list[Block], width: float) -> Strip:
        inside = arranged([(self.strip(content, width - 2 * _PADDING), _PADDING, _PADDING)])
        height = inside.height + _PADDING
        outline = rectangle(Box(0, 0, width, height), 1.5 * MM)
        ground = Shape(outline, self._tint(0.96), _HAIRLINE)
        marks = (ground, *inside.marks)
        return inside._replace(marks=marks, height=height, above=self._gap, below=self._gap)

    def _beside(self, beside: blocks.Beside, width: float) -> Strip:
        room = min(beside.picture.size.width, width * 0.65)
        words = self.strip(beside.blocks, width - room - _GUTTER)
        both = arranged([(words, 0, 0), (self._pictures([beside.picture], room), width - room, 0)])
        return both._replace(above=words.above, below=self._gap)

    def _table(self, table: blocks.Table, width: float) -> Iterator[Strip]:
        bold = self.styled(self.style._replace(bold=True))
        rows = [(bold, table.head or []), *((self, row) for row in table.body)]
        needs = [[composer._cell_width(cell) for cell in row] for composer, row in rows if row]
        widths = column_widths(needs, width)
        head = None
        if table.head:
            head = bold._row(table.head, widths, table.aligns)
            ground = Shape(rectangle(Box(0, 0, width, head.height)), self._tint(0.88))
            head = head._replace(marks=(ground, *head.marks), above=self._gap, keep=True)
            yield head
        for row in table.body:
            below = self._gap if row is table.body[-1] else 0
            keep = row is table.body[0] and not below  # one row alone would look lost
            yield self._row(row, widths, table.aligns)._replace(head=head, below=below, keep=keep)

    def _row(self, row: list[list[Block]], widths: list[float], aligns: list[str]) -> Strip:
        across, down = _CELL_PADDING
        cells = [
            self.styled(self.style._replace(align=align)).strip(cell, width - 2 * across)
            for cell, width, align in zip(row, widths, aligns, strict=True)
        ]
        height = max(cell.height for cell in cells) + 2 * down
        strip = arranged(
            (cell, sum(widths[:n]) + across, (height - cell.height) / 2)
            for n, cell in enumerate(cells)
        )
        marks = (*strip.marks, _rule(height, sum(widths), _HAIRLINE))
        return Strip(marks, height, faults=strip.faults)

    def _cell_width(self, cell: list[Block]) -> Need:
        widths = [(0.0, 0.0)]
        for block in cell:
            if isinstance(block, blocks.Text):
                widths.append(self._width(block.spans))
            elif isinstance(block, blocks.FigureRow):
                widths.append((min(_row_width(block.row), _WIDEST_KEPT), _row_width(block.row)))
        least, most = (max(each) + 2 * _CELL_PADDING[0] for each in zip(*widths, strict=True))
        return Need(least, most)

    def _width(self, spans: list[Span]) -> tuple[float, float]:
        return text_widths(spans, self.style, self.typesetter.fonts)

    def _tint(self, paleness: float) -> Color | None:
        return (
            None if self.typesetter.ink_saver else parse_color(mix(self.accent, "white", paleness))
        )


def _quoting(spans: list[Span], faults: Iterable[Fault]) -> tuple[Fault, ...]:
    """`faults` with the words that they are about, since a template's output has no lines."""
    quoted = []
    for fault in faults:
        problem = say(_TOO_WIDE) if fault.check == OVERFLOW else fault.message
        message = say('in "{words}": {problem}', words=excerpt(_words(spans)), problem=problem)
        quoted.append(fault._replace(message=message))
    return tuple(quoted)


def _words(spans: list[Span]) -> str:
    return "".join(span.text for span in spans if span.kind != "icon")


def _row_width(row: list[blocks.Figure]) -> float:
    return sum(picture.size.width + _PADDING for picture in row) - _PADDING


def _rule(y: float, width: float, color: Color, weight: float = 0.4) -> Shape:
    return Shape(line((0, y), (width, y)), None, color, weight)
