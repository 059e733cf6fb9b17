"""What XLSX and ODS have in common: XML files in a zip, which hold sheets."""

import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element

from gunbai.inputs.faults import Place, Severity
from gunbai.inputs.spreadsheet.records import MAX_CELLS, Record, too_large

MAX_UNPACKED_MB = 100  # XML takes several times the room of the text in it


class Remark(NamedTuple):
    message: str
    severity: Severity


UNCALCULATED = Remark(
    "a formula here has no saved result. Open the workbook in a spreadsheet and save it again.",
    "error",
)
DATE = Remark(
    "a cell here is a date or a time. If you typed something else, such as 1/2, format the column "
    "as text and type it again.",
    "warning",
)
HIDDEN_NUMBER = Remark(
    "a cell here holds a number that its format hides, so it is read as blank, and a blank "
    "quantity is 1. If the number should count, format the cell as General.",
    "warning",
)
MERGED = Remark(
    "cells are merged across rows here, and only the first row gets their text. Unmerge them, "
    "and fill in each row.",
    "warning",
)


@dataclass
class Sheet:
    name: str
    hidden: bool
    records: list[Record] = field(default_factory=list)
    remarks: dict[Remark, list[int]] = field(default_factory=dict)  # with the rows concerned

    def remark(self, remark: Remark, row: int) -> None:
        self.remarks.setdefault(remark, []).append(row)


@dataclass
class Archive:
    """A workbook's files. A few kilobytes can stand for gigabytes, so it counts what it gives."""

    zipped: zipfile.ZipFile
    path: Path
    unpacked: int = 0
    cells: int = 0

    def open(self, name: str) -> IO[bytes]:
        self.unpacked += self.zipped.getinfo(name).file_size  # zipfile reads no further
        if self.unpacked > MAX_UNPACKED_MB * 1_000_000:
            raise too_large(Place(self.path), f"50 MB, or {MAX_UNPACKED_MB} MB once unpacked")
        return self.zipped.open(name)

    def record(self, row: int, cells: dict[int, str]) -> Record:
        """The record that has these cells, by their position."""
        width = max(cells) + 1
        self.cells += width
        if self.cells > MAX_CELLS:
            raise too_large(Place(self.path, row), f"{MAX_CELLS:,} cells")
        return Record(row, [cells.get(index, "") for index in range(width)])


def tag(element: Element) -> str:
    """The element's name without its namespace, which differs between kinds of XLSX."""
    return element.tag.rpartition("}")[2]


def children(element: Element, name: str) -> Iterator[Element]:
    return (child for child in element if tag(child) == name)
