"""Sheets that look like card lists and are none: old versions, copies and tables to look up."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from gunbai.cardset.headings import meanings, means, without_language, words
from gunbai.cardset.shape.header import likeliest_header
from gunbai.inputs.spreadsheet.records import Sheet

_VERSION = re.compile(r"(?i)(?:\bv|\bver\w*)\.? ?(\d{1,4}(?:\.\d{1,4})*)|\b(0(?:\.\d{1,4})+)")
_FEWEST_NAMES = 5


class _Outline(NamedTuple):
    """What a sheet has. Of two with the same cards, the greater is the list."""

    is_called_cards: bool
    has_quantities: bool
    has_text: bool
    header: tuple[str, ...]
    names: frozenset[str]

    def rank(self) -> tuple[int, ...]:
        return *self[:3], len(self.header), len(self.names)


def without_spare_sheets(sheets: Sequence[Sheet]) -> list[Sheet]:
    if len(sheets) < 2:
        return list(sheets)
    newest = max(map(_version, sheets))
    outlines = {each.name: _outline(each) for each in sheets if _version(each) in ((), newest)}
    kept: dict[str, _Outline] = {}
    for name, own in sorted(outlines.items(), key=lambda pair: pair[1].rank(), reverse=True):
        if not any(_repeats(own, other) or _serves(own, other) for other in kept.values()):
            kept[name] = own
    return [sheet for sheet in sheets if sheet.name in kept]


def _version(sheet: Sheet) -> tuple[int, ...]:
    found = _VERSION.search(sheet.name.replace("_", " "))
    return tuple(map(int, (found[1] or found[2]).split("."))) if found else ()


def _outline(sheet: Sheet) -> _Outline:
    header, *body = sheet.records[likeliest_header(sheet.records) :]
    headings = [without_language(cell) for cell in header.cells]
    titles = [index for index, name in enumerate(headings) if means(name, "title")][:1]
    return _Outline(
        is_called_cards=means("".join(words(sheet.name)), "cards"),
        has_quantities=any(means(name, "quantity") or means(name, "amount") for name in headings),
        has_text=any("text" in meanings(name) for name in headings),
        header=tuple(header.filled),
        names=frozenset(record.cell(index) for index in titles for record in body) - {""},
    )


def _repeats(sheet: _Outline, other: _Outline) -> bool:
    """Two decks may share their cards, but then each has its own quantities."""
    shared = len(sheet.names & other.names)
    is_mere_checklist = len(other.header) < 4 and not other.has_text
    has_more_to_say = sheet.has_quantities or (sheet.has_text and is_mere_checklist)
    return shared >= max(_FEWEST_NAMES, 0.8 * len(sheet.names)) and not has_more_to_say


def _serves(sheet: _Outline, other: _Outline) -> bool:
    """Whether it has no rules and no counts, beside a sheet of other columns called "Cards"."""
    is_alike = 2 * len(set(sheet.header) & set(other.header)) >= len(sheet.header)
    stands_alone = sheet.is_called_cards or sheet.has_text or sheet.has_quantities
    return other.is_called_cards and not (stands_alone or is_alike)
