"""Brackets, markup, spaces and stops, in any language."""

import re
from collections import Counter
from collections.abc import Iterator

from gunbai.proof.findings import OBJECT, Finding, Passage
from gunbai.proof.source.manuscript import Column, Manuscript
from gunbai.proof.words.scripts import HIRAGANA, JAPANESE
from gunbai.text.markup import unclosed_bold

_CLOSER = dict(zip("([{（［｛「『【〈《〔“", ")]}）］｝」』】〉》〕”", strict=True))
_OTHER_WIDTH = dict(zip(")]）］", "）］)]", strict=True))
_BRACKET = re.compile(f"[{re.escape(''.join((*_CLOSER, *_CLOSER.values())))}]")
_NOT_A_BRACKET = re.compile(
    r"(?:^|[\s。：:,、])(?:\d{1,2}|[A-Za-z]|[ivx]+)[)）]|[:;]-?[()](?!\w)", re.M
)
_QUOTE = re.compile('"')
_BROKEN_MARKUP = re.compile(
    r"(?<![\\{])\{\s*(?:(?i:icons?)\s*[ ：;=]|I(?i:con):|(?:icno|ico|ion|icn):)[^{}\n]*\}"
    r"|\{icon:\s*\}|｛icon[:：][^｝\n]*｝|\{[^{}|\n]+[|｜]\}|\{[^{}\n]+｜[^{}\n]+\}"
)
_SPACES = (
    (re.compile(r"(?<=[^\s.!?:|])[ ]{2,}(?=[^\s|])"), (), " ", "there are several spaces here."),
    (
        re.compile(r"(?<=[\w)])[ ]+(?=[,.;:!?](?:\s|$)|\))|(?<=\() +(?=\w)"),
        ("en",),
        "",
        "no space belongs here.",
    ),
    (
        re.compile(r"(?<=\S)[ \u3000]+(?=[、。」）])|(?<=[「（、])[ \u3000]+(?=\S)"),
        ("ja",),
        "",
        "no space belongs here.",
    ),
    (re.compile(r"(?<=\w)\u3000+(?=\w)"), ("en",), " ", "this is a full-width space."),
)
_JAPANESE_GAP = re.compile(
    f"(?<=[{JAPANESE}0-9])[ \u3000]+(?=[{JAPANESE}])|(?<=[{HIRAGANA}])[ \u3000]+(?=\\d)"
)
_AFTER_STOP = re.compile(r"(?<=[.!?:]) {2,}(?=\S)")
_NO_SPACE = re.compile(r"(?<=[a-z]{2})(?:[,;](?=[A-Za-z]{2})|\.(?=[A-Z][a-z]))")
_DOUBLED_STOP = re.compile(r"(?<![.。、,])(?:。。|、、|,,|、。|。、|,\.|\.\.)(?![.。、,/?!])")
_STOP = re.compile(r"[.。．!?！？…‥♪—―〜～][\s)）」』】\]\"”’'»*_]*$")
_HABIT = 0.65  # the share of a column that makes something its rule


def brackets(manuscript: Manuscript) -> Iterator[Finding]:
    for passage in manuscript.passages:
        yield from _unbalanced(passage)
        # After a number it may be inches.
        quotes = [quote.start() for quote in _QUOTE.finditer(passage.text)]
        if len(quotes) % 2 and not re.search(r'\d"', passage.text):
            yield passage.at((quotes[-1], quotes[-1] + 1), "this quotation mark has no partner.")


