"""The rows of a list as cards, each with its quantity and its place in the file."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.headings import field_key, means, rank, without_language
from gunbai.cardset.table import Table
from gunbai.inputs.faults import Fault, Place, choices_hint, excerpt
from gunbai.inputs.spreadsheet.records import setting

# Some programs export 3 as 3.0. Three zeros are refused: 1.000 may be a thousand.
_QUANTITY = re.compile(r"0*(\d{1,9})(?:[.,]00?)?")
_HINTS_AT_QUANTITY = re.compile(r"(?:^|_)(?:qty|quantity|copies)(?:_|$)|枚数|数量")


class Card(NamedTuple):
    """One row. `fields` has the header's own spelling as keys, and every cell as it was typed."""

    file: Path
    line: int
    quantity: int
    fields: Mapping[str, str]
    label: str  # what a message calls this card
    set: "Card | None" = None  # the row of the game's `sets` list that this copy belongs to
    quantity_column: str = ""  # where the quantity was read; "" if the list has no such column
    in_workbook: bool = False  # where `line` is a row, however many lines its cells have

    def place(self, column: str = "") -> Place:
        """Where the cell is: its own line, past the line breaks in the cells before it."""
        if self.set and column in self.set.fields:
            return self.set.place(column)
        line = self.line
        if column in self.fields and not self.in_workbook:
            for earlier, cell in self.fields.items():
                if earlier == column:
                    break
                line += cell.count("\n")
        return Place(self.file, line, self.label, column)


def read_cards(table: Table, quantity: str | None) -> tuple[tuple[Card, ...], tuple[Fault, ...]]:
    """Every row, including those with a quantity of 0. `quantity` names a column, or is "none"."""
    faults: list[Fault] = []
    column = _chosen_column(table, quantity, faults) if quantity else _usual_column(table, faults)
    naming = _naming_columns([name for name in table.columns if name != column])
    cards = []
    for line, cells in table.rows:
        count = _quantity(cells[column]) if column else 1
        card = Card(
            file=table.path,
            line=line,
            quantity=1 if count is None else count,
            fields=cells,
            label=next((label for name in naming if (label := cells[name].strip())), ""),
            quantity_column=column,
            in_workbook=table.encoding is None,
        )
        if count is None:
            faults.append(_not_a_quantity(card, guessed=not quantity))
        cards.append(card)
    return tuple(cards), tuple(faults)


def _quantity(cell: str) -> int | None:
    if not (text := cell.strip()):
        return 1
    found = _QUANTITY.fullmatch(text)
    return int(found[1]) if found else None


def _not_a_quantity(card: Card, guessed: bool) -> Fault:
    cell = card.fields[card.quantity_column].strip()
    message = f'"{excerpt(cell)}" is not a quantity. Write a whole number up to 100000, '
    message += "0 to leave the card out, or nothing for one."
    if guessed:
        message += " If this column is no quantity, use --quantity COLUMN or --quantity none."
    return Fault(card.place(card.quantity_column), message)


def _chosen_column(table: Table, chosen: str, faults: list[Fault]) -> str:
    for column in table.columns:
        if field_key(column) == field_key(chosen):
            return column
    if field_key(chosen) != "none":
        hint = choices_hint(chosen, (*table.columns, "none"))
        faults.append(Fault(Place(table.path), f'there is no quantity column "{chosen}". {hint}'))
    return ""


def _usual_column(table: Table, faults: list[Fault]) -> str:
    """The column with a usual name for a quantity, if there is one and no rival."""
    sure = [column for column in table.columns if means(column, "quantity")]
    columns = sure or [column for column in table.columns if _might_count(column, table)]
    if not columns:
        return ""
    readings = {tuple(_quantity(row.cells[column]) for row in table.rows) for column in columns}
    if len(readings) > 1:
        names = " or ".join(f'"{column}"' for column in columns)
        message = f"the quantity could be {names}. Say which with {setting('quantity', 'COLUMN')}."
        faults.append(Fault(Place(table.path), message))
        return ""
    if not sure:
        message = f"this is taken as the quantity. If it is not, use {setting('quantity', 'none')}."
        faults.append(Fault(Place(table.path, field=columns[0]), message, "note"))
    return columns[0]


def _might_count(column: str, table: Table) -> bool:
    """`Nombre` is a quantity in French and a name in Spanish, so the cells have a say."""
    if not (means(column, "amount") or _HINTS_AT_QUANTITY.search(field_key(column))):
        return False
    cells = [cell for row in table.rows if (cell := row.cells[column].strip())]
    return 2 * sum(_quantity(cell) is not None for cell in cells) > len(cells)


def _naming_columns(columns: list[str]) -> list[str]:
    """`columns` in the order in which they are tried for a card's label."""
    ranks = {column: rank(without_language(column), "title") for column in columns}
    titles = sorted((c for c in columns if ranks[c] is not None), key=lambda c: ranks[c] or 0)
    return titles + [column for column in columns if means(column, "id")] + columns
