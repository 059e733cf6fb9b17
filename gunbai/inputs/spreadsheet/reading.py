"""A file of any kind as sheets of records. Its content tells the kind, not its extension."""

from pathlib import Path
from typing import NamedTuple

from gunbai.inputs.faults import Fault, Place, refusal
from gunbai.inputs.files import read_bytes
from gunbai.inputs.spreadsheet.decoding import decode
from gunbai.inputs.spreadsheet.delimited import HeadingCounter, read_delimited
from gunbai.inputs.spreadsheet.records import MAX_MB, Sheet
from gunbai.phrases import say

_ZIP = b"PK\x03\x04"
_OLE = b"\xd0\xcf\x11\xe0"


class Spreadsheet(NamedTuple):
    path: Path
    sheets: list[Sheet]
    notes: tuple[Fault, ...]  # about the file as a whole
    encoding: str | None = None  # None for a workbook
    delimiter: str | None = None


def read_spreadsheet(
    path: Path, encoding: str | None, delimiter: str | None, count_headings: HeadingCounter
) -> Spreadsheet:
    """`count_headings` helps to tell a text file's delimiter, where none is given."""
    data = read_bytes(path, MAX_MB)
    if data.startswith(_OLE):
        message = say(
            "this is an old .xls workbook, or has a password. Save it as .xlsx, without one."
        )
        raise refusal(Place(path), message)
    if data.startswith(_ZIP):
        from gunbai.inputs.spreadsheet.workbook import read_workbook

        return Spreadsheet(path, *read_workbook(data, path))
    text, encoding, notes = decode(data, path, encoding)
    sheet, delimiter = read_delimited(text, path, delimiter, count_headings)
    return Spreadsheet(path, [sheet], notes, encoding, delimiter)
