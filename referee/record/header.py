"""The lines before the first entry: the format, the game, and what it is played with."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from referee.engine import words
from referee.engine.core import SEATS_FOR, Game, RefusalError
from referee.engine.terms import Terms, is_number
from referee.games import find_game, find_own_game
from referee.record.dealt import Dealt
from referee.record.own_lines import folder_line, row_line
from referee.record.players import Series

FORMAT = 2
LANGUAGES = words.LANGUAGES


class Header(NamedTuple):
    game: str  # a bundled game's name, or else the name of `folder`
    terms: Terms = Terms()
    names: Mapping[tuple[str, str], str] = {}  # a designer's own, by card and language
    dealt: Dealt | None = None
    players: Mapping[str, str] = {}  # people's names, by seat
    series: Series | None = None
    folder: Path | None = None  # of a designer's own game; absolute

    def standard(self) -> Game[Any]:
        """The game before this header's terms are applied."""
        return find_own_game(self.folder) if self.folder else find_game(self.game)

    def rules(self) -> Game[Any]:
        """The game with this header's cards and seats."""
        standard = self.standard()
        return standard.under(self.terms) if self.folder or self.terms.new_cards else standard

    def seats(self) -> tuple[str, ...]:
        return SEATS_FOR[self.terms.seats] if self.terms.seats else self.standard().seats

    def version(self) -> int:
        """The oldest format that can hold this header, so that older referees can read most."""
        return 2 if self.folder or self.terms.new_cards or self.players or self.series else 1

    def lines(self, near: Path | None = None) -> Iterator[str]:
        """`near` is the record's folder, from which a game's folder is found."""
        yield f"gunbai {self.version()}"
        yield folder_line(self.folder, near) if self.folder else f"game {self.game}"
        if self.terms.seats:
            yield f"seats {self.terms.seats}"
        for name, value in self.terms.house_rules.items():
            yield f"rule {name} {value}"
        yield from self._card_lines()
        for (card, language), name in self.names.items():
            yield f"name {card} {language} {name}"
        for seat, name in self.players.items():
            yield f"player {seat} {name}"
        if self.series:
            yield self.series.line()
        if self.dealt:
            yield from self.dealt.lines()

    def _card_lines(self) -> Iterator[str]:
        for card, new in self.terms.new_cards.items():
            yield f"new {card} like {new.like}" if new.like else f"new {card}"
        for card, cells in self.terms.cards.items():
            if self.folder:
                yield row_line(card, cells)
            else:
                yield from (f"card {card} {column} {value}" for column, value in cells.items())


def with_house_rule(header: Header, name: str, value: str) -> Header:
    known = header.standard().house_rules
    if name not in known:
        raise RefusalError(None, "house-rule-unknown", word=name, choices=tuple(known))
    rule, _, choices, least = known[name]
    if name in header.terms.house_rules:
        raise RefusalError(rule, "house-rule-repeated", name=name, choices=tuple(known))
    if choices and value not in choices:
        raise RefusalError(rule, "house-rule-choice", name=name, word=value, choices=choices)
    if not choices and not (is_number(value) and int(value) >= least):
        raise RefusalError(rule, "house-rule-number", name=name, word=value)
    house_rules = {**header.terms.house_rules, name: value if choices else str(int(value))}
    return header._replace(terms=header.terms._replace(house_rules=house_rules))


def with_seats(header: Header, count: int) -> Header:
    counts = header.standard().seat_counts
    if count not in counts:
        raise RefusalError(None, "seat-count", choices=tuple(map(str, sorted(counts))))
    return header._replace(terms=header.terms._replace(seats=count)) if header.folder else header