def _unbalanced(passage: Passage) -> Iterator[Finding]:
    marks = list(_BRACKET.finditer(passage.text))
    if passage.language not in ("ja", "en"):  # other languages pair their quotes differently
        marks = [mark for mark in marks if mark[0] not in "“”"]
    exempt = {m.end() for m in _NOT_A_BRACKET.finditer(passage.text)} if marks else set()
    opened: list[re.Match[str]] = []
    for mark in marks:
        wanted = _CLOSER[opened[-1][0]] if opened else None
        if mark[0] in _CLOSER:
            opened += [] if mark.end() in exempt and mark[0] == "(" else [mark]
        elif mark[0] == wanted:
            opened.pop()
        elif wanted:
            message = f"{opened.pop()[0]} is closed by {mark[0]}."
            slight = _OTHER_WIDTH.get(wanted) == mark[0]
            yield passage.at(mark.span(), message, wanted, "warning" if slight else "error")
        elif mark.end() not in exempt:
            yield passage.at(mark.span(), f"nothing opens this {mark[0]}.", severity="error")
    for mark in opened:
        message = f"this {mark[0]} is never closed. Add {_CLOSER[mark[0]]}."
        yield passage.at(mark.span(), message, severity="error")


def markup(manuscript: Manuscript) -> Iterator[Finding]:
    for passage in manuscript.passages:
        code_blanked = re.sub("`[^`]*`", lambda code: OBJECT * len(code[0]), passage.typed)
        if (start := unclosed_bold(code_blanked)) is not None:
            message = "nothing closes this **, so it would be printed. Add another."
            yield passage.at_typed((start, start + 2), message, severity="error")
        for match in _BROKEN_MARKUP.finditer(code_blanked):
            message = "this would be printed as it stands. Write {icon:name} or {漢字|かんじ}."
            yield passage.at_typed(match.span(), message, severity="error")


def spaces(manuscript: Manuscript) -> Iterator[Finding]:
    for pattern, languages, right, message in _SPACES:
        for passage, match in manuscript.find(pattern, *languages):
            if _is_running_text(passage, match):
                yield passage.at(match.span(), message, right, certain=_between_words(match))
    for passage, match in manuscript.find(_NO_SPACE, "en"):
        yield passage.at(match.span(), "a space is missing after this.", match[0] + " ")
    for columns in manuscript.lists:
        yield from _padding(columns)
    for column in manuscript.columns:
        if column.kind in ("text", "flavour"):
            yield from _unless_habit(column, _AFTER_STOP, " ")
        if column.kind == "text":
            yield from _unless_habit(column, _JAPANESE_GAP, "")


def _is_running_text(passage: Passage, match: re.Match[str]) -> bool:
    """In a rule text, spaces also line up columns and stand for line breaks."""
    if passage.card:
        return True
    around = passage.text[max(match.start() - 1, 0) : match.end() + 1]
    return len(match[0]) <= 2 and bool(re.fullmatch(r"[a-z,(]\s+[a-z,.;)]|.\s+[、。]", around))


def _between_words(match: re.Match[str]) -> bool:
    around = match.string[max(match.start() - 1, 0) : match.end() + 1]
    return bool(re.fullmatch(r"[a-z0-9,]  [a-z0-9]|[a-z] [,.]|\w [、。]", around, re.IGNORECASE))


