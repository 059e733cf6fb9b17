"""Sheets that hold another sheet's cards over again: earlier versions, copies and summaries."""

import re
from collections.abc import Sequence

from gunbai.cardset.headings import means, without_language
from gunbai.cardset.shape.header import likeliest_header
from gunbai.inputs.spreadsheet.records import Sheet

_VERSION = re.compile(r"(?i)(?:\bv|\bver\w*)\.? ?(\d{1,4}(?:\.\d{1,4})*)|\b(0(?:\.\d{1,4})+)")
_FEWEST_NAMES = 5


def without_old_versions(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Of sheets named "v1" and "v2", the last; and of those with the same cards, the fullest."""
    if len(sheets) < 2:
        return list(sheets)
    newest = max(map(_version, sheets))
    current = [sheet for sheet in sheets if _version(sheet) in ((), newest)]
    kept: list[Sheet] = []
    for sheet in sorted(current, key=_fullness, reverse=True):
        if not any(_repeats(sheet, other) for other in kept):
            kept.append(sheet)
    return [sheet for sheet in sheets if sheet in kept]


def _version(sheet: Sheet) -> tuple[int, ...]:
    found = _VERSION.search(sheet.name.replace("_", " "))
    return tuple(map(int, (found[1] or found[2]).split("."))) if found else ()


def _fullness(sheet: Sheet) -> tuple[bool, int]:
    return bool(_cells_under("quantity", sheet)), sum(len(each.filled) for each in sheet.records)


def _repeats(sheet: Sheet, other: Sheet) -> bool:
    """Two decks may share their cards, but then each has its own quantities."""
    names = _cells_under("title", sheet)
    shared = names & _cells_under("title", other)
    is_deck = bool(_cells_under("quantity", sheet))
    return len(names) >= _FEWEST_NAMES and len(shared) > 0.8 * len(names) and not is_deck


def _cells_under(meaning: str, sheet: Sheet) -> set[str]:
    header, *body = sheet.records[likeliest_header(sheet.records) :]
    meant = (i for i, name in enumerate(header.cells) if means(without_language(name), meaning))
    index = next(meant, None)
    return set() if index is None else {record.cell(index) for record in body} - {""}
