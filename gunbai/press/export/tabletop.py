"""Tabletop Simulator: a saved object that deals sheets of cards into decks."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from gunbai.graphics.geometry import Box, shift
from gunbai.graphics.marks import Placed
from gunbai.graphics.units import CARD_SIZES, INCH, MM, Size
from gunbai.output import write_files
from gunbai.phrases import say
from gunbai.press.export.catalogue import Catalogue
from gunbai.press.export.folder import digest
from gunbai.press.export.images import json_bytes
from gunbai.press.export.render import Job, Progress, render
from gunbai.press.export.tabletop_sheets import Pile, Sheet, deal_sheets, piles_of, sheet_jobs
from gunbai.press.export.worker import Png
from gunbai.press.pdf.document import Page
from gunbai.press.raster import card_page

_DECKS_IN_A_ROW, _SPACING = 8, 4  # on the table, where a card of scale 1 is about 3 units high
_USUAL_HEIGHT = CARD_SIZES["poker"].height  # a card has this at scale 1, whatever its picture
_SHAPES = {"rect": 0, "hex": 3, "round": 4}  # a custom deck's `Type`
_THUMBNAIL = 256  # pixels

Json = dict[str, Any]


class SavedObject(NamedTuple):
    title: str
    file_stem: str
    address: str  # what goes before an image's name


def local_address(folder: PurePath) -> str:
    """As Tabletop Simulator writes it: on Windows the path as it is, with nothing encoded."""
    if folder.drive:
        return "file:///" + str(folder).rstrip("\\") + "\\"
    return f"file://{folder.as_posix().rstrip('/')}/"


def write_tabletop(
    components: Sequence[Catalogue], saved: SavedObject, draft: Path, progress: Progress
) -> str:
    """Returns a summary of what it wrote."""
    piles = [pile for cards in components for pile in piles_of(cards, saved.title)]
    sheets = deal_sheets(piles)
    every_sheet = [sheet for of_pile in sheets for sheet in of_pile]
    jobs = {job.file.path.stem: job for sheet in every_sheet for job in sheet_jobs(sheet, draft)}
    render([*jobs.values(), _thumbnail(components[0], draft / f"{saved.file_stem}.png")], progress)
    urls = {name: saved.address + _stamped(job.file.path) for name, job in jobs.items()}

    spacing = _SPACING * max(1, *(max(cards.size) / _USUAL_HEIGHT for cards in components))
    objects = [
        _object(pile, sheets[place], _transform(pile.cards.size, place, spacing), urls)
        for place, pile in enumerate(piles)
    ]
    content = json_bytes({"SaveName": saved.title, "ObjectStates": objects})
    write_files({draft / f"{saved.file_stem}.json": content})
    return say(
        "{cards:,} {cards:card|cards} in {decks} {decks:deck|decks}, "
        "on {sheets} {sheets:sheet|sheets}",
        cards=sum(item.quantity for pile in piles for item in pile.items),
        decks=len(piles),
        sheets=len(every_sheet),
    )


def _thumbnail(cards: Catalogue, path: Path) -> Job:
    """The picture in the list of saved objects: the first card, in a square."""
    square = Size(*[max(cards.size)] * 2)
    place = Box(0, 0, *square).fitted(*cards.size)
    card = Placed(card_page(cards.fronts[0].marks, cards.size).marks, shift(place.x, place.y))
    file = Png(path, (_THUMBNAIL, _THUMBNAIL), _THUMBNAIL / square.width * INCH)
    return Job(file, [Page(square, (card,))])


def _stamped(image: Path) -> str:
    """Name a file after its content, or Tabletop Simulator would show its cached old one."""
    return image.replace(image.with_stem(f"{image.stem}-{digest(image)[:8]}")).name


def _transform(card: Size, place: int, spacing: float) -> Json:
    row, column = divmod(place, _DECKS_IN_A_ROW)
    is_usual = abs(card.height - _USUAL_HEIGHT) < 1 * MM
    scale = 1 if is_usual else round(card.height / _USUAL_HEIGHT, 3)
    position = {"posX": round(column * spacing, 2), "posY": 1, "posZ": round(-row * spacing, 2)}
    face_down = {"rotX": 0, "rotY": 180, "rotZ": 180}
    return position | face_down | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}


def _object(pile: Pile, sheets: Sequence[Sheet], transform: Json, urls: Mapping[str, str]) -> Json:
    custom_decks = {str(sheet.number): _custom_deck(sheet, urls) for sheet in sheets}
    cards = [card | {"Transform": transform} for card in _cards(pile, sheets, custom_decks)]
    if len(cards) == 1:  # the game has no deck of one card
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": pile.name,
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": custom_decks,
        "ContainedObjects": cards,
    }


def _cards(pile: Pile, sheets: Sequence[Sheet], custom_decks: Json) -> Iterator[Json]:
    ids = {faces: s.number * 100 + slot for s in sheets for slot, faces in enumerate(s.slots)}
    for item in pile.items:
        card_id = ids[item.front, item.back]
        sheet = str(card_id // 100)
        card = {"Name": "Card", "Nickname": item.name, "CardID": card_id}
        yield from [card | {"CustomDeck": {sheet: custom_decks[sheet]}}] * item.quantity


def _custom_deck(sheet: Sheet, urls: Mapping[str, str]) -> Json:
    columns, rows = sheet.grid
    front, back = sheet.images
    return {
        "FaceURL": urls[front],
        "BackURL": urls[back],
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": True,  # or the last slot would be taken for the picture of a hidden card
        "UniqueBack": sheet.has_own_backs,
        "Type": _SHAPES[sheet.cards.cut],
    }
