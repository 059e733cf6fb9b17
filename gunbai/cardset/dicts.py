"""A script's list of dicts as a card list."""

import math
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path

from gunbai.cardset.headings import field_key
from gunbai.cardset.table import Row, Table
from gunbai.inputs.faults import Place, refusal
from gunbai.inputs.files import composed
from gunbai.phrases import say

_MAX_ROWS = 200_000


def table_of_dicts(dicts: Iterable[Mapping[str, object]], path: Path) -> Table:
    """`path` stands for the list in messages, where a dict's number, from 1, is its line."""
    rows = []
    for number, given in enumerate(islice(dicts, _MAX_ROWS + 1), 1):
        if not isinstance(given, Mapping):
            message = say('each card must be a dict, such as {{"name": "Elf", "qty": 2}}.')
            raise refusal(Place(path, number), message)
        rows.append(Row(number, {_cell(key).strip(): _cell(cell) for key, cell in given.items()}))
    if len(rows) > _MAX_ROWS:
        message = say("the list has more than {limit:,} rows. Split it up.", limit=_MAX_ROWS)
        raise refusal(Place(path), message)
    blank = {column: "" for row in rows for column in row.cells}
    if not blank:
        raise refusal(Place(path), say("the list is empty. Give a dict for each card."))
    _check_names(blank, path)
    return Table(path, tuple(blank), tuple(Row(line, {**blank, **cells}) for line, cells in rows))


def _cell(value: object) -> str:
    """As a spreadsheet would show it. Data frames hold 3 as 3.0, and an empty cell as NaN."""
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    return composed(f"{value:.15g}" if isinstance(value, float) else str(value))


def _check_names(columns: Iterable[str], path: Path) -> None:
    first_with: dict[str, str] = {}
    for column in columns:
        if (first := first_with.setdefault(field_key(column), column)) != column:
            message = say(
                'the keys "{one}" and "{other}" name the same column. Spell them alike.',
                one=first,
                other=column,
            )
            raise refusal(Place(path), message)
