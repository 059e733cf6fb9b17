"""Tabletop Simulator: sheets of cards, and a saved object that deals them into decks."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from gunbai.graphics.colors import Color
from gunbai.graphics.geometry import Box, rectangle
from gunbai.graphics.marks import Marks, Shape
from gunbai.graphics.units import INCH, Size
from gunbai.press.export.catalogue import Catalogue, Item
from gunbai.press.export.folder import digest
from gunbai.press.export.images import json_bytes
from gunbai.press.export.render import Job, Progress, render
from gunbai.press.export.worker import Png
from gunbai.press.kit import counted
from gunbai.press.raster import card_page, in_pixels

_COLUMNS, _ROWS = range(2, 11), range(2, 8)
_SLOTS = _COLUMNS[-1] * _ROWS[-1]
_LARGEST = 4096  # pixels
_FINEST_DPI = 300
_DECKS_IN_A_ROW, _SPACING = 8, 4  # on the table, where a card is about 3 units high
_PLAIN_BACK = Color(0.17, 0.2, 0.25)

Faces = tuple[int, int | None]  # a front and a back in the catalogue


class Table(NamedTuple):
    title: str
    card: Size
    file_name: str  # of the saved object
    address: str  # what goes before an image's name


class _Pile(NamedTuple):
    name: str
    items: list[Item]


class _Sheet(NamedTuple):
    number: int
    slots: Sequence[Faces]

    @property
    def has_own_backs(self) -> bool:
        return len({back for _, back in self.slots}) > 1

    @property
    def images(self) -> tuple[str, str]:
        back = self.slots[0][1]
        shared = "back-plain" if back is None else f"back-{back + 1}"
        return (
            f"sheet-{self.number}",
            f"sheet-{self.number}-backs" if self.has_own_backs else shared,
        )


def write_tabletop(cards: Catalogue, table: Table, draft: Path, progress: Progress) -> str:
    """Returns a summary of what it wrote."""
    piles = _piles(cards, table.title)
    sheets = list(_sheets(piles))
    jobs = {job.file.path.stem: job for s in sheets for job in _jobs(s, cards, table.card, draft)}
    render(list(jobs.values()), progress)
    urls = {name: table.address + _stamped(job.file.path) for name, job in jobs.items()}

    custom = {sheet.number: _custom_deck(sheet, table.card, urls) for sheet in sheets}
    ids = {faces: s.number * 100 + slot for s in sheets for slot, faces in enumerate(s.slots)}
    objects = [_object(pile, place, ids, custom) for place, pile in enumerate(piles)]
    saved = {"SaveName": table.title, "ObjectStates": objects}
    (draft / table.file_name).write_bytes(json_bytes(saved))
    total = counted(sum(item.quantity for item in cards.items), "card")
    return f"{total} in {counted(len(piles), 'deck')}, on {counted(len(sheets), 'sheet')}"


def _piles(cards: Catalogue, title: str) -> list[_Pile]:
    """A deck for each back. Cards that each have a back to themselves, like a quiz, make one."""
    by_back: dict[int | None, list[Item]] = {}
    for item in cards.items:
        by_back.setdefault(item.back, []).append(item)
    piles, singles = [], []
    for back, items in by_back.items():
        if back is not None and sum(item.quantity for item in items) == 1:
            singles += items
        else:
            words = "" if back is None or len(by_back) == 1 else cards.backs[back].name
            piles.append(_Pile(f"{title}: {words}" if words else title, items))
    return [*piles, _Pile(title, singles)] if singles else piles


def _sheets(piles: Sequence[_Pile]) -> Iterator[_Sheet]:
    """As few as will do, evenly filled: the fewer cards a sheet holds, the sharper they are."""
    number = 0
    for pile in piles:
        slots = list(dict.fromkeys((item.front, item.back) for item in pile.items))
        each = math.ceil(len(slots) / math.ceil(len(slots) / _SLOTS))
        for start in range(0, len(slots), each):
            yield _Sheet(number := number + 1, slots[start : start + each])


def _grid(count: int, card: Size) -> tuple[tuple[int, int], float]:
    """The columns and rows that hold `count` cards at the finest resolution, and that dpi."""

    def dpi(grid: tuple[int, int]) -> float:
        cells = (_LARGEST // cells / length for cells, length in zip(grid, card, strict=True))
        return min(_FINEST_DPI, min(cells) * INCH)

    grids = [(columns, rows) for columns in _COLUMNS for rows in _ROWS if columns * rows >= count]
    best = max(grids, key=lambda grid: (dpi(grid), -math.prod(grid)))
    return best, dpi(best)


def _jobs(sheet: _Sheet, cards: Catalogue, card: Size, draft: Path) -> Iterator[Job]:
    plain = (Shape(rectangle(Box(0, 0, *card)), _PLAIN_BACK),)
    fronts = [cards.fronts[front].marks for front, _ in sheet.slots]
    backs: list[Marks] = [plain if b is None else cards.backs[b].marks for _, b in sheet.slots]
    grid, dpi = _grid(len(fronts), card)

    def job(name: str, sides: Sequence[Marks], grid: tuple[int, int], dpi: float) -> Job:
        file = Png(draft / f"{name}.png", in_pixels(card, dpi), dpi, len(sides), grid)
        return Job(file, [card_page(marks, card) for marks in sides])

    front_name, back_name = sheet.images
    yield job(front_name, fronts, grid, dpi)
    if sheet.has_own_backs:
        yield job(back_name, backs, grid, dpi)
    else:
        yield job(back_name, backs[:1], (1, 1), _grid(1, card)[1])


def _stamped(image: Path) -> str:
    """Name a file after its content, or Tabletop Simulator would show its cached old one."""
    return image.replace(image.with_stem(f"{image.stem}-{digest(image)[:8]}")).name


def _custom_deck(sheet: _Sheet, card: Size, urls: dict[str, str]) -> dict[str, Any]:
    (columns, rows), _ = _grid(len(sheet.slots), card)
    front, back = sheet.images
    return {
        "FaceURL": urls[front],
        "BackURL": urls[back],
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": True,  # or the last slot would be taken for the picture of a hidden card
        "UniqueBack": sheet.has_own_backs,
    }


def _object(
    pile: _Pile, place: int, ids: dict[Faces, int], custom: dict[int, dict[str, Any]]
) -> dict[str, Any]:
    row, column = divmod(place, _DECKS_IN_A_ROW)
    position = {"posX": column * _SPACING, "posY": 1, "posZ": -row * _SPACING}
    face_down = {"rotX": 0, "rotY": 180, "rotZ": 180}
    transform = position | face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    cards: list[dict[str, Any]] = []
    for item in pile.items:
        card_id = ids[item.front, item.back]
        card = {"Name": "Card", "Nickname": item.name, "Transform": transform, "CardID": card_id}
        sheet = {str(card_id // 100): custom[card_id // 100]}
        cards += [card | {"CustomDeck": sheet}] * item.quantity
    if len(cards) == 1:  # the game has no deck of one card
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": pile.name,
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