def _unless_habit(column: Column, pattern: re.Pattern[str], right: str) -> Iterator[Finding]:
    """Text for children has spaces between its words, and typists put two after a stop."""
    found = [(cell, list(pattern.finditer(cell.text))) for cell in column.cells if cell.text]
    if sum(bool(matches) for _, matches in found) <= max(len(found) // 5, 2):
        for cell, matches in found:
            for match in matches if len(matches) < 3 else ():
                yield cell.at(match.span(), "the other cards have no such space.", right)


def _padding(columns: tuple[Column, ...]) -> Iterator[Finding]:
    """A space at a cell's edge is not printed, so a list that is full of them gets only notes."""
    found = []
    for column in (column for column in columns if column.kind != "data"):
        filled = [cell for cell in column.cells if cell.typed.strip()]
        for side, pattern in (("begins", r"\A[ \t\u3000]+"), ("ends", r"(?<=\S)[ \t\u3000]+\Z")):
            padded = [(cell, m) for cell in filled if (m := re.search(pattern, cell.typed))]
            # A list that is typed with a space after each comma has one in every cell.
            if len(padded) <= max(len(filled) // 2, 1):
                message = f"the cell {side} with a space."
                found += [cell.at_typed(match.span(), message, "") for cell, match in padded]
    many = len(found) > max(len(columns[0].cells) // 20, 4) if columns else False
    yield from (f._replace(certain=True, severity="note" if many else "warning") for f in found)


def doubled_stops(manuscript: Manuscript) -> Iterator[Finding]:
    doubled = [
        (passage, match)
        for passage, match in manuscript.find(_DOUBLED_STOP)
        if not passage.text[match.end() : match.end() + 1].isdigit()  # 1..6
    ]
    uses = Counter(match[0] for _, match in doubled)
    habits = {marks for marks, n in uses.items() if n >= max(len(manuscript.passages) // 10, 5)}
    for passage, match in doubled:
        message = "two marks stand where one belongs."
        if match[0] not in habits:
            yield passage.at(match.span(), message, match[0][-1])
        elif count := uses.pop(match[0], 0):
            message += f" It is so in {count} places, and may be meant."
            yield passage.at(match.span(), message, match[0][-1], "note")
    for passage, match in manuscript.find(re.compile("(?<=[A-Za-z0-9])[。、]"), "en"):
        if not re.search(f"[{JAPANESE}]", passage.text):
            right = "." if match[0] == "。" else ","
            yield passage.at(match.span(), "this is a Japanese mark in English text.", right)
    yield from _western_marks(manuscript)


def _western_marks(manuscript: Manuscript) -> Iterator[Finding]:
    """Some Japanese texts use ， and ． throughout, so only the odd one out is a fault."""
    for usual, others in (("。", ".．"), ("、", ",，")):
        pattern = re.compile(f"(?<=[{JAPANESE}])[{usual}{others}](?![.．A-Za-z0-9])")
        marks = list(manuscript.find(pattern, "ja"))
        odd = [(passage, mark) for passage, mark in marks if mark[0] != usual]
        for passage, mark in odd if 4 * len(odd) <= len(marks) else ():
            if passage.kind in ("text", "prose"):
                yield passage.at(mark.span(), f"the rest of the text has {usual} for this.", usual)


def final_stops(manuscript: Manuscript) -> Iterator[Finding]:
    for column in manuscript.columns:
        cells = column.cells if column.kind in ("text", "flavour") else ()
        stopped = [cell for cell in cells if _STOP.search(cell.text)]
        bare = [cell for cell in cells if not _STOP.search(cell.text) and _is_sentence(cell)]
        if len(stopped) < max(_HABIT * (len(stopped) + len(bare)), 2):
            continue
        for cell in bare:
            stop = "。" if re.search(f"[{JAPANESE}]", cell.text) else "."
            end = len(cell.text.rstrip())
            last = cell.text[:end].split()[-1][-20 if stop == "." else -4 :]
            message = f"the final stop is missing. {len(stopped)} other cards have one."
            yield cell.at((end - len(last), end), message, last.rstrip(",、") + stop)


def _is_sentence(cell: Passage) -> bool:
    """Whether its last line is one, and not a keyword, a list's item or a quotation's source."""
    line = cell.text.strip().rpartition("\n")[2]
    if re.search(r"[.。!?][\"”」]?\s*[—―–-]|^[-•・—―–]|[」』\"”:：]$", line):
        return False
    last = re.split(r"(?<=[.!?])\s|。", line)[-1]
    if re.search(f"[{JAPANESE}]", last):
        return (
            bool(re.search(f"[{HIRAGANA}、]$|[をがにはの].{{2,}}|[，的]", last)) and len(last) > 3
        )
    phrases = [re.findall(r"[^\s+]+", phrase) for phrase in last.split(",")]
    return max(map(len, phrases)) >= 3 and not re.match(r"[+\-\ufffc]", last)
