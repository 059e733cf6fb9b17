"""What the preview shows: the cards as they were last drawn, and what is wrong now."""

import io
import secrets
import threading
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game
from gunbai.cardset.load import read_game
from gunbai.cardset.names import card_name
from gunbai.cardset.table import ReadOptions
from gunbai.graphics.marks import Marks
from gunbai.graphics.units import BLEED, MM, SAFE, Size
from gunbai.inputs.faults import Fault, InputError, printable
from gunbai.layout.deck import Deck, Look, SetCard
from gunbai.press.raster import card_page, rasterise

_DPI = 200
_MAX_FAULTS = 50

Json = dict[str, Any]
_Side = tuple[Marks, Size]


class Gallery:
    """Safe to use from several threads. A picture is drawn only when it is asked for."""

    def __init__(self, source: Path, lang: str | None, read: ReadOptions, look: Look) -> None:
        self._source, self._lang, self._read, self._look = source, lang, read, look
        self._changed = threading.Condition()
        self._drawing = threading.Lock()  # neither PDFium nor a font may serve two threads
        self._decks: dict[str, Deck] = {}
        self._names: dict[_Side, str] = {}
        self._sides: dict[str, _Side] = {}
        self._state: Json = {"version": "", "title": source.name, "decks": [], "faults": []}

    def refresh(self, saved: Collection[Path] = ()) -> list[Fault]:
        """Read the game again after the files `saved` changed, and say what is wrong in it."""
        faults: list[Fault] = []
        shown: Json = {}
        with self._drawing:
            try:
                shown = self._draw(saved, faults)
            except InputError as error:
                faults += error.faults
                self._decks = {}
        general = _described(faults)[:_MAX_FAULTS]
        with self._changed:
            news = {"version": secrets.token_hex(8), "faults": general, "stale": not shown}
            self._state = self._state | shown | news
            self._changed.notify_all()
        return list(dict.fromkeys(faults))

    def state(self, known: str, timeout: float) -> Json | None:
        """What the page should show, as soon as that is no longer the version `known`."""
        with self._changed:
            is_new = self._changed.wait_for(lambda: self._state["version"] != known, timeout)
            return self._state if is_new else None

    def picture(self, name: str) -> bytes | None:
        with self._drawing:
            if name not in self._sides:
                return None
            (image,) = rasterise([card_page(*self._sides[name], BLEED)], _DPI)
        image.save(png := io.BytesIO(), "PNG", compress_level=1)
        return png.getvalue()

    def _draw(self, saved: Collection[Path], faults: list[Fault]) -> Json:
        """Nothing if the save is broken and there are earlier cards to keep showing."""
        game = read_game(self._source, self._read)
        decks = self._new_decks(game, saved)
        cards = {
            code: [deck.set_card(card) for card in deck.component.cards]
            for code, deck in decks.items()
        }
        faults += [*game.faults, *(fault for deck in decks.values() for fault in deck.faults)]
        faults += [f for row in cards.values() for c in row for f in c.faults if not f.place.card]
        own = _take_card_faults(game, faults)
        broken = any(fault.severity == "error" for fault in faults)
        self._decks = {} if broken else decks
        if broken and self._state["decks"]:
            return {}
        earlier, self._names = self._names, {}
        shown = [
            {
                "language": code,
                "size": [side / MM for side in deck.size],
                "cards": [self._card(card, deck, own, earlier) for card in cards[code]],
            }
            for code, deck in decks.items()
        ]
        self._sides = {name: side for side, name in self._names.items()}
        title = next(iter(decks.values())).typesetter.plain_title
        return {"title": title, "decks": shown, "bleed": BLEED / MM, "safe": SAFE / MM}

    def _new_decks(self, game: Game, saved: Collection[Path]) -> dict[str, Deck]:
        decks = {code: Deck(game, code, self._look) for code in game.chosen_languages(self._lang)}
        if saved and {table.path.resolve() for table in game.tables}.issuperset(saved):
            for code in decks.keys() & self._decks.keys():
                decks[code].reuse(self._decks[code])
        return decks

    def _card(
        self,
        card: SetCard,
        deck: Deck,
        own: dict[tuple[Path, int], list[Fault]],
        earlier: dict[_Side, str],
    ) -> Json:
        def name(marks: Marks) -> str:
            # The same look keeps its name, so the browser fetches only what has changed.
            side = (marks, deck.size)
            return self._names.setdefault(side, earlier.get(side) or secrets.token_hex(8))

        row = card.card
        return {
            "name": card_name(deck.game, row, deck.language),
            "line": row.line,
            "quantity": row.quantity,
            "front": name(card.front.marks),
            "back": name(card.back.marks) if card.back.marks else None,
            "faults": _described([*own.get((row.file, row.line), ()), *card.faults]),
        }


def _take_card_faults(game: Game, faults: list[Fault]) -> dict[tuple[Path, int], list[Fault]]:
    """Move out of `faults` those that lie in one card's row, by that row's file and line."""

    def lies_in(fault: Fault, card: Card) -> bool:
        return card.label == fault.place.card and card.place(fault.place.field) == fault.place

    own: dict[tuple[Path, int], list[Fault]] = {}
    for fault in [fault for fault in faults if fault.place.card][:_MAX_FAULTS]:
        if card := next((card for card in game.cards if lies_in(fault, card)), None):
            own.setdefault((card.file, card.line), []).append(fault)
            faults.remove(fault)
    return own


def _described(faults: Iterable[Fault]) -> list[Json]:
    return [
        {"severity": f.severity, "place": printable(str(f.place)), "message": printable(f.message)}
        for f in dict.fromkeys(faults)
    ]
