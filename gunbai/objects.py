"""What the Python API hands to scripts: a game, its cards and a proofreader's findings.

These are promised to stay as they are, so they show little of what lies behind them.
"""

import threading
from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Literal, NamedTuple

from gunbai.cardset import cards as rows
from gunbai.cardset import game as cardset
from gunbai.cardset.names import card_name
from gunbai.graphics.cuts import cut_outline
from gunbai.graphics.marks import Placed
from gunbai.graphics.units import INCH
from gunbai.inputs.faults import Fault, Place, Severity, raise_errors
from gunbai.layout.deck import Deck, Look
from gunbai.layout.decks import open_deck
from gunbai.phrases import say
from gunbai.text.markup import plain_text

_SCREEN_DPI = 150
_WIDEST = 5000  # pixels
_DRAWING = threading.Lock()  # neither PDFium nor a font may serve two threads


class Game:
    """A game that `gunbai.load` has read."""

    def __init__(self, content: cardset.Game, look: Look) -> None:
        self._content, self._look = content, look
        self._language = content.chosen_languages(None)[0]
        self._decks: dict[tuple[str, str], Deck] = {}

    @property
    def name(self) -> str:
        """The name of its folder or list, which its files take."""
        return self._content.name

    @property
    def title(self) -> str:
        """In its first language."""
        return plain_text(self._content.say(self._content.title, self._language))

    @property
    def languages(self) -> tuple[str, ...]:
        """Those that it declares or that its columns' names imply. There may be none."""
        return self._content.written_in

    @cached_property
    def components(self) -> Mapping[str, tuple["Card", ...]]:
        """The cards of each deck or set of tokens, by its name."""
        return MappingProxyType(
            {
                component.name: tuple(Card(self, component, row) for row in component.cards)
                for component in self._content.components
            }
        )

    @cached_property
    def cards(self) -> tuple["Card", ...]:
        """One for each row that is printed, in all the components."""
        return tuple(card for cards in self.components.values() for card in cards)

    @property
    def total(self) -> int:
        """The number of cards, counting copies."""
        return self._content.total

    @property
    def notes(self) -> tuple[Fault, ...]:
        """Warnings and notes on how the files were read."""
        return self._content.notes

    def __repr__(self) -> str:
        return f"<gunbai.Game {self.name!r}, total={self.total}>"

    def _deck(self, component: cardset.Component, lang: str | None) -> Deck:
        language = self._content.chosen_languages(lang)[0]
        if (key := (component.name, language)) not in self._decks:
            deck = open_deck(self._content, component, language, self._look)
            raise_errors(deck.faults)
            self._decks[key] = deck
        return self._decks[key]


class Card:
    """One row of a list. In a notebook it shows itself as a picture."""

    def __init__(self, game: Game, component: cardset.Component, row: rows.Card) -> None:
        self._game, self._component, self._row = game, component, row

    @property
    def name(self) -> str:
        """Its title in the game's first language, without markup."""
        return card_name(self._game._content, self._row, self._game._language)

    @property
    def quantity(self) -> int:
        return self._row.quantity

    @property
    def fields(self) -> dict[str, str]:
        """Every cell but the quantity, as it was typed, under the header's own spelling."""
        cells = self._row.fields.items()
        return {name: cell.strip() for name, cell in cells if name != self._row.quantity_column}

    def png(
        self,
        side: Literal["front", "back"] = "front",
        *,
        width: int | None = None,
        lang: str | None = None,
    ) -> bytes:
        """A picture of the cut card, `width` pixels wide. A card with no back is white behind."""
        from gunbai.press.raster import card_page, png_bytes, rasterise

        if side not in ("front", "back") or not 0 < (1 if width is None else width) <= _WIDEST:
            message = say('give the side "front" or "back", and a width of 1 to 5000 pixels.')
            raise ValueError(message)
        with _DRAWING:
            deck = self._game._deck(self._component, lang)
            drawn = deck.set_card(self._row)
            marks = (drawn.front if side == "front" else drawn.back).marks
            page = card_page((Placed(marks, clip=cut_outline(deck.cut, deck.size)),), deck.size)
            (image,) = rasterise([page], width * INCH / deck.size.width if width else _SCREEN_DPI)
        return png_bytes(image)

    def _repr_png_(self) -> bytes:
        return self.png()

    def __repr__(self) -> str:
        return f"<gunbai.Card {self.name!r}, quantity={self.quantity}>"


class Finding(NamedTuple):
    """Something that the proofreader objects to."""

    place: Place
    message: str
    severity: Severity
    check: str  # the name of the check that found it
    text: str  # the words at fault, if it is about words
    suggestion: str | None  # what should stand in their place; "" to delete them

    def __str__(self) -> str:
        return f"{Fault(self.place, self.message, self.severity)} [{self.check}]"
