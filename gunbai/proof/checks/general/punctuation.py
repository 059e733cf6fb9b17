"""Brackets, spaces and doubled marks, in any language."""

import re
from collections.abc import Iterator

from gunbai.inputs.faults import Severity
from gunbai.phrases import phrase, say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Column, Manuscript
from gunbai.proof.words.scripts import HIRAGANA, JAPANESE, KANJI, KATAKANA

_CLOSER = dict(zip("([{（［｛「『【〈《〔“", ")]}）］｝」』】〉》〕”", strict=True))
_OTHER_WIDTH = dict(zip(")]）］", "）］)]", strict=True))
_BRACKET = re.compile(f"[{re.escape(''.join((*_CLOSER, *_CLOSER.values())))}]")
_NOT_A_BRACKET = re.compile(
    r"(?:^|[\s。：:,、])(?:\d{1,2}|[A-Za-z]|[ivx]+)[)）]|[:;]-?[()](?!\w)", re.M
)
_QUOTE = re.compile('"')
_SPACES = (
    (
        re.compile(r"(?<=[^\s.!?:|])[ ]{2,}(?=[^\s|])"),
        (),
        " ",
        phrase("there are several spaces here."),
    ),
    (
        re.compile(r"(?<=[\w)])[ ]+(?=[,.;:!?](?:\s(?!\.)|$)|\))|(?<=\() +(?=\w)"),
        ("en",),
        "",
        phrase("no space belongs here."),
    ),
    (
        re.compile(r"(?<=\S)[ \u3000]+(?=[、。」）])|(?<=[「（、])[ \u3000]+(?=\S)"),
        ("ja",),
        "",
        phrase("no space belongs here."),
    ),
    (re.compile(r"(?<=\w)\u3000+(?=\w)"), ("en",), " ", phrase("this is a full-width space.")),
)
# Keywords and names are set apart by spaces, but a particle belongs to the words on both sides.
_JAPANESE_GAP = re.compile(
    f"(?<=[{KANJI}{KATAKANA}][をがにはの])[ \u3000]+(?=[{JAPANESE}]|[0-9]+[{KANJI}つ])"
    f"|(?<=[{JAPANESE}])[ \u3000]+(?=[をがにはの][^{HIRAGANA}]|する|でき)"
    f"|(?<=[0-9][枚個体点])[ \u3000]+(?=[{KANJI}][{HIRAGANA}])"
)
_EDGES = (
    (phrase("the cell begins with a space."), r"\A[ \t\u3000]+"),
    (phrase("the cell ends with a space."), r"(?<=\S)[ \t\u3000]+\Z"),
)
_AFTER_STOP = re.compile(r"(?<=[.!?:]) {2,}(?=\S)")
_NO_SPACE = re.compile(r"(?<=[a-z]{2})(?:[,;](?=[A-Za-z]{2})|\.(?=[A-Z][a-z]))")
_DOUBLED_STOP = re.compile(r"(?<![.。、,])(?:。。|、、|,,|、。|。、|,\.|\.\.)(?![.。、,/?!])")


def brackets(manuscript: Manuscript) -> Iterator[Finding]:
    for passage in manuscript.passages:
        yield from _unbalanced(passage)
        # After a number it may be inches.
        quotes = [quote.start() for quote in _QUOTE.finditer(passage.text)]
        curly = passage.text.count("“") + passage.text.count("”")
        if (
            len(quotes) % 2
            and not curly % 2
            and not re.search(r'\d"|\n\s*".*\n\s*"', "\n" + passage.text)
        ):
            yield passage.at(
                (quotes[-1], quotes[-1] + 1), say("this quotation mark has no partner.")
            )


def _unbalanced(passage: Passage) -> Iterator[Finding]:
    marks = list(_BRACKET.finditer(passage.text))
    # Other languages pair their quotes differently, and a straight one may be a partner.
    if passage.language != "en" or '"' in passage.text:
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
            message = say("{opener} is closed by {closer}.", opener=opened.pop()[0], closer=mark[0])
            slight = _OTHER_WIDTH.get(wanted) == mark[0]
            found = passage.at(mark.span(), message, wanted, "warning" if slight else "error")
            yield found.of_habit() if slight else found
        elif mark.end() not in exempt:
            yield passage.at(
                mark.span(), say("nothing opens this {mark}.", mark=mark[0]), severity="error"
            )
    for mark in opened:
        message = say(
            "this {mark} is never closed. Add {closer}.", mark=mark[0], closer=_CLOSER[mark[0]]
        )
        yield passage.at(mark.span(), message, severity="error")


