"""Sequences of Japanese words that grammar does not allow."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from gunbai.inputs.faults import Severity
from gunbai.phrases import say
from gunbai.proof.findings import Finding
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.japanese_clauses import CLAUSE, Clause, analysed
from gunbai.proof.words.japanese_model import (
    ADJECTIVES,
    NOUN,
    NUMBER,
    VERBAL_NOUNS,
    VERBS,
    japanese_model,
)
from gunbai.proof.words.phrasing import Phrasing
from gunbai.proof.words.scripts import DIGITS, HIRAGANA, KANJI, KATAKANA

_UNCONVERTED = re.compile(
    f"(?<=[{HIRAGANA}])[b-df-hj-np-tzｂ-ｄｆ-ｈｊ-ｎｐ-ｔｚ]{{1,2}}(?=[{HIRAGANA}。])(?![をがはにのとで])"
    f"|(?<=[{HIRAGANA}{KANJI}])[aiueoａｉｕｅｏ](?=[るたてすいっ])"
)
_REPEATED = re.compile(
    f"(?<![{KANJI}{KATAKANA}])([{KANJI}{KATAKANA}]{{2,8}}[をがにはで]|[こそ]の|こと|して|され|でき)\\1"
    f"|(ます|です|する|ない|れる|いる)\\2(?=[。、])"
)
_RUN_ON = re.compile(
    f"(?<=[{KANJI}{HIRAGANA}][うくすつぶむる])(?:その後|そのあと|ただし|そうした(?=[な場ら]))"
)
_CLIPPED = re.compile(
    f"(?:(?<=[{KANJI}{HIRAGANA}][っしいれえ])て|(?<=[{KANJI}]ん)で)(?=ない|なかっ|る|ます|ません)"
)
_IN_FULL = re.compile("[てで]い(?:ない|なかっ|る|ます|ません)")
_SPEECH = re.compile(
    "[「『…？?～〜]|あたし|[俺僕私]|よ、|なんて|んだ|んです|かも|じゃ|[ねよぞぜわなさの][。！!]"
)
_TAKES_SURU = re.compile(
    f"を[^を]{{0,4}}?(?<![{KANJI}])([{KANJI}]{{2}})(?=する[。、]|し[、てた]|され)"
)
_TWO_OBJECTS = re.compile(
    f"を(?P<between>[{DIGITS}{KANJI}{KATAKANA}の、つ]{{1,14}}[{KANJI}{KATAKANA}])を"
    f"(?=[{KANJI}{KATAKANA}]+[{HIRAGANA}]{{1,4}}[。、])"
)
_Fault = tuple[tuple[int, int], str, str | None]  # where, the message, and a suggestion


def impossible_sequences(manuscript: Manuscript) -> Iterator[Finding]:
    for passage, match in manuscript.find(_UNCONVERTED, "ja"):
        yield passage.at(match.span(), say("this letter was left over from typing kana."))
    for passage, match in manuscript.find(_REPEATED, "ja"):
        if passage.kind != "flavour" and match[0] not in japanese_model():
            yield passage.at(match.span(), say("these words are doubled."), match[1] or match[2])
    for passage, match in manuscript.find(_RUN_ON, "ja"):
        message = say("a sentence seems to end before this, without its stop.")
        yield passage.at(match.span(), message, "。" + match[0])
    yield from _clipped_endings(manuscript)
    yield from _objects_without_verb(manuscript)
    for passage, match in manuscript.find(CLAUSE, "ja"):
        if passage.kind in ("text", "prose") and "を" in match[0]:
            clause = analysed(match[0])
            faults = (*_two_objects(clause), *_not_a_verb(clause, manuscript.japanese_phrasing))
            for (start, end), message, suggestion in faults:
                yield passage.at((match.start() + start, match.start() + end), message, suggestion)


def _clipped_endings(manuscript: Manuscript) -> Iterator[Finding]:
    """持ってない for 持っていない, outside speech, in a deck that seldom clips them."""
    found = [
        (passage, match)
        for passage, match in manuscript.find(_CLIPPED, "ja")
        if not _SPEECH.search(passage.text)
    ]
    in_full = sum(1 for _ in manuscript.find(_IN_FULL, "ja"))
    for passage, match in found if len(found) <= 2 + in_full // 8 else ():
        severity: Severity = "warning" if passage.kind in ("text", "prose") else "note"
        message = say("written Japanese has an い after this.")
        yield passage.at(match.span(), message, match[0] + "い", severity)


def _two_objects(clause: Clause) -> Iterator[_Fault]:
    """土地を1つを選ぶ: a second を with nothing but a count since the first."""
    words = clause.words
    objects = [at for at, word in enumerate(words) if word.text == "を"]
    for first, second in pairwise(objects):
        between = words[first + 1 : second]
        counts = 0 < len(between) <= 2 and (
            between[0].left == NUMBER or between[0].text[0] in "一二"
        )
        if counts and words[second + 1].left in (*VERBS, *VERBAL_NOUNS):
            span = (clause.starts[first], clause.starts[second + 1])
            message = say("を stands twice before one verb. Remove one.")
            yield span, message, clause.text[span[0] : span[1] - 1]


def _objects_without_verb(manuscript: Manuscript) -> Iterator[Finding]:
    """真珠を2個、船長を渡す: the first を finds no verb before the second comes."""
    for passage, match in manuscript.find(_TWO_OBJECTS, "ja"):
        clauses = (analysed(text) for text in CLAUSE.findall(match["between"]))
        has_verb = any(
            word.left in VERBS or word.left in ADJECTIVES or word.text in ("に", "と", "で", "へ")
            for clause in clauses
            for word in clause.words
        )
        # 剣を1つ、盾を2つ得る is a list, and 敵を攻撃、宝を得る leaves out する.
        is_list = re.search("[^0-9０-９一二三][^0-9０-９一二三]、", "を" + match["between"])
        if not (has_verb or is_list):
            message = say("a particle seems to be wrong or missing here.")
            yield passage.at(match.span(), message, severity="note")


def _not_a_verb(clause: Clause, phrasing: Phrasing) -> Iterator[_Fault]:
    """手番を終点する: する after a noun that does not take it."""
    model = japanese_model()
    for match in _TAKES_SURU.finditer(clause.text):
        noun = match[1]
        following = clause.counted[bisect_left(clause.starts, match.end()) + 1]
        plain = model.is_in(noun, range(NOUN, NOUN + 1)) and not model.is_in(noun, VERBAL_NOUNS)
        if plain and match.start(1) in clause.starts and phrasing.uses(noun, following) <= 1:
            yield match.span(1), say("this noun does not take する. Check the word."), None
