"""Rows of a text file that have more or fewer cells than the header."""

import re
from collections import Counter
from pathlib import Path

from gunbai.cardset.cell_kinds import kind_of
from gunbai.cardset.headings import meanings
from gunbai.inputs.faults import Fault, Place, excerpt
from gunbai.inputs.spreadsheet.records import Record, setting, told_once
from gunbai.phrases import say

_SAMPLE = 100
_UNSPACED = "\u3040"  # from here up are the scripts that put no space after a comma


def evened(
    header: Record, body: list[Record], delimiter: str, path: Path
) -> tuple[list[Record], tuple[Fault, ...]]:
    """The rows, with any prose put together again where commas had split it.

    Any other row whose cells may have slipped out of their columns is a fault.
    """
    width = len(header.cells)
    lengths = Counter(len(record.cells) for record in body)
    if lengths.keys() <= {width}:
        return body, ()
    named = max(index for index, cell in enumerate(header.cells, start=1) if cell.strip())
    widest = max(width, lengths.most_common(1)[0][0])
    kinds = usual_kinds(header, [record for record in body if len(record.cells) == width])
    lacks_names = _lacks_last_names(body, width, kinds)
    is_tight = lengths[width] > 2 and not any(_spaced(r) for r in body if len(r.cells) == width)
    rows, joined, rejoined, uneven, errors = [], [], [], [], []
    for record in body:
        if "".join(record.cells[width:]).strip():
            if delimiter != "\t" and _only_last_is_split(record, kinds):
                last = delimiter.join(record.cells[width - 1 :]).rstrip(delimiter)
                record = Record(record.line, [*record.cells[: width - 1], last])
                joined.append(record.line)
            elif is_tight and (whole := _rejoined(record, delimiter, kinds)):
                record = whole
                rejoined.append(record.line)
            elif not (lacks_names and numbers_are_in_place(record, kinds)):
                errors.append(_too_long(record, header, path))
        elif not named <= len(record.cells) <= widest:
            uneven.append(record)
        rows.append(record)
    message = say(
        'the text of "{column}" holds "{sign}" without quotes around it, and is read as one cell.',
        column=excerpt(header.cell(width - 1)),
        sign=delimiter,
    )
    notes = told_once(path, joined, message, "note")
    message = say(
        'a text in this row holds "{sign}" without quotes around it, and is read as one cell. '
        "Check it, and put quotes around it.",
        sign=delimiter,
    )
    notes += told_once(path, rejoined, message, "warning")
    if uneven:
        message = say(
            "the header has {columns} columns and this row {cells}, so check that its cells are in "
            "the right ones. Put quotes around a cell that holds the delimiter or a line break.",
            columns=named,
            cells=len(uneven[0].cells),
        )
        notes += told_once(path, (record.line for record in uneven), message, "warning")
    return rows, (*errors, *notes)


def _lacks_last_names(body: list[Record], width: int, kinds: list[str]) -> bool:
    """Whether the surplus is in every row, or in several and never looks like a split sentence."""
    longer = [record for record in body if "".join(record.cells[width:]).strip()]
    if len(longer) < 3:
        return False
    is_in_every_row = len({len(record.cells) for record in body}) == 1
    is_split = any(_spaced(record) or record.cells[width][:1] >= _UNSPACED for record in longer)
    ends_in_figure = kinds[-1] == "number"  # which shows that no cell has slipped
    return is_in_every_row or ends_in_figure or not is_split


def _spaced(record: Record) -> list[int]:
    """The cells that begin with a space, as what follows a comma in a sentence does."""
    return [index for index, cell in enumerate(record.cells) if index and re.match(r" \S", cell)]


def _rejoined(record: Record, delimiter: str, kinds: list[str]) -> Record | None:
    """The row with each comma of a sentence put back, if that gives it just the header's cells."""
    cells: list[str] = []
    spaced = _spaced(record)
    for index, cell in enumerate(record.cells):
        cells.append(cells.pop() + delimiter + cell if index in spaced else cell)
    whole = Record(record.line, cells)
    return whole if len(cells) == len(kinds) and numbers_are_in_place(whole, kinds) else None


def usual_kinds(header: Record, even: list[Record]) -> list[str]:
    """For each column, whether it holds "prose", "number"s or something "else"."""
    kinds = []
    for index, name in enumerate(header.cells):
        found = Counter(kind_of(cell) for record in even[:_SAMPLE] if (cell := record.cell(index)))
        meant = meanings(name.strip())
        if 2 * found["number"] > found.total() or (not found and "numbers" in meant):
            kinds.append("number")
        elif 3 * found["sentence"] > found.total() or "text" in meant or "remark" in meant:
            kinds.append("prose")
        else:
            kinds.append("else")
    return kinds


def numbers_are_in_place(record: Record, kinds: list[str]) -> bool:
    cells = (record.cell(index) for index, kind in enumerate(kinds) if kind == "number")
    return all(kind_of(cell) in ("number", "none") for cell in cells if cell)


def _only_last_is_split(record: Record, kinds: list[str]) -> bool:
    """Whether the surplus cells can have come from no column but the last."""
    last = len(kinds) - 1
    if kinds[last] != "prose" or not numbers_are_in_place(record, kinds):
        return False
    # Prose has a space after its commas, where the file's own commas have none.
    spaced = [cell.startswith(" ") for cell in record.cells[1 : last + 1]]
    if any(spaced) and not (all(spaced) and last > 1):
        return False
    goes_on = record.cells[last + 1].startswith(" ") and not any(spaced)
    follows_number = last > 0 and kinds[last - 1] == "number" and bool(record.cell(last - 1))
    if record.cell(last).isdecimal() and not goes_on and not record.cell(last + 1)[:3].isdecimal():
        return False  # a number that an earlier comma has pushed along
    return goes_on or follows_number or "prose" not in kinds[:last]


def _too_long(record: Record, header: Record, path: Path) -> Fault:
    message = say(
        'this row has {cells} cells and the header {columns}, which leaves "{extra}" without a '
        "column. Put quotes around a cell that holds the delimiter or a line break. If line "
        "{line} is not the header, use {option}.",
        cells=len(record.cells),
        columns=len(header.cells),
        extra=excerpt("".join(record.cells[len(header.cells) :])),
        line=header.line,
        option=setting("header", say("LINE")),
    )
    return Fault(Place(path, record.line), message)
