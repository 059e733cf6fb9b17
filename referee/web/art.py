"""Pictures of the printed cards, drawn by the generator when they are first asked for."""

from functools import cache, lru_cache
from pathlib import Path

import gunbai

_WIDTH = 480  # pixels: enough to read a card that fills a phone's screen


@lru_cache(maxsize=512)
def picture(source: Path, language: str, card: str, seat: str, back: str) -> bytes | None:
    """The front of the card with this id, or else the `back` of the cards of a kind.

    Where each seat has its own set of cards, it is that seat's. None if it cannot be drawn.
    """
    game = _game(source)
    if game is None:
        return None
    column, wanted = ("kind", back) if back else ("id", card)
    fitting = [one for one in game.cards if _cell(one, column) == wanted]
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


def _cell(card: gunbai.Card, column: str) -> str:
    return next((cell.lower() for name, cell in card.fields.items() if name.lower() == column), "")
