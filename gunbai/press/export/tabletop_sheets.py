"""Tabletop Simulator: which cards make a pile, and the sheets of pictures that hold them."""

import math
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Box, rectangle
from gunbai.graphics.marks import Marks, Shape
from gunbai.graphics.units import INCH, Size
from gunbai.press.export.catalogue import Catalogue, Item
from gunbai.press.export.render import Job
from gunbai.press.export.worker import Png
from gunbai.press.raster import card_page, in_pixels

_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_SLOTS = _COLUMNS[-1] * _ROWS[-1]
_LARGEST = 4096  # pixels
_FINEST_DPI = 300
_PLAIN_BACK = Color(0.17, 0.2, 0.25)

Faces = tuple[int, int | None]  # a front and a back in the catalogue
Grid = tuple[int, int]  # columns and rows


class Pile(NamedTuple):
    name: str
    cards: Catalogue
    items: list[Item]


class Sheet(NamedTuple):
    number: int
    cards: Catalogue
    slots: Sequence[Faces]

    @property
    def has_own_backs(self) -> bool:
        return len({back for _, back in self.slots}) > 1

    @property
    def grid(self) -> Grid:
        return _finest_grid(len(self.slots), self.cards.size)

    @property
    def images(self) -> tuple[str, str]:
        """The names of the fronts' picture and of the backs'."""
        fronts = f"sheet-{self.number}"
        if self.has_own_backs:
            return fronts, f"{fronts}-backs"
        back = self.slots[0][1]
        parts = (self.cards.component, "back", "plain" if back is None else str(back + 1))
        return fronts, "-".join(filter(None, parts))


def piles_of(cards: Catalogue, title: str) -> list[Pile]:
    """A pile for each back that different cards share, and one for those with a back of their own.

    A back that shows its card's name or a quiz's answer does not part one deck from another.
    """
    title = f"{title}: {cards.component}" if cards.component else title
    by_back: dict[int | None, list[Item]] = {}
    for item in cards.items:
        by_back.setdefault(item.back, []).append(item)
    piles, own_backs = [], []
    for back, items in by_back.items():
        if back is not None and len({item.name for item in items}) == 1:
            own_backs += items
        else:
            words = "" if back is None or len(by_back) == 1 else cards.backs[back].name
            piles.append(Pile(f"{title}: {words}" if words else title, cards, items))
    return [*piles, Pile(title, cards, own_backs)] if own_backs else piles


def deal_sheets(piles: Sequence[Pile]) -> list[list[Sheet]]:
    """For each pile as few as will do, evenly filled: the fewer cards on one, the sharper."""
    numbers = count(1)
    sheets = []
    for pile in piles:
        slots = list(dict.fromkeys((item.front, item.back) for item in pile.items))
        each = math.ceil(len(slots) / math.ceil(len(slots) / _SLOTS))
        starts = range(0, len(slots), each)
        sheets.append([Sheet(next(numbers), pile.cards, slots[at : at + each]) for at in starts])
    return sheets


def sheet_jobs(sheet: Sheet, draft: Path) -> Iterator[Job]:
    cards, size = sheet.cards, sheet.cards.size
    plain = (Shape(rectangle(Box(0, 0, *size)), _PLAIN_BACK),)
    fronts = [cards.fronts[front].marks for front, _ in sheet.slots]
    backs: list[Marks] = [plain if b is None else cards.backs[b].marks for _, b in sheet.slots]

    def job(name: str, sides: Sequence[Marks], grid: Grid) -> Job:
        dpi = _dpi(grid, size)
        file = Png(draft / f"{name}.png", in_pixels(size, dpi), dpi, len(sides), grid)
        return Job(file, [card_page(marks, size) for marks in sides])

    front_name, back_name = sheet.images
    yield job(front_name, fronts, sheet.grid)
    if sheet.has_own_backs:
        yield job(back_name, backs, sheet.grid)
    else:
        yield job(back_name, backs[:1], (1, 1))


def _finest_grid(slots: int, card: Size) -> Grid:
    grids = [(columns, rows) for columns in _COLUMNS for rows in _ROWS if columns * rows >= slots]
    return max(grids, key=lambda grid: (_dpi(grid, card), -math.prod(grid)))


def _dpi(grid: Grid, card: Size) -> float:
    per_point = (_LARGEST // cells / length for cells, length in zip(grid, card, strict=True))
    return min(_FINEST_DPI, min(per_point) * INCH)
