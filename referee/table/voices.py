"""Finding a game's presenter, its phrases, and what its cards and players are called."""

import csv
import importlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from gunbai.inputs.faults import printable
from gunbai.inputs.files import BUNDLED_CARDS
from gunbai.phrases import read_phrases
from referee.engine.core import Game
from referee.engine.presenter import DealtPresenter, Presenter
from referee.engine.voice import Phrases, Voice, merged_phrases
from referee.record.header import Header

SHARED_PHRASES = Path(__file__).parents[1] / "phrases"
LANGUAGES = tuple(sorted(path.stem for path in SHARED_PHRASES.glob("*.toml")))
ENGLISH = "en"  # stands in for a translation that a game lacks
EMBLEM = "kanji"  # the large character on a card, which may be typed for its name

Names = Mapping[tuple[str, str], str]  # by card and language


def presenter_of(game: Game[Any]) -> Presenter:
    if game.folder:
        from referee.table.own_game import OwnPresenter

        return OwnPresenter(game)
    presenter: Presenter = importlib.import_module(f"referee.games.{game.name}.table").PRESENTER(
        game
    )
    return presenter


def dealt_presenter_of(game: Game[Any]) -> DealtPresenter:
    if game.folder:
        from referee.table.own_game import OwnDealtPresenter

        return OwnDealtPresenter(game)
    module = importlib.import_module(f"referee.games.{game.name}.table.dealt")
    presenter: DealtPresenter = module.PRESENTER(game)
    return presenter


@cache
def phrases_of(folder: Path | None, language: str, dealt: bool = False) -> Phrases:
    """The shared phrases, with those of the game whose files are in `folder`."""
    folders = (SHARED_PHRASES, folder) if folder else (SHARED_PHRASES,)
    files = [read_phrases(one, language) or read_phrases(one, ENGLISH) for one in folders]
    return merged_phrases(files, dealt)


def voice_for(header: Header | None, language: str) -> Voice:
    """Without a header, it can say only what belongs to no game."""
    if header is None:
        return Voice(language, phrases_of(None, language))
    game, names = header.rules(), card_names(header)
    presenter = presenter_of(game)
    phrases = phrases_of(presenter.phrases, language, header.dealt is not None)
    cards = {}
    for card, known in game.cards.items():
        name = printable(names.get((card, language)) or names.get((card, ENGLISH), card))
        cards[card] = name.lower() if known.kind in phrases.language["lower-case"] else name
    seats = [header.players.get(seat) or phrases.say[seat] for seat in game.seats]
    return Voice(language, phrases, cards, seats, presenter.formats)


def card_names(header: Header) -> Names:
    return header.names if header.folder else {**printed_names(header.game), **header.names}


@cache
def printed_names(game: str) -> Names:
    """A bundled game's. A record needs no list, so without one the cards go by their ids."""
    columns = {**{language: f"name_{language}" for language in LANGUAGES}, EMBLEM: EMBLEM}
    try:
        with (BUNDLED_CARDS / game / "cards.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
    except (OSError, UnicodeError, csv.Error):
        return {}
    return {
        (row.get("id", ""), language): name
        for row in rows
        for language, column in columns.items()
        if (name := " ".join((row.get(column) or "").split()))
    }
