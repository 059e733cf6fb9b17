"""A word that has a capital on some cards and none on others. The rarer form is the finding."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from gunbai.proof.checks.general.variants import Use, rarer
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words import wordlists
from gunbai.proof.words.english import WORD, is_english

_ABBREVIATIONS = frozenset(("hp", "mp", "ap", "xp", "vp", "sp", "atk", "def", "dmg", "npc"))
_ALSO_NAMES = frozenset(("north", "south", "east", "west", "earth", "sun", "moon", "god"))
_MOST_WARNINGS = 3  # about one word; more would bury the other findings
_BEFORE = re.compile(r"(?:([\w'’]+)|[\ufffc%]) $")
# After these a word may be a verb, so "may attack" is not held against "+1 Attack".
_BEFORE_A_VERB = re.compile(
    "may|can|cannot|must|will|would|to|you|it|they|then|and|or|that|who|not|also|is|be|been|are"
    r"|\w+n['’]t|\w+ly|\w+[^s'’]s"
)
_BEFORE_A_NOUN = re.compile(
    r"|\d+|two|three|the|all|your|their|its|other|any|of|has|gains|gets|enemy|friendly|allied"
)
_IN_A_NAME = re.compile(r"[A-Z][a-z'’]+ (?:of |of the |the )?$")


def capitals(manuscript: Manuscript) -> Iterator[Finding]:
    passages = [p for p in manuscript.written_in("en", "ja") if p.kind in ("text", "prose")]
    uses = (use for passage in passages for use in _uses(passage, manuscript))
    told: Counter[str] = Counter()
    for finding in rarer(uses, manuscript, against_one="note"):
        # A plural was compared without its s.
        usual = finding.suggestion or ""
        told[usual] += 1
        severity = finding.severity if told[usual] <= _MOST_WARNINGS else "note"
        yield finding._replace(suggestion=usual + finding.text[len(usual) :], severity=severity)


def _uses(passage: Passage, manuscript: Manuscript) -> Iterator[Use]:
    """The words inside sentences, in pairs such as `Victory Point` and then alone."""
    text, small = passage.text, wordlists.words("en-function-words")
    inside = []
    for match in WORD.finditer(text):
        word, lower = match[0], match[0].lower()
        if lower in _ABBREVIATIONS or (passage.language == "ja" and len(word) > 1):
            yield Use(lower, word, passage, match.span())
        elif lower in small or lower in _ALSO_NAMES or word.isupper():
            continue
        elif before := _BEFORE.search(text, max(match.start() - 20, 0), match.start()):
            inside.append((match, (before[1] or "").lower()))
    for (first, _), (second, _) in pairwise(inside):
        if first.end() + 1 == second.start():
            pair = _singular(f"{first[0]} {second[0]}")
            yield Use(pair.lower(), pair, passage, (first.start(), second.end()))
    for match, previous in inside:
        word = _singular(match[0])
        if not _may_be_a_name(match, manuscript):
            context = previous if _may_be_a_verb(match[0].lower(), previous) else ""
            yield Use(f"{context}: {word.lower()}", word, passage, match.span())


def _singular(words: str) -> str:
    return re.sub("(?<=[a-rt-z]{3})(?:['’]s|s)$", "", words)


def _may_be_a_verb(word: str, previous: str) -> bool:
    if not is_english(word) or _BEFORE_A_NOUN.fullmatch(previous):
        return False
    return word != _singular(word) or bool(
        previous != "this" and _BEFORE_A_VERB.fullmatch(previous)
    )


def _may_be_a_name(match: re.Match[str], manuscript: Manuscript) -> bool:
    """`Forest` in `Black Forest`, and the card `Attack` beside an attack."""
    word, text = match[0], match.string
    if word.islower():
        return False
    before = _IN_A_NAME.search(text, max(match.start() - 30, 0), match.start())
    opening = before and before[0].split()[0].lower() in wordlists.words("en-function-words")
    if (before and not opening) or re.match(
        " (?:of |of the )?[A-Z][a-z]", text[match.end() :][:12]
    ):
        return True
    if before and before[0] + word in manuscript.names:
        return True
    return bool({word, _singular(word)} & manuscript.names.keys()) and is_english(word.lower())
