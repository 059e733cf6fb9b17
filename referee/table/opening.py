"""Starting a record, and opening one."""

from collections.abc import Iterable
from datetime import date
from itertools import count
from pathlib import Path

from referee.games import GAME_NAMES, find_game
from referee.record import store
from referee.record.dealt import Dealt
from referee.record.faults import RecordError
from referee.record.header import Header, with_house_rule
from referee.record.match import begin
from referee.record.notation import folded
from referee.table.lexicon import matching, spelled
from referee.table.series import SEEDS
from referee.table.table import Table
from referee.table.voices import LANGUAGES, phrases_of, presenter_of


def bundled_title(game: str, language: str) -> str:
    """What a bundled game is called."""
    return phrases_of(presenter_of(find_game(game)).phrases, language).say["game"]


def game_named(typed: str) -> str | None:
    """The bundled game with this name in any language, these first letters, or this number."""
    if typed in GAME_NAMES:
        return typed
    spellings = {
        game: {game, str(number), *(spelled(bundled_title(game, one)) for one in LANGUAGES)}
        for number, game in enumerate(GAME_NAMES, 1)
    }
    games = matching(typed, spellings)
    return games[0] if len(games) == 1 else None


def new_header(
    game: str | Path, cards: Path | None = None, rules: Iterable[str] = (), seats: int = 0
) -> Header:
    """`game` is a bundled game's name or a folder, and each of `rules` is NAME=VALUE."""
    from referee.record import cardlist

    return with_rules(cardlist.header_for(game, cards, seats), rules)


def with_rules(header: Header, rules: Iterable[str]) -> Header:
    """These NAME=VALUE pairs override the header's own house rules."""
    chosen = header._replace(terms=header.terms._replace(house_rules={}))
    for rule in rules:
        name, _, value = " ".join(folded(rule).replace("=", " ").split()).partition(" ")
        chosen = with_house_rule(chosen, name, value)
    house_rules = {**header.terms.house_rules, **chosen.terms.house_rules}
    return header._replace(terms=header.terms._replace(house_rules=house_rules))


def with_computer(header: Header, bot: str, seed: int | None = None) -> Header:
    """A game in which the referee deals, and `bot` plays every seat but the first."""
    from random import randrange

    return header._replace(dealt=Dealt(bot, randrange(SEEDS) if seed is None else seed))


def start_record(header: Header, file: Path | None = None) -> Path:
    """Create the record: in `file`, or else under the first name of the day that is free."""
    if file:
        store.create(file, begin(header))
        return file
    stem, numbers = f"{header.game}-{date.today()}", count(2)
    path = Path(f"{stem}.txt")
    while True:
        try:
            return start_record(header, path)
        except RecordError as error:
            if error.refusal.reason != "file-exists":
                raise
        path = Path(f"{stem}-{next(numbers)}.txt")


def open_table(path: Path, language: str, cards: Path | None = None) -> Table:
    """The table of people who are playing now, against each other or the computer."""
    if store.load(path).header.dealt:
        from referee.table.dealt import DealtTable

        return DealtTable(path, language, cards)
    return Table(path, language, spoken=True, cards=cards)