def spaces(manuscript: Manuscript) -> Iterator[Finding]:
    for pattern, languages, right, message in _SPACES:
        for passage, match in manuscript.find(pattern, *languages):
            if _is_running_text(passage, match):
                found = passage.at(match.span(), say(message), right, certain=_between_words(match))
                # Beside a symbol or a dash, spaces may be there to set it apart.
                spacing = len(match[0]) > 1 and not found.certain and right == " "
                yield found._replace(severity="note" if spacing else "warning").of_habit(message)
    for passage, match in manuscript.find(_NO_SPACE, "en"):
        yield passage.at(match.span(), say("a space is missing after this."), match[0] + " ")
    for columns in manuscript.lists:
        yield from _padding(columns)
    for column in manuscript.columns:
        if column.kind in ("text", "flavour"):
            yield from _unless_habit(column, _AFTER_STOP, " ", "note")
        if column.kind == "text":
            yield from _unless_habit(column, _JAPANESE_GAP, "", "warning")


def _is_running_text(passage: Passage, match: re.Match[str]) -> bool:
    """In a rule text, spaces also line up columns and stand for line breaks."""
    if passage.card:
        return True
    around = passage.text[max(match.start() - 1, 0) : match.end() + 1]
    return len(match[0]) <= 2 and bool(re.fullmatch(r"[a-z,(]\s+[a-z,.;)]|.\s+[、。]", around))


def _between_words(match: re.Match[str]) -> bool:
    around = match.string[max(match.start() - 1, 0) : match.end() + 1]
    return bool(re.fullmatch(r"[a-z0-9,]  [a-z0-9]|[a-z] [,.]|\w [、。]", around, re.IGNORECASE))


def _unless_habit(
    column: Column, pattern: re.Pattern[str], right: str, severity: Severity
) -> Iterator[Finding]:
    """Text for children has spaces between its words, and typists put two after a stop."""
    found = [(cell, list(pattern.finditer(cell.text))) for cell in column.cells if cell.text]
    if sum(bool(matches) for _, matches in found) <= max(len(found) // 5, 2):
        for cell, matches in found:
            for match in matches if len(matches) < 3 else ():
                message = say("the other cards have no such space.")
                yield cell.at(match.span(), message, right, severity).of_habit(pattern.pattern)


def _padding(columns: tuple[Column, ...]) -> Iterator[Finding]:
    """A space at a cell's edge is not printed, but it hides from searches and sorting."""
    found = []
    for column in (column for column in columns if column.kind != "data"):
        filled = [cell for cell in column.cells if cell.typed.strip()]
        for message, pattern in _EDGES:
            padded = [(cell, m) for cell in filled if (m := re.search(pattern, cell.typed))]
            # A list that is typed with a space after each comma has one in every cell.
            if len(padded) <= max(len(filled) // 2, 1):
                found += [cell.at_typed(match.span(), say(message), "") for cell, match in padded]
    yield from (finding._replace(certain=True).of_habit() for finding in found)


def doubled_stops(manuscript: Manuscript) -> Iterator[Finding]:
    for passage, match in manuscript.find(_DOUBLED_STOP):
        if not passage.text[match.end() : match.end() + 1].isdigit():  # 1..6
            message = say("two marks stand where one belongs.")
            yield passage.at(match.span(), message, match[0][-1]).of_habit(match[0])
    for passage, match in manuscript.find(re.compile("(?<=[A-Za-z0-9])[。、]"), "en"):
        if not re.search(f"[{JAPANESE}]", passage.text):
            right = "." if match[0] == "。" else ","
            yield passage.at(match.span(), say("this is a Japanese mark in English text."), right)
    yield from _western_marks(manuscript)


def _western_marks(manuscript: Manuscript) -> Iterator[Finding]:
    """Some Japanese texts use ， and ． throughout, so only the odd one out is a fault."""
    for usual, others in (("。", ".．"), ("、", ",，")):
        pattern = re.compile(f"(?<=[{JAPANESE}])[{usual}{others}](?![.．A-Za-z0-9])")
        marks = list(manuscript.find(pattern, "ja"))
        odd = [(passage, mark) for passage, mark in marks if mark[0] != usual]
        for passage, mark in odd if 4 * len(odd) <= len(marks) else ():
            # A comma and a space between the parts of a cost is a notation.
            is_notation = re.match(r", [^、。]*[:：]", passage.text[mark.start() :])
            if passage.kind in ("text", "prose") and not is_notation:
                message = say("the rest of the text has {mark} for this.", mark=usual)
                yield passage.at(mark.span(), message, usual).of_habit(usual)
