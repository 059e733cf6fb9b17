"""What a sheet carries besides cards: cut marks, a fold line, a ruler and a caption."""

from collections.abc import Sequence

from gunbai.graphics.colors import BLACK, WHITE, Color
from gunbai.graphics.cuts import hexagon
from gunbai.graphics.geometry import Box, Outline, ellipse, line, polygon, rectangle, shift, turn
from gunbai.graphics.marks import Marks, Placed, Shape, Shared
from gunbai.graphics.units import INCH, MM, Size
from gunbai.inputs.faults import excerpt
from gunbai.layout.typesetter import Typesetter
from gunbai.phrases import system_language
from gunbai.press.grid import PRINTER_MARGIN, SHORTEST_MARK, Grid, Slot
from gunbai.text.block import TextStyle
from gunbai.text.markup import as_typed

_MARK = 8 * MM
_TICK = 1.2 * MM
STRIP = 3.4 * MM  # the height of the ruler and the words beside it
_GREY = Color(0.55, 0.55, 0.55)
_WORDS = {
    "en": ("50 mm / 2 in. Print at 100% (actual size).", "{title}, sheet {number} of {count}"),
    "ja": ("50mm／2インチ。実際のサイズで印刷。", "{title}　{number}／{count}枚目"),
}


def margin_marks(paper: Size, grid: Grid, folded: bool) -> Marks:
    """The fold, and both ends of each straight cut, edged with white to show on a dark bleed."""
    room = Box(0, 0, *paper).grown(-PRINTER_MARGIN)
    marks: Marks = ()
    if grid.piece.cut == "rect":
        reach = room._replace(width=paper.width / 2 - room.x) if folded else room
        ends = _cut_ends(grid, reach)
        marks = (Shape(ends, None, WHITE, 1.2), Shape(ends, None, BLACK, 0.4))
    if folded:
        fold = line((paper.width / 2, room.y), (paper.width / 2, room.bottom))
        marks += (Shape(fold, None, BLACK, 0.5, dash=(4, 3)),)
    return marks


def cut_guides(grid: Grid, slots: Sequence[Slot]) -> Marks:
    """Lines to cut a shape along, or corners that are still there once the margins are cut off."""
    guides = (_guide(grid, grid.box(slot)) for slot in slots)
    return (Shape(tuple(segment for guide in guides for segment in guide), None, _GREY, 0.4),)


def _guide(grid: Grid, box: Box) -> Outline:
    if grid.piece.cut == "round":
        return ellipse(box)
    if grid.piece.cut == "hex":
        return polygon(*hexagon(box.centre, grid.cell, 0))
    # With room between the cards the ticks point away from the card, and none is left on it.
    arm = -_TICK if grid.piece.gap >= _TICK else _TICK
    outline: Outline = ()
    for x, y in box.corners:
        across, down = (arm if x == box.x else -arm), (arm if y == box.y else -arm)
        outline += line((x + across, y), (x, y), (x, y + down))
    return outline


def _cut_ends(grid: Grid, reach: Box) -> Outline:
    """Where a margin is too narrow for a mark, it runs on along the cut."""

    def ends(start: float, end: float, low: float, high: float) -> list[tuple[float, float]]:
        first, last = max(start - _MARK, low), min(end + _MARK, high)
        return [(first, max(start, first + SHORTEST_MARK)), (min(end, last - SHORTEST_MARK), last)]

    area, boxes = grid.area, [grid.box(slot) for slot in grid.slots]
    lines: list[Outline] = []
    for x in sorted({round(x, 4) for box in boxes for x in (box.x, box.right)}):
        lines += [line((x, a), (x, b)) for a, b in ends(area.y, area.bottom, reach.y, reach.bottom)]
    for y in sorted({round(y, 4) for box in boxes for y in (box.y, box.bottom)}):
        lines += [line((a, y), (b, y)) for a, b in ends(area.x, area.right, reach.x, reach.right)]
    return tuple(segment for each in lines for segment in each)


class Footer:
    """The ruler and the caption, along whichever margin is wider, between the cut marks."""

    def __init__(self, typesetter: Typesetter, paper: Size, grid: Grid, folded: bool) -> None:
        self._typesetter = typesetter
        language = typesetter.language or system_language()
        hint, self._caption = _WORDS.get(language[:2], _WORDS["en"])
        if folded or grid.area.y >= grid.area.x:
            length, start = paper.width, grid.area.x
            self._transform = shift(0, paper.height - PRINTER_MARGIN - STRIP)
        else:
            length, start = paper.height, grid.area.y
            self._transform = turn(90, 0, 0).then(shift(PRINTER_MARGIN + STRIP, 0))
        start = start if length - 2 * start >= 170 * MM else PRINTER_MARGIN
        third = (length - 2 * start) / 3
        scale, words, self._caption_box = (
            Box(start + n * third + 3 * MM, 0, max(third - 6 * MM, 1), STRIP) for n in range(3)
        )
        if folded:  # the fold runs through the middle, so the words share the half behind it
            half = (length / 2 - PRINTER_MARGIN) / 2
            words, self._caption_box = (
                Box(length / 2 + n * half + 2 * MM, 0, half - 2 * MM, STRIP) for n in range(2)
            )
        self._is_roomy = scale.width >= 2 * INCH
        fixed = ruler(scale.x) + (self._words(hint, words) if self._is_roomy else ())
        self._fixed = Shared(fixed)

    def marks(self, number: int, count: int) -> Placed:
        title = as_typed(excerpt(self._typesetter.plain_title, 16))
        caption = self._caption.format(title=title, number=number, count=count)
        words = self._words(caption, self._caption_box) if self._is_roomy else ()
        return Placed((self._fixed, *words), self._transform)

    def _words(self, text: str, box: Box) -> Marks:
        words = self._typesetter.text(text, TextStyle(size=7, min_size=5, valign="middle"), box)
        return (Shape(rectangle(words.ink), WHITE), *words.marks)


def ruler(x: float) -> Marks:
    """Millimetres above the line and eighths of an inch below it."""
    y = STRIP * 0.58
    outline = line((x, y), (x + 2 * INCH, y))
    for n in range(51):
        height = y * (1 if n % 10 == 0 else 0.7 if n % 5 == 0 else 0.4)
        outline += line((x + n * MM, y), (x + n * MM, y - height))
    for n in range(17):
        depth = (STRIP - y) * (1 if n % 8 == 0 else 0.7 if n % 4 == 0 else 0.4)
        outline += line((x + n * INCH / 8, y), (x + n * INCH / 8, y + depth))
    backing = Box(x - MM, 0, 2 * INCH + 2 * MM, STRIP)
    return (Shape(rectangle(backing), WHITE), Shape(outline, None, BLACK, 0.3))
