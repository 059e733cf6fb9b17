"""Which record names the columns."""

import re
from pathlib import Path

from gunbai.cardset.headings import count_headings, means
from gunbai.inputs.faults import Fault, Place, excerpt, refusal
from gunbai.inputs.spreadsheet.records import Record, likewise, setting

_REACH = 20  # a header is looked for among this many records
_SAMPLE = 200
_VALUE = re.compile(r"[-+]?\d[\d.,]*%?|.*\w\.(png|jpe?g|svg|gif)|true|false", re.IGNORECASE)


def split_header(
    records: list[Record], path: Path, chosen: str | None, notes: list[Fault]
) -> tuple[Record | None, list[Record]]:
    """The header, if the list has one, and the records below it."""
    if chosen and chosen.strip().lower() == "none":
        return None, records
    index = _chosen_index(records, path, chosen) if chosen else _likeliest(records)
    header, body = records[index], records[index + 1 :]
    if not chosen:
        _check_guess(header, body, path, notes)
        if index:
            message = (
                f'"{_shown(records[0])}" is left out: the header is on line {header.line}.'
                f"{likewise([record.line for record in records[:index]])} "
                f"If that is wrong, use {setting('header', 'LINE')}."
            )
            notes.append(Fault(Place(path, records[0].line), message, "note"))
    return header, body


def has_plain_header(records: list[Record]) -> bool:
    """Whether the records begin as only a card list does."""
    header = records[_likeliest(records)]
    return _names_cards(header.filled) or count_headings(header.cells) > 1


def _chosen_index(records: list[Record], path: Path, chosen: str) -> int:
    for index, record in enumerate(records):
        if str(record.line) == chosen.strip():
            return index
    raise refusal(
        Place(path),
        f'the header cannot be on line "{chosen}". Give the number of a line with text in it, '
        f"such as {records[0].line}, or none.",
    )


def _likeliest(records: list[Record]) -> int:
    """The first record that fills the table's width, unless another has the usual names."""
    top = records[:_REACH]
    widths = [len(record.filled) for record in top]
    names = [count_headings(record.cells) for record in top]
    first_full = next(index for index, width in enumerate(widths) if 2 * width > max(widths))
    best = names.index(max(names))
    if names[best] == names[first_full]:
        return first_full
    if best < first_full:
        return best if names[best] > 1 or _has_value(top[first_full]) else first_full
    # A card can be called "Attack", so a later record needs more than a usual name or two.
    cells = top[best].filled
    counts = any(means(cell, "quantity") for cell in cells)
    wider = widths[best] > max(widths[:best])
    after_gap = (
        top[best].line > top[best - 1].line + 1 and _names_cards(cells) and not any(names[:best])
    )
    convincing = (names[best] > 1 and (wider or counts)) or (after_gap and best < 5)
    return best if convincing and not _has_value(top[best]) else first_full


def _has_value(record: Record) -> bool:
    """Whether the record has a cell that could be nothing but a value."""
    return any(map(_is_value, record.filled))


def _check_guess(header: Record, body: list[Record], path: Path, notes: list[Fault]) -> None:
    """Refuse a header that looks like a card, and mention one that might be."""
    below = [record.cells for record in body[:_SAMPLE] if record.cells != header.cells]
    card_like, name_like = [], []
    for index, cell in enumerate(map(str.strip, header.cells)):
        column = [cells[index].strip() for cells in below if index < len(cells)]
        if cell and (_is_value(cell) or len(cell) > 80 or column.count(cell) > 1):
            card_like.append(cell)
        elif cell:
            name_like.append(cell)
    # No card is written in_this_way.
    coded = not card_like and any(re.fullmatch(r"[a-z]+(_[a-z]+)+", cell) for cell in name_like)
    if coded or _names_cards(name_like) or count_headings(name_like) > 2 * len(card_like) + 1:
        return
    place = Place(path, header.line)
    if card_like:
        raise refusal(
            place,
            f'the header seems to be missing: "{_shown(header)}" looks like a card. Add a first '
            f"row that names the columns, or use {setting('header', 'none')}. "
            f"If this is the header, use --header {header.line}.",
        )
    message = f'"{_shown(header)}" is taken as the header. If it is a card, use'
    notes.append(Fault(place, f"{message} {setting('header', 'none')}.", "note"))


def _names_cards(cells: list[str]) -> bool:
    return any(means(cell, "title") or means(cell, "quantity") for cell in cells)


def _is_value(cell: str) -> bool:
    return len(cell) < 300 and bool(_VALUE.fullmatch(cell))


def _shown(record: Record) -> str:
    return excerpt(", ".join(record.filled[:20]), 50)
