"""Reading a record's header, one line at a time."""

from collections.abc import Callable
from pathlib import Path

from referee.engine.core import RefusalError
from referee.engine.terms import is_number
from referee.games import GAME_NAMES
from referee.record.card_terms import with_name, with_new_card, with_number
from referee.record.dealt import read_dealt
from referee.record.header import FORMAT, Header, with_house_rule, with_seats
from referee.record.notation import split_comment, words_of
from referee.record.own_lines import folder_named, read_row
from referee.record.players import read_player, read_series


def check_format(line: str) -> None:
    match words_of(line):
        case ("gunbai", version) if is_number(version) and int(version) > FORMAT:
            raise RefusalError(None, "newer-format", version=version, known=FORMAT)
        case ("gunbai", version) if version in map(str, range(1, FORMAT + 1)):
            return
    raise RefusalError(None, "not-a-record", known=1)


def read_game(line: str, near: Path) -> Header:
    """`near` is the record's folder."""
    if folder := folder_named(line, near):
        header = Header(folder.name, folder=folder)
        header.standard()  # so that a folder which is not trusted is refused at this line
        return header
    match words_of(line):
        case ("game", name) if name in GAME_NAMES:
            return Header(name)
    raise RefusalError(None, "game-missing", choices=GAME_NAMES)


def _seats(header: Header, line: str) -> Header:
    match words_of(line):
        case _ if header.terms.seats:
            raise RefusalError(None, "said-twice", word="seats")
        case (_, count) if is_number(count):
            return with_seats(header, int(count))
    raise RefusalError(None, "setting-shape", usage="seats NUMBER")


def _row(header: Header, line: str) -> Header:
    if not header.folder:
        raise RefusalError(None, "setting-shape", usage="card CARD COLUMN VALUE")
    card, cells = read_row(line)
    if card in header.terms.cards:
        raise RefusalError(None, "said-twice", word=f"row {card}")
    return header._replace(terms=header.terms._replace(cards={**header.terms.cards, card: cells}))


def _require_bundled(header: Header) -> None:
    if header.folder:
        raise RefusalError(None, "setting-shape", usage="row CARD copies=NUMBER COLUMN=VALUE")


def _rule(header: Header, line: str) -> Header:
    _, name, *value = *words_of(line), ""
    return with_house_rule(header, name, " ".join(value).strip())


def _new(header: Header, line: str) -> Header:
    _require_bundled(header)
    match words_of(line):
        case (_, card):
            return with_new_card(header, card, "")
        case (_, card, "like", like):
            return with_new_card(header, card, like)
    raise RefusalError(None, "setting-shape", usage="new CARD [like CARD]")


def _card(header: Header, line: str) -> Header:
    _require_bundled(header)
    match words_of(line):
        case (_, card, column, value):
            return with_number(header, card, column, value)
    raise RefusalError(None, "setting-shape", usage="card CARD COLUMN VALUE")


def _name(header: Header, line: str) -> Header:
    match words_of(line):
        case (_, card, language, _, *_):
            return with_name(header, card, language, " ".join(split_comment(line)[0].split()[3:]))
    raise RefusalError(None, "setting-shape", usage="name CARD LANGUAGE TEXT")


def _player(header: Header, line: str) -> Header:
    return header._replace(players=read_player(header.players, header.seats(), line))


def _series(header: Header, line: str) -> Header:
    if header.series:
        raise RefusalError(None, "said-twice", word="series")
    return header._replace(series=read_series(header.seats(), line))


def _dealt(header: Header, line: str) -> Header:
    return header._replace(dealt=read_dealt(header.dealt, line))


# The lines that may follow `game`, by their first word. Each adds to the header.
SETTINGS: dict[str, Callable[[Header, str], Header]] = {
    "seats": _seats,
    "rule": _rule,
    "new": _new,
    "card": _card,
    "row": _row,
    "name": _name,
    "player": _player,
    "series": _series,
    "against": _dealt,
    "chosen": _dealt,
}
