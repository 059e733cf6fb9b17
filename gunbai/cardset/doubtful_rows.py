"""Notes on the rows of a bare list that print as cards but may be none."""

from gunbai.cardset.cell_kinds import kind_of
from gunbai.cardset.headings import means
from gunbai.cardset.table import Row, Table
from gunbai.inputs.faults import Fault
from gunbai.inputs.spreadsheet.records import told_once
from gunbai.phrases import say

_AT_AN_END = 3  # rows, among which further headers and sums are found
_FEWEST_TO_COMPARE, _SAMPLE = 6, 50


def doubtful_rows(table: Table, quantity: str) -> tuple[Fault, ...]:
    """`quantity` is that column, if any."""
    # A blank quantity is 1, but many designers leave it blank on a card that is not to print.
    blank = [row.line for row in table.rows if quantity and not row.cells[quantity].strip()]
    uncounted = say(
        "{n} {n:row has|rows have} no quantity, and {n:prints|print} once. Write 0 to leave a card "
        "out.",
        n=len(blank),
    )
    unlike = say("this row is unlike the others, and prints as a card. If it is none, delete it.")
    return (
        *told_once(table.path, blank, uncounted, "note"),
        *told_once(table.path, (row.line for row in _unlike_the_rest(table)), unlike, "note"),
    )


def _unlike_the_rest(table: Table) -> list[Row]:
    """First and last rows with no name where all have one, or words where all have figures."""
    middle = table.rows[_AT_AN_END:-_AT_AN_END][:_SAMPLE]
    if len(middle) < _FEWEST_TO_COMPARE:
        return []
    filled = [name for name in table.columns if all(row.cells[name].strip() for row in middle)]
    titles = [name for name in filled if means(name, "title")]
    figures = [name for name in filled if all(_kind(row, name) == "number" for row in middle)]
    return [
        row
        for row in (*table.rows[:_AT_AN_END], *table.rows[-_AT_AN_END:])
        if any(not row.cells[name].strip() for name in titles)
        or sum(_kind(row, name) == "word" for name in figures) > 1
    ]


def _kind(row: Row, column: str) -> str:
    cell = row.cells[column].strip()
    return kind_of(cell) if cell else "none"
