"""The numbers and house rules that one game is played with."""

from collections.abc import Mapping
from typing import NamedTuple

Numbers = Mapping[str, str]  # by column of the card list


class CardKind(NamedTuple):
    """A card that the engine knows. A record without numbers means these, so they never change."""

    kind: str
    numbers: Numbers
    like: str = ""  # for a new card, the standard one whose behaviour it takes


class HouseRule(NamedTuple):
    """`choices` is empty where the value is a number, `least` or more."""

    rule: str
    default: str
    choices: tuple[str, ...] = ()
    least: int = 1


class Terms(NamedTuple):
    """Whatever differs from the standard game."""

    cards: Mapping[str, Numbers] = {}
    house_rules: Mapping[str, str] = {}
    new_cards: Mapping[str, CardKind] = {}
    seats: int = 0  # how many play, where the game leaves that open

    def all_cards(self, standard: Mapping[str, CardKind]) -> dict[str, CardKind]:
        return {**standard, **self.new_cards}

    def roles(self, standard: Mapping[str, CardKind]) -> dict[str, str]:
        """For each card, the one whose abilities it has: itself, unless it is like another."""
        return {name: known.like or name for name, known in self.all_cards(standard).items()}

    def column(self, standard: Mapping[str, CardKind], column: str) -> dict[str, str]:
        """The value in force, for each card that has this column."""
        return {
            name: self.cards.get(name, {}).get(column, card.numbers[column])
            for name, card in self.all_cards(standard).items()
            if column in card.numbers
        }

    def numbers(self, standard: Mapping[str, CardKind], column: str) -> dict[str, int]:
        return {name: int(value) for name, value in self.column(standard, column).items()}

    def house(self, standard: Mapping[str, HouseRule]) -> dict[str, str]:
        return {name: self.house_rules.get(name, rule.default) for name, rule in standard.items()}


def card(kind: str, **numbers: int | str) -> CardKind:
    return CardKind(kind, {column: str(value) for column, value in numbers.items()})


def of_kind(cards: Mapping[str, CardKind], kind: str) -> tuple[str, ...]:
    return tuple(name for name, known in cards.items() if known.kind == kind)


def is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 10
