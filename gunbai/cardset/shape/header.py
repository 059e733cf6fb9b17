"""Which record names the columns, if any does."""

import re
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.cell_kinds import kind_of
from gunbai.cardset.headings import bare, count_headings, is_heading, meanings, means
from gunbai.inputs.faults import Fault, Place, excerpt, refusal
from gunbai.inputs.spreadsheet.records import Record, setting, told_once
from gunbai.phrases import say

_REACH = 20  # a header is looked for among this many records
_SAMPLE = 40
_FEWEST_TO_COMPARE = 8
_VALUE = re.compile(r"[-+]?\d[\d.,]*%?|.*\w\.(png|jpe?g|svg|gif)|true|false", re.IGNORECASE)
_VALUE_KINDS = ("number", "picture", "setting", "code")


class Split(NamedTuple):
    header: Record | None
    body: list[Record]
    notes: tuple[Fault, ...] = ()


def split_header(records: list[Record], path: Path, chosen: str | None, loosely: bool) -> Split:
    """The header, if the list has one, and the records below it.

    Where nothing tells, a game folder's list has one, since layouts go by its names.
    """
    if chosen and chosen.strip().lower() == "none":
        return Split(None, records)
    index = _chosen_index(records, path, chosen) if chosen else likeliest_header(records)
    header, body = records[index], records[index + 1 :]
    if chosen:
        return Split(header, body)
    place = Place(path, header.line)
    evidence = _evidence_of_header(header, body)
    is_like_the_rest = loosely and 0 <= evidence < 1 and _is_like_the_rest(header, body, path)
    if evidence < 0 or is_like_the_rest:
        message = say(
            'the list has no header, as "{row}" looks like a card, so the columns are called '
            '"column 1" and so on. If this is the header, use {option}.',
            row=shown(header),
            option=setting("header", str(header.line)),
        )
        note = Fault(place, message, "note")
        if is_like_the_rest and index == 1:
            message = say("this is a table's title, and is left out.")
            return Split(
                None, records[1:], (Fault(Place(path, records[0].line), message, "note"), note)
            )
        return Split(None, records, (note,))
    message = say(
        '"{row}" is left out: the header is on line {line}. If that is wrong, use {option}.',
        row=shown(records[0]),
        line=header.line,
        option=setting("header", say("LINE")),
    )
    notes = told_once(path, (record.line for record in records[:index]), message, "note")
    if evidence < 2:
        message = say(
            '"{row}" is taken as the header. If it is a card, use {option}.',
            row=shown(header),
            option=setting("header", "none"),
        )
        notes += (Fault(place, message, "note"),)
    return Split(header, body, notes)


def likeliest_header(records: list[Record]) -> int:
    """The first record that fills the table's width, unless another has the usual names."""
    top = records[:_REACH]
    widths = [len(record.filled) for record in top]
    names = [count_headings(record.cells) for record in top]
    first_full = next(index for index, width in enumerate(widths) if 2 * width > max(widths))
    best = names.index(max(names))
    for index, record in enumerate(top[:best]):  # the first of several tables' headers
        shared = len(set(record.filled) & set(top[best].filled))
        if (names[index] > 2 or (names[index] and shared > 1)) and not has_value(record):
            return index
    if names[best] == names[first_full]:
        return first_full
    if best < first_full:
        is_header = names[best] > 1 or has_value(top[first_full])
        return best if is_header and not has_value(top[best]) else first_full
    # A card can be called "Attack", so a later record needs more than a usual name or two.
    cells = top[best].filled
    counts = any(means(cell, "quantity") for cell in cells)
    wider = widths[best] > max(widths[:best])
    after_gap = (
        top[best].line > top[best - 1].line + 1 and names_cards(cells) and not any(names[:best])
    )
    convincing = (names[best] > 1 and (wider or counts)) or (after_gap and best < 5)
    return best if convincing and not has_value(top[best]) else first_full


