"""The rows of a list as cards, each with its quantity and its place in the file."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.faults import Fault, Place
from gunbai.cardset.table import Table


class Card(NamedTuple):
    """One row. `fields` has the header's own spelling as keys, and every cell as it was typed."""

    file: Path
    line: int
    quantity: int
    fields: Mapping[str, str]
    label: str  # what a message calls this card
    set: "Card | None" = None  # the row of the game's `sets` list that this copy belongs to
    quantity_column: str = ""  # where the quantity was read; "" if the list has no such column

    def place(self, column: str = "") -> Place:
        """Where the cell is: its own line, past the line breaks in the cells before it."""
        if self.set and column in self.set.fields:
            return self.set.place(column)
        line = self.line
        if column in self.fields:
            for earlier, cell in self.fields.items():
                if earlier == column:
                    break
                line += cell.count("\n")
        return Place(self.file, line, self.label, column)


@cache
def field_key(column: str) -> str:
    """The name by which layouts and references know a column: `Card Name` is `card_name`."""
    return re.sub(r"\W+", "_", unicodedata.normalize("NFKC", column).casefold()).strip("_")


def read_cards(table: Table, quantity: str | None, faults: list[Fault]) -> tuple[Card, ...]:
    """Every row, including those with a quantity of 0."""
    return tuple(
        Card(
            table.path,
            row.line,
            int(row.cells.get("copies") or 1),
            row.cells,
            row.cells.get("id") or next(iter(row.cells.values())),
            quantity_column="copies",
        )
        for row in table.rows
    )
