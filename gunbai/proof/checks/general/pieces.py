"""Numbers of tokens, dice and the like, held against the rules' own statement of their total."""

import re
from collections.abc import Iterator

from gunbai.phrases import say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.scripts import KANJI, KATAKANA

_COUNT = r"(?P<count>\d{1,5})"
_PIECES = r"(?P<label>(?:[A-Za-z]+ ){0,2}(?:tokens|markers|counters|cubes|dice|meeples|pawns))\b"
_PIECE = (
    f"(?P<label>[{KANJI}{KATAKANA}]{{0,20}}(?:トークン|マーカー|チップ|コマ|駒|ダイス|サイコロ))"
)
_TOTALS = (
    re.compile(rf"(?:^|(?<=[.!?] ))There are {_COUNT} {_PIECES}(?=\.| in (?:all|total|the box)\b)"),
    re.compile(
        r"\bThe (?:game|box) (?:has|holds|contains|includes|comes with) "
        rf"{_COUNT} {_PIECES}(?=[.,]| and\b)"
    ),
    re.compile(f"(?:^|(?<=[。\\s])){_PIECE}は、?全部で{_COUNT}[個枚](?=。|です|あ(?:る|ります)。)"),
)
# "Put the 3 tokens back" may mean any three, so only more than there are is surely wrong.
_USES = (
    re.compile(rf"\b(?:[Tt]he|[Aa]ll) {_COUNT} {_PIECES}"),
    re.compile(f"{_PIECE}を?{_COUNT}[個枚]を?(?=[^。、]{{0,10}}(?:置|並べ|入れ))"),
)


def piece_totals(manuscript: Manuscript) -> Iterator[Finding]:
    rules = [passage for passage in manuscript.passages if passage.kind == "prose"]
    firsts: dict[str, tuple[Passage, re.Match[str]]] = {}
    for patterns in (_TOTALS, _USES):
        for passage, match in ((p, m) for p in rules for r in patterns for m in r.finditer(p.text)):
            label = match["label"].lower()
            if patterns is _TOTALS:
                firsts.setdefault(label, (passage, match))
            source, first = firsts.get(label, (passage, match))
            stated, total = int(match["count"]), int(first["count"])
            if stated > total or (stated < total and patterns is _TOTALS):
                where = source.seen_from(passage, first.start("count"))
                message = say(
                    '{where} says that the total of "{thing}" is {total}.',
                    where=where,
                    thing=match["label"],
                    total=total,
                )
                yield passage.at(match.span("count"), message, str(total))
