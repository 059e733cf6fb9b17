"""Which sheets of a workbook hold cards."""

from collections.abc import Sequence

from gunbai.cardset.headings import count_headings, meanings, means, without_language, words
from gunbai.cardset.shape.header import likeliest_header
from gunbai.inputs.faults import Fault, Place, choices_hint, refusal
from gunbai.inputs.spreadsheet.reading import Spreadsheet
from gunbai.inputs.spreadsheet.records import Sheet, setting
from gunbai.phrases import quoted, say

_NO_CARDS = frozenset(
    words(
        """
        notes todo ideas readme stats statistics summary totals analysis balance calc calculations
        lookup lookups lists config settings changelog glossary keywords legend old archive backup
        removed unused rejected deleted brainstorm
        メモ 集計 設定 用語 备注 统计 设置 통계 설정 notizen statistik einstellungen statistiques
        """
    )
)


def named_sheets(book: Spreadsheet, names: Sequence[str]) -> list[Sheet]:
    by_name = {sheet.name.strip().casefold(): sheet for sheet in book.sheets}
    chosen = {name.strip().casefold(): name for name in names}
    for key, name in chosen.items():
        if key not in by_name:
            hint = choices_hint(name, (sheet.name for sheet in book.sheets))
            message = say('there is no sheet "{name}". {hint}', name=name, hint=hint)
            raise refusal(Place(book.path), message)
    return [by_name[key] for key in chosen]


def card_sheets(book: Spreadsheet) -> list[Sheet]:
    """The sheets that look most like card lists, and any others with the same columns."""
    used = [sheet for sheet in book.sheets if sheet.records]
    if len(used) < 2:
        return used or book.sheets[:1]
    scores = [_likeness(sheet) for sheet in used]
    best = [sheet for sheet, score in zip(used, scores, strict=True) if score == max(scores)]
    if not max(scores)[-1]:  # no header says anything, so go by size
        best = [max(best, key=lambda sheet: sum(len(record.filled) for record in sheet.records))]
    headers = [set(_header(sheet)) for sheet in best]

    def is_alike(sheet: Sheet) -> bool:
        own = set(_header(sheet))
        return any(2 * len(own & header) >= len(own | header) for header in headers)

    return [
        sheet
        for sheet, score in zip(used, scores, strict=True)
        if score[:-1] == max(scores)[:-1] and is_alike(sheet)
    ]


def sheets_note(book: Spreadsheet, read: Sequence[str]) -> tuple[Fault, ...]:
    """Says which sheets were chosen, where there was a choice."""
    others = [sheet.name for sheet in book.sheets if sheet.records and sheet.name not in read]
    option = setting("sheet", say("NAME"))
    if others:
        message = say(
            "{n:sheet|sheets} {read} {n:is|are} read, and not {others}. To choose, use {option}.",
            n=len(read),
            read=quoted(*read),
            others=quoted(*others),
            option=option,
        )
    elif len(read) > 1:
        message = say(
            "sheets {read} are each read as a deck. To choose, use {option}.",
            read=quoted(*read),
            option=option,
        )
    else:
        return ()
    return (Fault(Place(book.path), message, "note"),)


def is_called_workings(sheet: Sheet) -> bool:
    return not _NO_CARDS.isdisjoint(words(sheet.name))


def _header(sheet: Sheet) -> list[str]:
    return sheet.records[likeliest_header(sheet.records)].filled[:100]


def _likeness(sheet: Sheet) -> tuple[bool, bool, bool, int]:
    """Greater is more like a card list, and the earlier fields weigh more."""
    header = [without_language(name) for name in _header(sheet)]
    has_rows = len(sheet.records) > likeliest_header(sheet.records) + 1
    usual = count_headings(header)
    has_title = any(means(name, "title") for name in header) or (
        usual > 0 and any("title" in meanings(name) for name in header)
    )
    has_text = usual > 1 and any(means(name, "text") for name in header)
    counts = any(means(name, "quantity") for name in header)
    plainness = 2 if has_title or has_text else 1 if usual > 1 or counts else 0
    return not sheet.hidden, has_rows, not is_called_workings(sheet), plainness
