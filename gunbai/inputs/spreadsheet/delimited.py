"""Text as records, split at commas, semicolons or tabs.

The csv module is not used: it either refuses a cell such as `"Run!" she said` or drops its quotes.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.headings import count_headings
from gunbai.inputs.faults import Fault, InputError, Place, excerpt, refusal
from gunbai.inputs.spreadsheet.records import Record, gather, likewise, setting

DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t"}
_SEP_LINE = re.compile(r'"?sep=([^\n])"?[,;\t ]*(?:\n|$)', re.IGNORECASE)
_SAMPLE = 60


class _Fit(NamedTuple):
    """How well a delimiter suits a text. Greater is better, and the earlier fields weigh more."""

    headings: int  # the most usual column names in one row
    even: int  # the rows that have the commonest width, if that is more than 1
    width: int


def read_records(
    text: str, path: Path, chosen: str | None, notes: list[Fault]
) -> tuple[list[Record], str]:
    """The records that hold anything, and the delimiter."""
    declared = None
    if sep_line := _SEP_LINE.match(text):
        declared, text = sep_line[1], "\n" + text[sep_line.end() :]
    given = chosen or declared
    delimiter = _named(given, path) if given else _detect(text, path)
    records = gather(_split(text, delimiter, path), path)
    if lines := [record.line for record in records if _swallows_rows(record, delimiter)]:
        message = (
            "a quoted cell here runs over lines that look like cards of their own. "
            'If they are, remove the stray " or double it.'
        )
        notes.append(Fault(Place(path, lines[0]), message + likewise(lines), "warning"))
    return records, delimiter


def _named(name: str, path: Path) -> str:
    delimiter = {**DELIMITERS, "\\t": "\t"}.get(name.lower(), name)
    if len(delimiter) != 1 or delimiter.isalnum() or delimiter in '"\n ':
        message = f'"{name}" is not a delimiter. Give comma, semicolon, tab or a sign such as |.'
        raise refusal(Place(path), message)
    return delimiter


def _detect(text: str, path: Path) -> str:
    samples = {delimiter: _sample(text, delimiter, path) for delimiter in DELIMITERS.values()}
    fits = {delimiter: _fit(sample) for delimiter, sample in samples.items()}
    best, second, _ = sorted(fits, key=fits.__getitem__, reverse=True)
    if fits[best].headings <= 1:
        # One name alone on the first line heads a single column, whose commas are text.
        for delimiter, sample in samples.items():
            heading = (
                sample[0].cells if sample and not re.search("[,;\t]", sample[0].cells[0]) else []
            )
            if count_headings(heading) and all(len(record.cells) == 1 for record in sample):
                return delimiter
    if fits[best] == fits[second] and fits[best].even:
        first, other = (name for name, sign in DELIMITERS.items() if sign in (best, second))
        raise refusal(
            Place(path, samples[best][0].line),
            f"the cells could be separated by {first}s or by {other}s. "
            f"Say which with {setting('delimiter', other)}.",
        )
    return best


def _sample(text: str, delimiter: str, path: Path) -> list[Record]:
    records: list[Record] = []
    try:
        for record in islice(_split(text, delimiter, path), _SAMPLE):
            records.append(record)  # kept one by one, since the rest may not split
    except InputError:
        pass
    return records


def _fit(sample: list[Record]) -> _Fit:
    wide = [record.cells for record in sample if len(record.cells) > 1]
    if not wide:
        return _Fit(0, 0, 1)
    width, even = Counter(map(len, wide)).most_common(1)[0]
    return _Fit(max(map(count_headings, wide[:20])), even, width)


def _split(text: str, delimiter: str, path: Path) -> Iterator[Record]:
    sign = re.escape(delimiter)
    blank_lines = re.compile(rf"[\s{sign}]*\n")
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *+(?![^{sign}\n])|[^{sign}\n]*+')
    start, line = 0, 1
    while start < len(text):
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        row = text[start:end]
        if not row.strip(f" {delimiter}"):
            blank = blank_lines.match(text, start)
            end = blank.end() - 1 if blank else end
        elif '"' in row:
            cells, end = _split_quoted(text, start, cell, Place(path, line))
            yield Record(line, cells)
        else:
            yield Record(line, row.split(delimiter))
        line += text.count("\n", start, end) + 1
        start = end + 1


def _split_quoted(
    text: str, start: int, cell: re.Pattern[str], place: Place
) -> tuple[list[str], int]:
    """The cells of the record that begins at `start`, and where it ends."""
    cells, position = [], start
    while found := cell.match(text, position):
        if found[1] is not None:
            cells.append(found[1].replace('""', '"'))
        elif found[0].lstrip(" ").startswith('"') and found[0].count('"') % 2:
            raise refusal(
                place._replace(line=(place.line or 1) + text.count("\n", start, position)),
                f"the quote that opens {excerpt(found[0])} is not closed at the cell's end. "
                'Close it, and write "" for each quote inside the cell.',
            )
        else:
            cells.append(found[0])
        position = found.end() + 1
        if text[found.end() : position] in ("\n", ""):
            break
    return cells, position - 1


def _swallows_rows(record: Record, delimiter: str) -> bool:
    """Whether each of the record's lines has a whole row's cells, as after two stray quotes."""
    lines = delimiter.join(record.cells).split("\n")
    signs = len(record.cells) - 1
    if len(lines) == 1 or signs * len(lines) < 3:
        return False
    return all(line.count(delimiter) == signs for line in lines)
