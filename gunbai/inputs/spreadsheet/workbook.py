"""The sheet of an XLSX or ODS workbook that holds the cards.

Workbooks are read here, and not by a library, for what the libraries at hand lose: a cell's
number format (`010`, `50%`), and the difference between an empty cell and an uncalculated formula.
"""

import io
import zipfile
import zlib
from pathlib import Path
from xml.etree.ElementTree import ParseError

from gunbai.inputs.faults import Fault, Place, choices_hint, raise_errors, refusal
from gunbai.inputs.spreadsheet.archive import Archive, Sheet
from gunbai.inputs.spreadsheet.header import has_plain_header
from gunbai.inputs.spreadsheet.ods import read_ods
from gunbai.inputs.spreadsheet.records import Record, likewise, setting
from gunbai.inputs.spreadsheet.xlsx import read_xlsx

_PICTURES = ("xl/media/", "Pictures/")
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ParseError, EOFError, OSError),
    *(LookupError, ValueError, ArithmeticError, RuntimeError),
)


def read_workbook(data: bytes, path: Path, chosen: str | None, notes: list[Fault]) -> list[Record]:
    """The records of the `chosen` sheet, or of the only one that could be a card list."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as zipped:
            read = read_ods if "content.xml" in zipped.namelist() else read_xlsx
            sheets = list(read(Archive(zipped, path)))
            has_pictures = any(name.startswith(_PICTURES) for name in zipped.namelist())
    except _DAMAGE as error:
        message = "this is not a workbook, or it is damaged. Save it again as .xlsx, .ods or CSV."
        raise refusal(Place(path), message) from error
    if has_pictures:
        message = (
            "pictures inside a workbook are not printed. Save each as a file beside it, "
            "and write the file's name in a column."
        )
        notes.append(Fault(Place(path), message, "warning"))
    sheet = _named(sheets, chosen, path) if chosen else _likeliest(sheets, path, notes)
    if sheet is None:
        return []
    for (message, severity), lines in sheet.remarks.items():
        notes.append(Fault(Place(path, lines[0]), message + likewise(lines), severity))
    raise_errors(notes)
    return sheet.records


def _named(sheets: list[Sheet], chosen: str, path: Path) -> Sheet:
    for sheet in sheets:
        if sheet.name.strip().casefold() == chosen.strip().casefold():
            return sheet
    hint = choices_hint(chosen, (sheet.name for sheet in sheets))
    raise refusal(Place(path), f'there is no sheet "{chosen}". {hint}')


def _likeliest(sheets: list[Sheet], path: Path, notes: list[Fault]) -> Sheet | None:
    used = [sheet for sheet in sheets if sheet.records]
    if len(used) < 2:
        return used[0] if used else None
    shown = [sheet for sheet in used if not sheet.hidden]
    lists = [sheet for sheet in shown if has_plain_header(sheet.records)] or shown or used
    option = setting("sheet", "NAME")
    if len(lists) > 1:
        message = f"the cards could be on sheet {_names(lists, 'or')}. Say which with {option}."
        raise refusal(Place(path), message)
    others = _names([sheet for sheet in used if sheet is not lists[0]], "and")
    message = f'sheet "{lists[0].name}" is read, and not {others}. For another, use {option}.'
    notes.append(Fault(Place(path), message, "note"))
    return lists[0]


def _names(sheets: list[Sheet], joiner: str) -> str:
    return f" {joiner} ".join(f'"{sheet.name}"' for sheet in sheets)
