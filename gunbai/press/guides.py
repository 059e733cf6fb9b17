"""What a sheet carries besides cards: cut marks, a fold line, a ruler and a caption."""

from gunbai.graphics.colors import BLACK, WHITE, Color
from gunbai.graphics.geometry import Box, Outline, line, rectangle, shift, turn
from gunbai.graphics.marks import Marks, Placed, Shape, Shared
from gunbai.graphics.units import INCH, MM, Size
from gunbai.inputs.faults import excerpt
from gunbai.layout.typesetter import Typesetter
from gunbai.press.grid import PRINTER_MARGIN, Grid
from gunbai.text.block import TextStyle
from gunbai.text.markup import as_typed

_MARK = 8 * MM
STRIP = 3.4 * MM  # the height of the ruler and the words beside it
_GREY = Color(0.55, 0.55, 0.55)
_WORDS = {
    "en": ("50 mm / 2 in. Print at 100% (actual size).", "{title}, sheet {number} of {count}"),
    "ja": ("50mm／2インチ。実際のサイズで印刷。", "{title}　{number}／{count}枚目"),
}


def cut_marks(paper: Size, grid: Grid, folded: bool) -> Shared:
    """Lines in the margins, edged with white so that they show on a dark bleed."""
    area, room = grid.area, Box(0, 0, *paper).grown(-PRINTER_MARGIN)
    lines: list[Outline] = []
    for column in range(grid.columns + 1):
        x = grid.box((column, 0)).x
        lines.append(line((x, max(area.y - _MARK, room.y)), (x, area.y)))
        lines.append(line((x, area.bottom), (x, min(area.bottom + _MARK, room.bottom))))
    for row in range(grid.rows + 1):
        y, right = grid.box((0, row)).y, paper.width / 2 if folded else room.right
        lines.append(line((max(area.x - _MARK, room.x), y), (area.x, y)))
        lines.append(line((area.right, y), (min(area.right + _MARK, right), y)))
    outline = tuple(segment for each in lines for segment in each)
    marks = [Shape(outline, None, WHITE, 1.2), Shape(outline, None, BLACK, 0.4)]
    if folded:
        fold = line((paper.width / 2, room.y), (paper.width / 2, room.bottom))
        marks.append(Shape(fold, None, BLACK, 0.5, dash=(4, 3)))
    return Shared(tuple(marks))


def corner_ticks(card: Size) -> Shared:
    """Guides that are still there once the margins are cut off. Every card gets the same."""
    arm = 1.2 * MM
    outline: Outline = ()
    for x, y in Box(0, 0, *card).corners:
        outline += line((x + (-arm if x else arm), y), (x, y), (x, y + (-arm if y else arm)))
    return Shared((Shape(outline, None, _GREY, 0.4),))


class Footer:
    """The ruler and the caption, along whichever margin is wider, between the cut marks."""

    def __init__(self, typesetter: Typesetter, paper: Size, grid: Grid, folded: bool) -> None:
        self._typesetter = typesetter
        hint, self._caption = _WORDS.get(typesetter.language[:2], _WORDS["en"])
        if folded or grid.y >= grid.x:
            length, start = paper.width, grid.x
            self._transform = shift(0, paper.height - PRINTER_MARGIN - STRIP)
        else:
            length, start = paper.height, grid.y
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