def has_value(record: Record) -> bool:
    """Whether the record has a cell that could be nothing but a value."""
    return any(len(cell) < 300 and _VALUE.fullmatch(cell) for cell in record.filled)


def names_cards(cells: list[str]) -> bool:
    return any(means(cell, "title") or means(cell, "quantity") for cell in cells)


def shown(record: Record) -> str:
    return excerpt(", ".join(record.filled[:20]), 50)


def _chosen_index(records: list[Record], path: Path, chosen: str) -> int:
    for index, record in enumerate(records):
        if str(record.line) == chosen.strip():
            return index
    message = say(
        'the header cannot be on line "{chosen}". Give the number of a line with text in it, '
        "such as {line}, or none.",
        chosen=chosen,
        line=records[0].line,
    )
    raise refusal(Place(path), message)


def _evidence_of_header(first: Record, body: list[Record]) -> float:
    """Above zero if `first` differs from the other records as a header does."""
    below = [record for record in body[:_SAMPLE] if record.cells != first.cells]
    cells = {index: cell for index in range(len(first.cells))[:100] if (cell := first.cell(index))}
    if len(first.cells) == 1 and _begins_like_the_rest(first, below):
        return -1
    votes = [
        _vote(cell, [text for record in below if (text := record.cell(index))])
        for index, cell in cells.items()
    ]
    # Under "name", a header may go on with numbers: the levels 1, 2 and 3, or years.
    return max(sum(votes), 2) if max(votes, default=0) >= 3 else sum(votes)


def _is_like_the_rest(first: Record, body: list[Record], path: Path) -> bool:
    """Whether each of its cells is as long as some below it, and is written as they are."""
    if len(body) < _FEWEST_TO_COMPARE or bare(first.cell(0)) in bare(path.stem):
        return False
    for index in range(len(first.cells))[:100]:
        cell = first.cell(index)
        column = [text for record in body[:_SAMPLE] if (text := record.cell(index))]
        alike = (text for text in column if _manner(text) == _manner(cell))
        if cell and 6 * sum(len(text) <= 2 * len(cell) for text in alike) < max(len(column), 6):
            return False
    return True


def _manner(cell: str) -> tuple[bool, ...]:
    return cell[:1].isupper(), cell.isupper(), cell[-1:].isdigit(), cell[-1:].isalnum()


def _begins_like_the_rest(first: Record, below: list[Record]) -> bool:
    """Whether it opens with a word that others do, as "The Fool" over "The Magician"."""
    word, _, rest = first.cell(0).partition(" ")
    alike = sum(record.cell(0).startswith(f"{word} ") for record in below)
    return bool(rest) and not meanings(first.cell(0)) and alike > 1


def _vote(cell: str, column: list[str]) -> float:
    """What one cell says, beside the cells below it, about its row being the header."""
    kind, kinds = kind_of(cell), [kind_of(text) for text in column]
    over_values = 2 * sum(each in _VALUE_KINDS for each in kinds) > len(kinds)
    repeats = column.count(cell)
    if names_cards([cell]) and 2 * repeats <= max(len(column), 2):
        return 3
    if _VALUE.fullmatch(cell[:300]) or len(cell) > 80:
        return -2.5
    # A heading recurs too, in the headers of further tables.
    is_common = repeats > 1 or (repeats and len(column) < 3)
    if is_common and not (meanings(cell) and 4 * repeats < len(column)):
        return -2
    if kind == "sentence" and "sentence" in kinds and not is_heading(cell):
        return -1.5 if cell.endswith(tuple(".!?。！？")) or not meanings(cell) else 0
    if kind in ("number", "code") and kinds.count(kind) * 2 > len(kinds) and not meanings(cell):
        return -1 if any(map(str.isdigit, cell)) else 0
    # No card is written in_this_way.
    is_named = is_heading(cell) or re.fullmatch(r"[a-z]+(_[a-z]+)+", cell)
    points = 1 if is_named else 0.3 if meanings(cell) else -0.5 * repeats
    return points + (over_values and kind != "none")
