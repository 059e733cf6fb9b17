"""Pictures of the printed cards, drawn by the generator when they are first asked for."""

from functools import cache, lru_cache
from pathlib import Path

import gunbai
from referee.engine.words import as_word

_WIDTH = 480  # pixels: enough to read a card that fills a phone's screen


@lru_cache(maxsize=512)
def picture(source: Path, language: str, card: str, seat: str, back: str) -> bytes | None:
    """The front of the card with this id, or else the `back` of the cards of a kind.

    Where each seat has its own set of cards, it is that seat's. None if it cannot be drawn.
    """
    game = _game(source)
    if game is None:
        return None
    if back:
        fitting = [one for one in game.cards if _cell(one, "kind") == back]
    else:
        fitting = [one for one in game.cards if card in _ids(one)]
        fitting = fitting or [one for one in game.cards if card in _ids_in_a_set(one)]
    chosen = [one for one in fitting if _cell(one, "seat") == seat] or fitting
    if not chosen:
        return None
    lang = language if language in game.languages else None
    try:
        return chosen[0].png("back" if back else "front", width=_WIDTH, lang=lang)
    except gunbai.InputError:
        return None


@cache
def _game(source: Path) -> gunbai.Game | None:
    try:
        return gunbai.load(source)
    except gunbai.InputError:  # A game that cannot be printed can still be played.
        return None


def _ids(card: gunbai.Card) -> set[str]:
    """What the referee may call a card. Without an id, it goes by its name."""
    names = [_cell(card, "id")] if _cell(card, "id") else [card.name, _cell(card, "name_en")]
    return {as_word(name) for name in names if name}


def _ids_in_a_set(card: gunbai.Card) -> set[str]:
    """In a designer's own game, the name of the card's set follows its id."""
    return {as_word(f"{name} {cell}") for name in _ids(card) for cell in card.fields.values()}


def _cell(card: gunbai.Card, column: str) -> str:
    return next((cell.lower() for name, cell in card.fields.items() if name.lower() == column), "")
