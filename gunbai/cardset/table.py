"""A spreadsheet file as a header and rows of text."""

import csv
import io
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.faults import Fault
from gunbai.cardset.files import read_bytes


class ReadOptions(NamedTuple):
    """What the user has settled about a list. None means: find out from the file."""

    encoding: str | None = None
    delimiter: str | None = None
    header: str | None = None
    sheet: str | None = None
    quantity: str | None = None


class Row(NamedTuple):
    line: int
    cells: Mapping[str, str]


class Table(NamedTuple):
    path: Path
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    notes: tuple[Fault, ...] = ()
    encoding: str | None = None  # None for a workbook
    delimiter: str | None = None


def read_table(path: Path, options: ReadOptions) -> Table:
    reader = csv.reader(io.StringIO(read_bytes(path, 50).decode("utf-8-sig"), newline=""))
    columns = tuple(next(reader))
    rows, line = [], reader.line_num + 1
    for cells in reader:
        rows.append(Row(line, dict(zip(columns, cells, strict=True))))
        line = reader.line_num + 1
    return Table(path, columns, tuple(rows), (), "utf-8", ",")
