"""A card of the designer's list, as their rules see it."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, NoReturn, Self

from referee.engine.core import RefusalError
from referee.engine.terms import Numbers

HIDDEN = "?"  # stands in an entry for a card that is not shown
_WHOLE = re.compile(r"[-+]?\d{1,15}(?:\.0+)?", re.ASCII)
_FRACTION = re.compile(r"[-+]?\d{0,15}\.\d+", re.ASCII)


class Card(str):
    """A card. It equals its id, and has each cell of its row as an attribute: `card.value`.

    Copies of a card are alike in every way, so nothing can be stored on one.
    """

    id: str
    name: str
    copies: int

    def __new__(cls, card_id: str, cells: Mapping[str, object]) -> Self:
        card = super().__new__(cls, card_id)
        card.__dict__.update(cells, id=card_id)
        return card

    def __getattr__(self, column: str) -> Any:
        columns = ", ".join(self.__dict__)
        raise AttributeError(f'the card "{self}" has no column "{column}". It has: {columns}')

    def __setattr__(self, column: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed. Keep what changes on the game itself")

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Unnamed(Card):
    """The `?` of a move at a real table: a card that is moved face down, and that nobody names.

    A move that reads it, compares it or keeps it is refused.
    """

    def _refuse(self, *args: object, **named: object) -> NoReturn:
        raise RefusalError(None, "name-the-card")

    __getattr__ = __eq__ = __ne__ = __hash__ = __deepcopy__ = _refuse


UNNAMED = Unnamed(HIDDEN, {})
vars(UNNAMED).clear()  # It has no id to read either.


def make_cards(rows: Mapping[str, Numbers], names: Mapping[str, str]) -> dict[str, Card]:
    """By id. A blank cell is 0 in a column that has numbers, and "" in any other."""
    values = {card: {key: _value(cell) for key, cell in row.items()} for card, row in rows.items()}
    blanks: dict[str, object] = {}
    for row in values.values():
        for column, value in row.items():
            blanks[column] = blanks.get(column, "") if isinstance(value, str) else 0
    return {
        card: Card(card, {"name": names.get(card, card), **blanks, **_filled(row)})
        for card, row in values.items()
    }


def _filled(row: Mapping[str, object]) -> dict[str, object]:
    return {column: value for column, value in row.items() if value != ""}


def _value(cell: str) -> int | float | str:
    plain = unicodedata.normalize("NFKC", cell).replace("\u2212", "-")
    if _WHOLE.fullmatch(plain):
        return int(plain.partition(".")[0])
    return float(plain) if _FRACTION.fullmatch(plain) else cell
