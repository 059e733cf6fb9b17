"""The values that a layout gets for a card: its cells, and what Gunbai works out from them."""

from collections.abc import Collection, Hashable, Iterator
from functools import cached_property
from typing import Any

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game, columns_by_field
from gunbai.cardset.headings import field_key
from gunbai.cardset.roles import Choices, find_roles
from gunbai.inputs.faults import Fault, Place
from gunbai.layout.expressions.numerals import numeral
from gunbai.layout.role_values import ROLE_OF, role_values
from gunbai.phrases import say

# The values that every layout gets, in place of any columns of these names.
_BUILT_IN = frozenset(("language", "ink_saver", "game_title")).union(
    f"layout_{name}" for name in ("width", "height", "bleed", "cut")
)


class CardValues:
    """For the cards of `game`, and layouts that use the values `names`.

    `constants` holds those that are the same for every card, and `of` gives the rest.
    """

    def __init__(self, game: Game, language: str, names: Collection[str], chosen: Choices) -> None:
        self._game, self._language = game, language
        headers = tuple(column for table in game.tables for column in table.columns)
        self._columns = columns_by_field(headers, language)
        # With several lists, a column that one of them lacks is empty there.
        self._blank = dict.fromkeys(self._columns, "")
        self._used_fields = [name for name in self._columns if name in names]
        self._wants_spellings = "fields" in names

        # A list's own column of such a name comes first.
        free = set(names).difference(self._columns)
        self._wants_number = "card_number" in free
        counts = {"card_count": len(game.cards), "deck_size": game.total}
        self.constants: dict[str, Any] = {name: counts[name] for name in counts if name in free}

        has_roles = not ROLE_OF.keys().isdisjoint(names)
        self.roles = find_roles(game, language, chosen) if has_roles else None
        shared, makers = role_values(self.roles, game.cards, language) if self.roles else ({}, {})
        self.constants |= {name: value for name, value in shared.items() if name in names}
        self._makers = [(name, make) for name, make in makers.items() if name in names]

    def of(self, card: Card) -> dict[str, Any]:
        cells = self._blank | self._game.fields(card, self._language)
        values: dict[str, Any] = cells.copy()
        for name in self._used_fields:
            values[name] = numeral(cells[name])
        for name, make in self._makers:
            values[name] = make(cells)
        if self._wants_spellings:
            values["fields"] = {name: numeral(cells[field_key(name)]) for name in card.fields}
        if self._wants_number:
            values["card_number"] = self._numbers.get(_identity(card), 0)
        return values

    def warnings(self) -> Iterator[Fault]:
        """One for each column that a layout seems to want, but that a built-in value hides."""
        for name in sorted(_BUILT_IN.intersection(self._used_fields)):
            message = say(
                'in a layout, "{name}" is a value of Gunbai\'s own and not this column. '
                'Rename the column, or write fields["{column}"].',
                name=name,
                column=self._columns[name],
            )
            place = Place(self._game.tables[0].path, field=self._columns[name])
            yield Fault(place, message, "warning")

    @cached_property
    def _numbers(self) -> dict[Hashable, int]:
        return {_identity(card): number for number, card in enumerate(self._game.cards, 1)}


def _identity(card: Card) -> Hashable:
    """What a card keeps when it is reprinted in another quantity."""
    return card.place(), card.set and card.set.line
