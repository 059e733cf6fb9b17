"""The sheets of an Excel workbook, with each cell as Excel shows it."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse, parse

from gunbai.inputs.spreadsheet.archive import (
    DATE,
    HIDDEN_NUMBER,
    MERGED,
    UNCALCULATED,
    Archive,
    Sheet,
    children,
    tag,
)
from gunbai.inputs.spreadsheet.number_formats import BUILT_IN, is_date, show_date, show_number
from gunbai.inputs.spreadsheet.records import Record, gather

_ADDRESS = re.compile(r"([A-Z]{1,3})(\d+)")
_ESCAPE = re.compile(r"_x((?![Dd][89A-Fa-f])[0-9A-Fa-f]{4})_")


class _Book(NamedTuple):
    archive: Archive
    strings: list[str]
    formats: list[str]  # by a cell's style number
    from_1904: bool


def read_xlsx(archive: Archive) -> Iterator[Sheet]:
    main = next(to for _, kind, to in _links(archive, "") if kind == "officeDocument")
    links = _links(archive, main)
    by_id, by_kind = {id_: to for id_, _, to in links}, {kind: to for _, kind, to in links}
    root = _root(archive, main)
    book = _Book(
        archive,
        _strings(archive, by_kind["sharedStrings"]) if "sharedStrings" in by_kind else [],
        _formats(_root(archive, by_kind["styles"])) if "styles" in by_kind else [],
        any(e.get("date1904") in ("1", "true") for e in children(root, "workbookPr")),
    )
    if tag(root) != "workbook":
        raise ValueError("another kind of Office document")
    for entry in root.iterfind("{*}sheets/{*}sheet"):
        link = next(value for key, value in entry.items() if key.endswith("}id"))
        sheet = Sheet(entry.attrib["name"], hidden=entry.get("state", "visible") != "visible")
        sheet.records = gather(_records(book, by_id[link], sheet), archive.path)
        yield sheet


def _root(archive: Archive, name: str) -> Element:
    with archive.open(name) as file:
        return parse(file).getroot()


def _links(archive: Archive, name: str) -> list[tuple[str, str, str]]:
    """The id, kind and file of each part that the part `name` refers to."""
    folder, base = posixpath.split(name)
    return [
        (
            link.attrib["Id"],
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
        )
        for link in _root(archive, posixpath.join(folder, "_rels", f"{base}.rels"))
    ]


def _strings(archive: Archive, name: str) -> list[str]:
    strings = []
    with archive.open(name) as file:
        for _, element in iterparse(file):
            if tag(element) == "si":
                strings.append(_text(element))
                element.clear()
    return strings


def _text(string: Element) -> str:
    """The text of a string and its runs, without the reading that Japanese Excel keeps (`rPh`)."""
    runs = (string, *children(string, "r"))
    return _unescaped("".join(t.text or "" for run in runs for t in children(run, "t")))


def _unescaped(text: str) -> str:
    text = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _formats(styles: Element) -> list[str]:
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    codes = BUILT_IN | {int(e.attrib["numFmtId"]): e.attrib["formatCode"] for e in own}
    cell_styles = styles.iterfind("{*}cellXfs/{*}xf")
    return [codes.get(int(style.get("numFmtId", 0)), "General") for style in cell_styles]


def _records(book: _Book, name: str, sheet: Sheet) -> Iterator[Record]:
    row = 0
    with book.archive.open(name) as file:
        for _, element in iterparse(file):
            if tag(element) == "row":
                row = int(element.get("r", row + 1))
                if cells := _cells(book, element, sheet, row):
                    yield book.archive.record(row, cells)
                element.clear()
            elif tag(element) == "mergeCell":
                rows = [int(number) for _, number in _ADDRESS.findall(element.get("ref", ""))]
                if len(set(rows)) > 1:
                    sheet.remark(MERGED, rows[0])


def _cells(book: _Book, element: Element, sheet: Sheet, row: int) -> dict[int, str]:
    cells, column = {}, -1
    for cell in children(element, "c"):
        address = _ADDRESS.match(cell.get("r", ""))
        column = _column(address[1]) if address else column + 1
        if text := _shown(book, cell, sheet, row):
            cells[column] = text
    return cells


def _column(letters: str) -> int:
    """`A` is 0, and `AA` is 26."""
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _shown(book: _Book, cell: Element, sheet: Sheet, row: int) -> str:
    kind, parts = cell.get("t", "n"), {tag(part): part for part in cell}
    if "is" in parts:
        return _text(parts["is"])
    value = parts["v"].text if "v" in parts else None
    if not value:
        if "f" in parts and (kind != "str" or "v" not in parts):
            sheet.remark(UNCALCULATED, row)
        return ""
    if kind == "s":
        return book.strings[int(value)]
    if kind == "b":
        return "TRUE" if value in ("1", "true") else "FALSE"
    if kind != "n":
        return _unescaped(value)
    style = int(cell.get("s", 0))
    code = book.formats[style] if style < len(book.formats) else "General"
    if is_date(code):
        sheet.remark(DATE, row)
        return show_date(float(value), book.from_1904)
    if not (text := show_number(float(value), code)):
        sheet.remark(HIDDEN_NUMBER, row)
    return text
