"""A deck's distinct fronts and backs, and which of them each card has."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from gunbai.cardset.names import card_name
from gunbai.graphics.cuts import Cut
from gunbai.graphics.marks import Marks
from gunbai.graphics.units import Size
from gunbai.layout.decks import SetDeck
from gunbai.text.markup import plain_text

_LONGEST_STEM = 32  # characters: under 255 bytes in any encoding, and kind to Windows' long paths


class Side(NamedTuple):
    name: str
    marks: Marks


class Item(NamedTuple):
    name: str
    quantity: int
    front: int  # its place in the catalogue's fronts
    back: int | None


class Catalogue(NamedTuple):
    component: str  # empty for the game's main cards
    size: Size
    cut: Cut
    fronts: list[Side]
    backs: list[Side]
    items: list[Item]


def catalogue(set_deck: SetDeck) -> Catalogue:
    deck, cards = set_deck
    found = Catalogue(deck.name, deck.size, deck.cut, [], [], [])
    fronts: dict[Marks, int] = {}
    backs: dict[Marks, int] = {}
    column = deck.roles.title if deck.roles else ""
    for card, front, back, _ in cards:
        name = card_name(deck.game, card, deck.language, column)
        words = " ".join(plain_text(" ".join(text.text for text in back.texts)).split())
        found.items.append(
            Item(
                name,
                card.quantity,
                _listed(Side(name, front.marks), found.fronts, fronts),
                _listed(Side(words, back.marks), found.backs, backs) if back.marks else None,
            )
        )
    return found


def file_stems(sides: Sequence[Side]) -> list[str]:
    """The number keeps names apart whatever a system makes of case, and from Windows' CON."""
    digits = max(len(str(len(sides))), 3)
    return [f"{n:0{digits}}-{_slug(side.name)}".rstrip("-") for n, side in enumerate(sides, 1)]


def _slug(name: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).lower())
    return "-".join(words)[:_LONGEST_STEM]


def _listed(side: Side, sides: list[Side], places: dict[Marks, int]) -> int:
    place = places.setdefault(side.marks, len(sides))
    if place == len(sides):
        sides.append(side)
    return place
