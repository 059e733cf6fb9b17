"""Rows of a bare list that are no cards: unwritten ones, remarks and statistics."""

import re
from collections.abc import Sequence

from gunbai.cardset.cell_kinds import is_nothing, is_sentence, kind_of
from gunbai.cardset.headings import is_about_cards, meanings, means, without_language, words
from gunbai.cardset.table import Row, Table
from gunbai.inputs.faults import Fault, excerpt
from gunbai.inputs.spreadsheet.records import told_once
from gunbai.phrases import say

_FIGURE = re.compile(r"-?\d[\d.,]*%?")
_EMPTY_FORMULA = " 0.,{}[]()"  # what one leaves in a row with nothing to work on
_SAMPLE = 200
_MOST_STATISTICS = 8
_FULL_CARD = 4  # cells, beside which one word alone is no card
_SAYS_NOTHING_OF_A_CARD = frozenset(("id", "aside", "rarity", "picture"))


def without_spare_rows(table: Table, quantity: str) -> tuple[tuple[Row, ...], tuple[Fault, ...]]:
    """The rows that are cards, and notes about the others. `quantity` is that column, if any."""
    statistics = {row.line for row in _statistics(table)}
    unwritten = {row.line for row in _unwritten(table, quantity)} - statistics
    remarks = {row.line for row in _remarks(table, quantity)} - unwritten
    spare = statistics | unwritten | remarks
    if not 0 < len(spare) < len(table.rows):
        return table.rows, ()
    notes: tuple[Fault, ...] = ()
    for lines, message in (
        (unwritten, say("this row has no name and next to nothing else, and is left out.")),
        (remarks, say("this lone cell is taken for a heading or a remark, and is left out.")),
        (statistics, say("this row has figures about the cards above it, and is left out.")),
    ):
        notes += told_once(table.path, sorted(lines), message, "note")
    return tuple(row for row in table.rows if row.line not in spare), notes


def _unwritten(table: Table, quantity: str) -> list[Row]:
    """Designers fill in ids, rarities and formulas ahead, for cards that they have yet to write."""
    names = [name for name in table.columns if "title" in meanings(without_language(name))]
    telling = [name for name in table.columns if name != quantity and _tells(name, table)]
    if len(table.columns) < 3 or not telling:
        return []

    def is_named(row: Row) -> bool:
        return any(row.cells[name].strip() for name in names)

    def content(row: Row) -> list[str]:
        return [name for name in telling if not is_nothing(row.cells[name].strip(_EMPTY_FORMULA))]

    sizes = [len(content(row)) for row in table.rows[:_SAMPLE] if is_named(row)]

    def is_unwritten(row: Row) -> bool:
        if any(kind_of(cell) == "picture" for cell in row.cells.values() if cell):
            return False
        if not (filled := content(row)):
            return bool(names) or not any(row.cells[name].strip() for name in telling)
        is_text = "text" in meanings(filled[0]) or is_sentence(row.cells[filled[0]])
        is_scrap = len(filled) == 1 and not is_text
        is_counted = bool(quantity) and row.cells[quantity].strip() not in ("", "1")
        return is_scrap and not is_counted and _usual(sizes) >= _FULL_CARD

    return [row for row in table.rows if not is_named(row) and is_unwritten(row)]


def _remarks(table: Table, quantity: str) -> list[Row]:
    """Lone cells in the first column, which stand apart from the cards or are unlike names."""
    blanks = len(table.columns) - 1
    lone = {row.line for row in table.rows if list(row.cells.values()).count("") == blanks}
    if blanks < 2 or not lone:
        return []
    first = table.columns[0]
    cards = [row for row in table.rows if row.line not in lone][:_SAMPLE]
    if _usual([sum(map(bool, row.cells.values())) for row in cards]) < 3 or len(cards) < 4:
        return []
    all_are_counted = bool(quantity) and all(row.cells[quantity].strip() for row in cards)
    manners = {_manner(row.cells[first].strip()) for row in cards}
    found, next_line = [], table.rows[0].line
    for row in table.rows:
        cell = row.cells[first].strip() if row.line in lone else ""
        if cell and (all_are_counted or row.line > next_line or _manner(cell) not in manners):
            found.append(row)
        next_line = row.line + 1 + (table.encoding is not None) * _line_breaks(row)
    return found


def _manner(cell: str) -> tuple[bool, ...]:
    is_figure = bool(_FIGURE.fullmatch(cell))
    return is_figure, cell.isupper(), cell.endswith((":", "：")), is_sentence(cell)


def _line_breaks(row: Row) -> int:
    return sum(cell.count("\n") for cell in row.cells.values())


def _usual(sizes: Sequence[int]) -> int:
    return sorted(sizes)[len(sizes) // 2] if sizes else 0


def _tells(column: str, table: Table) -> bool:
    """Whether a cell in it is enough to make a card, as a rank or a word is."""
    is_dressing = meanings(column).keys() & _SAYS_NOTHING_OF_A_CARD and not means(column, "tally")
    return not (is_dressing or column in table.set_aside)


def _statistics(table: Table) -> list[Row]:
    """The last rows, as far as each is a word such as "Average" with figures."""
    found: list[Row] = []
    for row in reversed(table.rows[-_MOST_STATISTICS:]):
        cells = [text for cell in row.cells.values() if not is_nothing(text := cell.strip())]
        labels = [cell for cell in cells if not _FIGURE.fullmatch(cell)]
        above = table.rows[: len(table.rows) - len(found) - 1]
        if len(labels) > 1 or len(labels) == len(cells):
            break
        if not (_names_a_statistic(labels) or _has_means(row, above)):
            break
        found.insert(0, row)
    return found


def _names_a_statistic(labels: Sequence[str]) -> bool:
    parts = words(excerpt("".join(labels)))
    others = [part for part in parts if not means(part, "statistic")]
    return len(others) < len(parts) and all(map(is_about_cards, others))


def _has_means(row: Row, above: Sequence[Row]) -> bool:
    """Whether it has the mean of a column of whole numbers, and that is a fraction."""
    for name, cell in row.cells.items():
        if re.fullmatch(r"\d{1,9}[.,]\d*[1-9]\d*", cell.strip()):
            column = [text for each in above if (text := each.cells[name].strip())]
            if len(column) > 2 and all(text.isdecimal() and len(text) < 10 for text in column):
                mean = sum(map(int, column)) / len(column)
                if abs(mean - float(cell.replace(",", "."))) < 0.05:
                    return True
    return False
