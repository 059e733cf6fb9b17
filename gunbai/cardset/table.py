"""A spreadsheet file as a header and rows of text."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from gunbai.cardset.headings import field_key, means
from gunbai.inputs.faults import Fault, InputError, Place, excerpt, raise_errors, refusal
from gunbai.inputs.files import read_bytes
from gunbai.inputs.nodes import Node
from gunbai.inputs.spreadsheet.decoding import decode
from gunbai.inputs.spreadsheet.delimited import read_records
from gunbai.inputs.spreadsheet.header import split_header
from gunbai.inputs.spreadsheet.records import (
    MAX_CELLS,
    MAX_MB,
    Record,
    likewise,
    setting,
    too_large,
)

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"
_FORMULA_ERRORS = frozenset(
    ("#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!")
)


class ReadOptions(NamedTuple):
    """What the user has settled about a list. None means: find out from the file."""

    encoding: str | None = None
    delimiter: str | None = None
    header: str | None = None
    sheet: tuple[str, ...] = ()
    quantity: str | None = None

    def with_stored(self, stored: Node) -> "ReadOptions":
        """These options, and for the rest those of a `read:` in game.yaml."""
        nodes = stored.mapping(self._fields)
        values: dict[str, Any] = {
            key: node.texts() if key == "sheet" else node.text() for key, node in nodes.items()
        }
        return ReadOptions(**values | {k: value for k, value in self._asdict().items() if value})


class Row(NamedTuple):
    line: int  # where the row begins in the file; in a workbook, its number
    cells: Mapping[str, str]


class Table(NamedTuple):
    path: Path
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    notes: tuple[Fault, ...] = ()
    encoding: str | None = None  # None for a workbook; "utf-8-sig" if it has a byte-order mark
    delimiter: str | None = None
    sheet: str = ""  # its name, in a workbook


def read_tables(path: Path, options: ReadOptions) -> tuple[Table, ...]:
    """A table for each chosen sheet, or else for each list in the file."""
    if not options.sheet:
        return (read_table(path, options),)
    return tuple(
        read_table(path, options._replace(sheet=(name,)))._replace(sheet=name)
        for name in options.sheet
    )


def read_table(path: Path, options: ReadOptions) -> Table:
    """The list in a file of any kind, which its content tells and not its extension.

    Whatever is left out or guessed is told in `notes`. Raises InputError if a row would be garbled.
    """
    data = read_bytes(path, MAX_MB)
    notes: list[Fault] = []
    encoding = delimiter = None
    if data.startswith(_OLE):
        message = "this is an old .xls workbook, or has a password. Save it as .xlsx, without one."
        raise refusal(Place(path), message)
    if data.startswith(_ZIP):
        from gunbai.inputs.spreadsheet.workbook import read_workbook

        records = read_workbook(data, path, next(iter(options.sheet), None), notes)
    else:
        text, encoding = decode(data, path, options.encoding, notes)
        records, delimiter = read_records(text, path, options.delimiter, notes)
    if not records:
        raise refusal(Place(path), "the list is empty. Type a header, then a row for each card.")

    header, body = split_header(records, path, options.header, notes)
    if header:
        body = _without_total(_without_repeats(header, body, path, notes), path, notes)
    if header and delimiter:
        notes += _ragged(header, body, path)
        raise_errors(notes)
    names = _name_columns(header, body, path, notes)
    notes += _formula_errors(body, path)
    return Table(
        path, tuple(names.values()), _rows(body, names, path), tuple(notes), encoding, delimiter
    )


def _without_repeats(
    header: Record, body: list[Record], path: Path, notes: list[Fault]
) -> list[Record]:
    """Lists that were pasted together have the header more than once."""
    lines = [record.line for record in body if record.cells == header.cells]
    if not lines or len(header.filled) == 1:
        return body
    message = f"this repeats the header, and is left out.{likewise(lines)}"
    notes.append(Fault(Place(path, lines[0]), message, "note"))
    return [record for record in body if record.cells != header.cells]


def _without_total(body: list[Record], path: Path, notes: list[Fault]) -> list[Record]:
    """A sum under the quantities would double the deck."""
    if len(body) < 2:
        return body
    *above, last = body
    words = _words(last)
    labelled = len(words) == 1 and means(words[0], "total")
    if not labelled and (words or len(above) < 2 or not all(map(_words, above))):
        return body
    place = Place(path, last.line)
    figures = {index: _figure(last, index) for index in range(len(last.cells))}
    if any(n and n == sum(_figure(r, index) for r in above) for index, n in figures.items()):
        message = "this row adds up the rows above it, and is left out. Delete it from the list."
        notes.append(Fault(place, message, "warning"))
        return above
    if labelled:
        message = f'"{words[0]}" is read as a card. If it is a total, delete the row.'
        notes.append(Fault(place, message, "warning"))
    return body


def _words(record: Record) -> list[str]:
    return [cell for cell in record.filled if not re.fullmatch(r"-?[\d.,]+", cell)]


def _figure(record: Record, index: int) -> int:
    cell = record.cells[index].strip() if index < len(record.cells) else ""
    return int(cell) if cell.isdecimal() and len(cell) < 10 else 0


def _ragged(header: Record, body: list[Record], path: Path) -> Iterator[Fault]:
    """Rows whose cells may have slipped out of their columns."""
    width = len(header.cells)
    named = max(index for index, cell in enumerate(header.cells, start=1) if cell.strip())
    usual = Counter(len(record.cells) for record in body).most_common(1)
    quote = "Put quotes around a cell that holds the delimiter or a line break."
    uneven = []
    for record in body:
        if extra := "".join(record.cells[width:]).strip():
            yield Fault(
                Place(path, record.line),
                f"this row has {len(record.cells)} cells and the header {width}, which leaves "
                f'"{excerpt(extra)}" without a column. {quote} If line {header.line} is not the '
                f"header, use {setting('header', 'LINE')}.",
            )
        elif not named <= len(record.cells) <= max(width, usual[0][0]):
            uneven.append(record)
    if uneven:
        yield Fault(
            Place(path, uneven[0].line),
            f"the header has {named} columns and this row {len(uneven[0].cells)}, so check that "
            f"its cells are in the right ones. {quote}{likewise([r.line for r in uneven])}",
            "warning",
        )


def _name_columns(
    header: Record | None, body: list[Record], path: Path, notes: list[Fault]
) -> dict[int, str]:
    """The name of each column that has a name or any text, by its position."""
    cells = header.cells if header else ()
    given = {
        i: name for i, cell in enumerate(cells) if (name := cell.strip().strip("\ufeff\u200b"))
    }
    names = dict(given)
    for record in body:
        if len(record.cells) == len(given) and len(cells) == len(given):
            continue
        for index, cell in enumerate(record.cells):
            if cell and index not in names and cell.strip():
                names[index] = f"column {index + 1}"
                if header:
                    message = (
                        f'"{excerpt(cell)}" is in a column that the header does not name, '
                        f'so it is called "{names[index]}". Give it a name on line {header.line}.'
                    )
                    notes.append(Fault(Place(path, record.line), message, "warning"))
    names = dict(sorted(names.items()))
    if header and (clashes := list(_clashes(names, Place(path, header.line)))):
        raise InputError(*clashes)
    return names


def _clashes(names: Mapping[int, str], place: Place) -> Iterator[Fault]:
    first_with: dict[str, int] = {}
    for index, name in names.items():
        first = first_with.setdefault(field_key(name), index)
        if first != index:
            alike = "" if name == names[first] else ", as only letters and digits tell names apart"
            yield Fault(
                place,
                f'columns {first + 1} ("{excerpt(names[first])}") and {index + 1} '
                f'("{excerpt(name)}") have the same name{alike}. Rename one.',
            )


def _formula_errors(body: list[Record], path: Path) -> Iterator[Fault]:
    if broken := [record for record in body if not _FORMULA_ERRORS.isdisjoint(record.cells)]:
        error = next(cell for cell in broken[0].cells if cell in _FORMULA_ERRORS)
        message = f"a formula gave {error}, which would be printed. Mend it in the spreadsheet."
        lines = [record.line for record in broken]
        yield Fault(Place(path, lines[0]), message + likewise(lines), "warning")


def _rows(body: list[Record], names: Mapping[int, str], path: Path) -> tuple[Row, ...]:
    if len(body) * len(names) > MAX_CELLS:
        raise too_large(Place(path), f"{MAX_CELLS:,} cells")
    columns = names.items()
    return tuple(
        Row(line, {name: cells[index] if index < len(cells) else "" for index, name in columns})
        for line, cells in body
    )
