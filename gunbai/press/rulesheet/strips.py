"""Strips, the pieces that a page or column break cannot part, and how they fill pages."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gunbai.graphics.geometry import shift
from gunbai.graphics.marks import Mark, Marks, Placed
from gunbai.inputs.faults import Fault
from gunbai.press.pdf.document import Bookmark
from gunbai.press.rulesheet.blocks import PageBreak


class Strip(NamedTuple):
    marks: Marks
    height: float
    above: float = 0  # the larger of this and the last strip's `below` lies between them
    below: float = 0
    keep: bool = False  # with the next strip
    bookmarks: tuple[Bookmark, ...] = ()
    head: "Strip | None" = None  # a table's head, to repeat if this row comes first
    faults: tuple[Fault, ...] = ()  # about what could not be printed in it


class Spread(NamedTuple):
    """Strips that flow down each of several columns, `step` apart."""

    strips: list[Strip]
    across: int
    step: float


Flow = Strip | Spread | PageBreak


def stacked(strips: Sequence[Strip]) -> Strip:
    if not strips:
        return Strip((), 0)
    places, y = [], 0.0
    for index, strip in enumerate(strips):
        y += max(strips[index - 1].below, strip.above) if index else 0
        places.append((strip, 0.0, y))
        y += strip.height
    first, last = strips[0], strips[-1]
    return arranged(places)._replace(above=first.above, below=last.below, keep=last.keep)


def arranged(places: Iterable[tuple[Strip, float, float]]) -> Strip:
    """One strip of several, each at its own x and y."""
    marks: list[Mark] = []
    bookmarks: list[Bookmark] = []
    faults: list[Fault] = []
    height = 0.0
    for strip, x, y in places:
        faults += strip.faults
        marks += [Placed(strip.marks, shift(x, y))] if strip.marks else []
        bookmarks += [bookmark._replace(y=bookmark.y + y) for bookmark in strip.bookmarks]
        height = max(height, y + strip.height)
    return Strip(tuple(marks), height, bookmarks=tuple(bookmarks), faults=tuple(faults))


def flattened(flow: Iterable[Flow]) -> list[Strip]:
    """`flow` for a place where there can be no page break."""
    kept = (item for item in flow if not isinstance(item, PageBreak))
    return [item if isinstance(item, Strip) else _balanced(item) for item in kept]


def paginate(flow: Iterable[Flow], height: float) -> list[Strip]:
    """A strip for each page. One is too tall only if it holds a strip that no page could."""
    pages: list[list[Strip]] = [[]]
    for item in flow:
        if isinstance(item, PageBreak):
            pages.append([])
            continue
        rest = item if isinstance(item, Spread) else Spread([item], 1, 0)
        while rest.strips:
            rest = _fill(pages, rest, height)
    return [stacked(page) for page in pages if page]


def _fill(pages: list[list[Strip]], spread: Spread, height: float) -> Spread:
    """Put as much of `spread` on the last page as fits, turn the page if need be, give the rest."""
    page = pages[-1]
    room = height - stacked([*page, spread.strips[0]._replace(height=0)]).height
    columns, rest = _columns(spread, room)
    if not columns and all(strip.keep for strip in page):  # a new page would be no better
        columns, rest = _columns(spread, room, must=True)
    if not rest:
        page.append(spread.strips[0] if spread.across == 1 else _balanced(spread, room))
    elif columns:
        taken = spread.strips[: len(spread.strips) - len(rest)]
        page.append(_balanced(spread._replace(strips=taken), room))
        pages.append([])
    else:
        carried: list[Strip] = []
        while page and page[-1].keep:
            carried.insert(0, page.pop())
        head = (carried or rest)[0].head
        pages.append([head, *carried] if head else carried)
    return spread._replace(strips=rest)


def _columns(spread: Spread, height: float, must: bool = False) -> tuple[list[Strip], list[Strip]]:
    """The columns that `spread` fills at `height`, and the strips that are left over."""
    columns: list[Strip] = []
    rest = spread.strips
    while rest and len(columns) < spread.across:
        head = [rest[0].head] if rest[0].head and columns else []
        count = _fitting(rest, height - sum(strip.height for strip in head)) or int(must)
        if not count:
            break
        columns.append(stacked([*head, *rest[:count]]))
        rest = rest[count:]
    return columns, rest


def _fitting(strips: Sequence[Strip], height: float) -> int:
    count, y = 0, 0.0
    for index, strip in enumerate(strips):
        y += strip.height + (max(strips[index - 1].below, strip.above) if index else 0)
        if y > height + 1e-6:
            break
        if not strip.keep or index == len(strips) - 1:
            count = index + 1
    return count


def _balanced(spread: Spread, room: float = 0) -> Strip:
    """The whole of `spread`, in columns as short as they can be."""
    low, high = 0.0, stacked(spread.strips).height
    while high - low > 0.01:
        middle = (low + high) / 2
        low, high = (middle, high) if _columns(spread, middle)[1] else (low, middle)
    columns = _columns(spread, high)[0]
    if room and high > room + 0.01:  # only by parting strips that asked to be kept together
        columns = _columns(spread, room, must=True)[0]
    strip = arranged((column, n * spread.step, 0) for n, column in enumerate(columns))
    return strip._replace(above=spread.strips[0].above, below=max(c.below for c in columns))
