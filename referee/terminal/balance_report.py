"""The balance report in a terminal."""

from collections.abc import Iterator

from referee.simulate.report.wording import LABELS, Bar, Reading, Report, Row
from referee.terminal.screen import bold, padded, width, wrapped

_BAR = 18
_LONGEST_LABEL = 32


def lines(report: Report) -> Iterator[str]:
    yield bold(report.title)
    for sentence in report.plan:
        yield from wrapped([sentence], hanging="  ")
    yield ""
    for headline in report.headlines:
        yield from map(bold, wrapped([headline], hanging="  "))
    for section in report.sections:
        yield from ("", bold(section.title), *wrapped([section.note]))
        column = min(max(width(row.label) for row in section.rows), _LONGEST_LABEL)
        for row in section.rows:
            yield from (line.rstrip() for line in _row(row, max(column, 18), report.change_title))
        if section.topic == "length":
            yield from ("", report.lengths_title, *_histogram(report.lengths))
    yield from ("", *wrapped(report.caveats))


def _row(row: Row, column: int, change_label: str) -> Iterator[str]:
    label = padded(row.label, column)
    if row.change is None:
        yield f"  {label} {_numbers(row.readings[0])} {_bar(row.readings[0].at)}"
        return
    for name, reading in zip(LABELS, row.readings, strict=True):
        yield f"  {label} {name} {_numbers(reading)} {_bar(reading.at)}"
        label = " " * column
    verdict = bold(row.verdict_text) if row.verdict == "clear" else row.verdict_text
    indent = " " * (column + 2 - width(change_label))
    yield f"  {indent}{change_label} {_numbers(row.change)} {verdict}"


def _numbers(reading: Reading) -> str:
    return f"{reading.value:>7}  {padded(reading.interval, max(width(reading.interval), 15))}"


def _bar(share: float) -> str:
    return "#" * round(share * _BAR)


def _histogram(bars: list[Bar]) -> Iterator[str]:
    most = max(max(bar.games) for bar in bars)
    for label, games in bars:
        cells = (f"{count:>7,} {_bar(count / most):{_BAR}}" for count in games)
        names = LABELS if games[1:] else ("",)
        yield f"  {label:>7}  {'  '.join(map(str.__add__, names, cells))}".rstrip()
