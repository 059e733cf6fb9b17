"""A play mat, tiled over as few sheets as will hold it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gunbai.cardset.components import Mat
from gunbai.graphics.colors import BLACK, WHITE
from gunbai.graphics.cuts import cut_outline
from gunbai.graphics.geometry import IDENTITY, Box, Transform, line, polygon, rectangle, shift, turn
from gunbai.graphics.marks import Mark, Marks, Placed, Shape, Shared, bounds
from gunbai.graphics.units import MM, Size
from gunbai.inputs.faults import Fault, Place, excerpt, refusal
from gunbai.layout.deck import Deck, SetCard
from gunbai.layout.drawing import Drawing
from gunbai.phrases import say, system_language
from gunbai.press.grid import PRINTER_MARGIN
from gunbai.press.guides import STRIP, ruler
from gunbai.press.pdf.document import Page
from gunbai.text.block import TextStyle
from gunbai.text.markup import as_typed

_MAX_SHEETS = 200
_OVERLAP = 1.5 * MM  # printed past each join, so that a cut a little off leaves no white line
_JOIN_MARK = 2.2 * MM
_CAPTIONS = {
    "en": "50 mm / 2 in. {title}, {number} of {count}. Cut on the dashed line; match the diamonds.",
    "ja": "50mm／2インチ。{title}　{number}／{count}枚目。破線で切り、ひし形を合わせて貼る。",
}


class Tiling(NamedTuple):
    page: Size
    columns: int
    rows: int


def fewest_sheets(mat: Size, paper: Size) -> Tiling:
    def along(length: float, side: float) -> int:
        return math.ceil(length / max(side - 2 * PRINTER_MARGIN, MM) - 1e-6)

    tilings = [Tiling(page, *map(along, mat, page)) for page in (paper, paper.turned())]
    return min(tilings, key=lambda tiling: tiling.columns * tiling.rows)


def draw_mat(mat: Mat, deck: Deck) -> tuple[Size, Drawing]:
    layout = deck.typesetter.layout(mat.layout, mat.place)
    if layout.size is None:
        message = say('a mat needs a size. Add a line such as "size: 264x364".')
        raise refusal(Place(layout.path), message)
    return layout.size, deck.typesetter.art(layout, {}, layout.size)


def mat_pages(mat: Mat, deck: Deck, paper: Size) -> tuple[list[Page], tuple[Fault, ...]]:
    size, drawing = draw_mat(mat, deck)
    _check_sheets(size, 1, paper, mat.place)
    return _tiled(drawing.marks, size, deck, paper), tuple(drawing.faults)


def board_pages(deck: Deck, copies: Sequence[SetCard], paper: Size, backs: bool) -> list[Page]:
    """Cards that are larger than the paper, each side tiled as a mat is."""
    sides = [copy.front.marks for copy in copies]
    sides += [copy.back.marks for copy in copies if backs and copy.back.marks]
    _check_sheets(deck.size, len(sides), paper, deck.setting_place("size"))
    edge = Shape(cut_outline(deck.cut, deck.size), None, BLACK, 0.4)
    return [page for side in sides for page in _tiled((*side, edge), deck.size, deck, paper)]


def _check_sheets(size: Size, copies: int, paper: Size, place: Place) -> None:
    tiling = fewest_sheets(size, paper)
    if copies * tiling.columns * tiling.rows > _MAX_SHEETS:
        message = say(
            "the mat would take more than {limit} sheets. Use larger paper.", limit=_MAX_SHEETS
        )
        raise refusal(place, message)


def _tiled(marks: Marks, size: Size, deck: Deck, paper: Size) -> list[Page]:
    """Row by row from the top left."""
    tiling = fewest_sheets(size, paper)
    count = tiling.columns * tiling.rows
    tile = Size(size.width / tiling.columns, size.height / tiling.rows)
    mat = (*marks, *_joins(tile, tiling))
    spot = Box((tiling.page.width - tile.width) / 2, (tiling.page.height - tile.height) / 2, *tile)
    printable = Box(0, 0, *tiling.page).grown(-PRINTER_MARGIN)
    window = spot.grown(_OVERLAP).overlap(printable)
    pages = []
    for index in range(count):
        row, column = divmod(index, tiling.columns)
        moved = Placed(mat, shift(spot.x - column * tile.width, spot.y - row * tile.height))
        shown = Placed(_seen((moved,), IDENTITY, window), clip=rectangle(window))
        footer = _footer(deck, tiling.page, spot, index + 1, count)
        pages.append(Page(tiling.page, (shown, *footer)))
    return pages


def _seen(marks: Marks, transform: Transform, window: Box) -> Marks:
    """`marks` without those that lie outside `window`, whose text a viewer would still find."""
    seen: list[Mark] = []
    for mark in marks:
        box = transform.box(bounds(mark))
        if not min(window.grown(0.1).overlap(box.grown(0.1))[2:]):
            continue
        if window.holds(box) or not isinstance(mark, Placed | Shared):
            seen.append(mark)
        elif isinstance(mark, Shared):
            seen += _seen(mark.marks, transform, window)
        else:
            inner = _seen(mark.marks, mark.transform.then(transform), window)
            seen.append(mark._replace(marks=inner))
    return tuple(seen)


def _joins(tile: Size, tiling: Tiling) -> Iterator[Mark]:
    """Along each join, a dashed line and two diamonds whose halves must meet."""
    for row in range(tiling.rows):
        for column in range(tiling.columns):
            box = Box(column * tile.width, row * tile.height, *tile)
            ends = [(box.right, box.y)] * (row > 0) + [(box.x, box.bottom)] * (column > 0)
            for end in ends:
                yield Shape(line((box.x, box.y), end), None, BLACK, 0.4, dash=(3, 3))
                for share in (0.125, 0.875):
                    x, y = box.x + (end[0] - box.x) * share, box.y + (end[1] - box.y) * share
                    size = _JOIN_MARK
                    diamond = polygon((x, y - size), (x + size, y), (x, y + size), (x - size, y))
                    yield Shape(diamond, BLACK, WHITE, 0.6)


def _footer(deck: Deck, page: Size, spot: Box, number: int, count: int) -> Marks:
    """The ruler and a caption, in whichever margin has room for them."""
    if spot.y >= PRINTER_MARGIN + STRIP + _OVERLAP:
        length, transform = page.width, shift(0, page.height - PRINTER_MARGIN - STRIP)
    elif spot.x >= PRINTER_MARGIN + STRIP + _OVERLAP:
        length, transform = page.height, turn(90, 0, 0).then(shift(PRINTER_MARGIN + STRIP, 0))
    else:
        return ()
    title = as_typed(excerpt(deck.typesetter.plain_title, 16))
    caption = _CAPTIONS.get((deck.language or system_language())[:2], _CAPTIONS["en"])
    box = Box(66 * MM, 0, max(length - 74 * MM, 1), STRIP)
    words = deck.typesetter.text(
        caption.format(title=title, number=number, count=count) if count > 1 else title,
        TextStyle(size=7, min_size=5, valign="middle"),
        box,
    )
    return (Placed((*ruler(10 * MM), *(words.marks if words.fits else ())), transform),)
