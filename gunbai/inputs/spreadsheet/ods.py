"""The sheets of an OpenDocument spreadsheet, which stores each cell as it is shown."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from gunbai.inputs.spreadsheet.archive import (
    DATE,
    MERGED,
    UNCALCULATED,
    Archive,
    Sheet,
    children,
    tag,
)
from gunbai.inputs.spreadsheet.number_formats import show_number
from gunbai.inputs.spreadsheet.records import Record, gather

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_MAX_COLUMNS = 16_384
_MAX_SPACES = 100

_Events = Iterator[tuple[str, Element]]


def read_ods(archive: Archive) -> Iterator[Sheet]:
    hiding_styles = set()
    with archive.open("content.xml") as file:
        events = iterparse(file, ("start", "end"))
        for event, element in events:
            if event == "end" and element.tag == f"{_STYLE}style":
                if any(part.get(f"{_TABLE}display") == "false" for part in element):
                    hiding_styles.add(element.get(f"{_STYLE}name"))
            elif event == "start" and element.tag == f"{_TABLE}table":
                hidden = element.get(f"{_TABLE}style-name") in hiding_styles
                sheet = Sheet(element.get(f"{_TABLE}name", ""), hidden)
                sheet.records = gather(_records(archive, events, element, sheet), archive.path)
                yield sheet


def _records(archive: Archive, events: _Events, table: Element, sheet: Sheet) -> Iterator[Record]:
    row = 1
    for event, element in events:
        if element is table:
            return
        if event == "end" and element.tag == f"{_TABLE}table-row":
            repeats = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            if cells := _cells(element, sheet, row):
                yield from (archive.record(row + offset, cells) for offset in range(repeats))
            row += repeats
            element.clear()


def _cells(element: Element, sheet: Sheet, row: int) -> dict[int, str]:
    cells: dict[int, str] = {}
    column = 0
    for cell in element:
        end = column + int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        if tag(cell) == "table-cell" and (text := _shown(cell, sheet, row)):
            if end > _MAX_COLUMNS:
                raise ValueError("more columns than a spreadsheet has")
            cells |= dict.fromkeys(range(column, end), text)
        column = end
    return cells


def _shown(cell: Element, sheet: Sheet, row: int) -> str:
    kind, paragraphs = cell.get(f"{_OFFICE}value-type"), list(children(cell, "p"))
    text = "\n".join(map(_text, paragraphs))
    if cell.get(f"{_TABLE}number-rows-spanned", "1") != "1":
        sheet.remark(MERGED, row)
    if kind in ("date", "time"):
        sheet.remark(DATE, row)
    if cell.get(f"{_TABLE}formula") and not kind and not paragraphs:
        sheet.remark(UNCALCULATED, row)
    # A script that writes a workbook may leave out the shown text, or write 3 as "3.0".
    value = cell.get(f"{_OFFICE}value")
    if value and (not text or (text == value and text.endswith(".0"))):
        return show_number(float(value), "0.##%" if kind == "percentage" else "General")
    return text or cell.get(f"{_OFFICE}{kind}-value", "")


def _text(element: Element) -> str:
    name = tag(element)
    if name == "s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), _MAX_SPACES)
    if name in ("tab", "line-break", "ruby-text", "annotation"):
        return {"tab": "\t", "line-break": "\n"}.get(name, "")
    return (element.text or "") + "".join(_text(part) + (part.tail or "") for part in element)
