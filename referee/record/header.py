"""The lines before the first entry: the format, the game, and what it is played with."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from referee.engine.core import SEATS, RefusalError
from referee.engine.terms import Terms, is_number, of_kind
from referee.games import GAME_NAMES, find_game
from referee.record.dealt import Dealt, read_dealt
from referee.record.notation import split_comment, words_of
from referee.record.players import Series, read_player, read_series

FORMAT = 1
LANGUAGES = ("en", "ja")
LARGEST_NUMBER = 999  # on a card
LONGEST_NAME = 60


class Header(NamedTuple):
    game: str
    terms: Terms = Terms()
    names: Mapping[tuple[str, str], str] = {}  # a designer's own, by card and language
    dealt: Dealt | None = None
    players: Mapping[str, str] = {}  # people's names, by seat
    series: Series | None = None

    def lines(self) -> Iterator[str]:
        yield f"gunbai {FORMAT}"
        yield f"game {self.game}"
        for name, value in self.terms.house_rules.items():
            yield f"rule {name} {value}"
        for card, numbers in self.terms.cards.items():
            for column, value in numbers.items():
                yield f"card {card} {column} {value}"
        for (card, language), name in self.names.items():
            yield f"name {card} {language} {name}"
        for seat, name in self.players.items():
            yield f"player {seat} {name}"
        if self.series:
            yield self.series.line()
        if self.dealt:
            yield from self.dealt.lines()


def check_format(line: str) -> None:
    match words_of(line):
        case ("gunbai", version) if is_number(version) and int(version) > FORMAT:
            raise RefusalError(None, "newer-format", version=version, known=FORMAT)
        case words if words != ("gunbai", str(FORMAT)):
            raise RefusalError(None, "not-a-record", known=FORMAT)


def read_game(line: str) -> Header:
    match words_of(line):
        case ("game", name) if name in GAME_NAMES:
            return Header(name)
    raise RefusalError(None, "game-missing", choices=GAME_NAMES)


def with_house_rule(header: Header, name: str, value: str) -> Header:
    known = find_game(header.game).house_rules
    if name not in known:
        raise RefusalError(None, "house-rule-unknown", word=name, choices=tuple(known))
    rule, _, choices = known[name]
    if name in header.terms.house_rules:
        raise RefusalError(rule, "house-rule-repeated", name=name, choices=tuple(known))
    if choices and value not in choices:
        raise RefusalError(rule, "house-rule-choice", name=name, word=value, choices=choices)
    if not choices and not (is_number(value) and int(value)):
        raise RefusalError(rule, "house-rule-number", name=name, word=value)
    house_rules = {**header.terms.house_rules, name: value if choices else str(int(value))}
    return header._replace(terms=header.terms._replace(house_rules=house_rules))


def with_number(header: Header, card: str, column: str, value: str) -> Header:
    cards = find_game(header.game).cards
    _require_known(header, card)
    columns, changed = cards[card].numbers, header.terms.cards.get(card, {})
    if column not in columns:
        raise RefusalError(None, "column-unknown", id=card, word=column, choices=tuple(columns))
    if column in changed:
        raise RefusalError(None, "said-twice", word=f"card {card} {column}")
    if is_number(columns[column]):
        if not is_number(value) or int(value) > LARGEST_NUMBER:
            raise RefusalError(None, "not-a-number", word=value, most=LARGEST_NUMBER)
        value = str(int(value))
    elif value not in (units := of_kind(cards, "unit")):
        raise RefusalError(None, "not-a-choice", word=value, choices=units)
    numbers = {**header.terms.cards, card: {**changed, column: value}}
    return header._replace(terms=header.terms._replace(cards=numbers))


def with_name(header: Header, card: str, language: str, name: str) -> Header:
    _require_known(header, card)
    if language not in LANGUAGES:
        raise RefusalError(None, "not-a-choice", word=language, choices=LANGUAGES)
    if (card, language) in header.names:
        raise RefusalError(None, "said-twice", word=f"name {card} {language}")
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable() or split_comment(name)[1]:
        raise RefusalError(None, "not-a-name", word=name, most=LONGEST_NAME)
    return header._replace(names={**header.names, (card, language): name})


def _require_known(header: Header, card: str) -> None:
    if card not in (cards := find_game(header.game).cards):
        raise RefusalError(None, "card-unknown", word=card, choices=tuple(cards))


def _rule(header: Header, line: str) -> Header:
    _, name, *value = *words_of(line), ""
    return with_house_rule(header, name, " ".join(value).strip())


def _card(header: Header, line: str) -> Header:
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
    return header._replace(players=read_player(header.players, SEATS, line))


def _series(header: Header, line: str) -> Header:
    if header.series:
        raise RefusalError(None, "said-twice", word="series")
    return header._replace(series=read_series(SEATS, line))


def _dealt(header: Header, line: str) -> Header:
    return header._replace(dealt=read_dealt(header.dealt, line))


# The lines that may follow `game`, by their first word. Each adds to the header.
SETTINGS: dict[str, Callable[[Header, str], Header]] = {
    "rule": _rule,
    "card": _card,
    "name": _name,
    "player": _player,
    "series": _series,
    "against": _dealt,
    "chosen": _dealt,
}
