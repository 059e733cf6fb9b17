"""In any language, a sentence that is one small slip from a formula that many cards share."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from gunbai.inputs.faults import Severity
from gunbai.phrases import say
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.nearness import difference
from gunbai.proof.words.scripts import HIRAGANA, KANJI, KATAKANA

# Chinese and Japanese are compared character by character.
_TOKEN = re.compile(rf"[{KANJI}{HIRAGANA}]|[{KATAKANA}]+|\d+|[^\W\d]+|\S")
_WITNESSES = 4  # different texts that make a formula
_Frame = tuple[tuple[str, ...], tuple[str, ...]]  # the tokens before a place, and those after it


def broken_formulas(manuscript: Manuscript) -> Iterator[Finding]:
    """English has a finer check, and Japanese needs this one only for a kanji of another sound."""
    rules = [p for p in manuscript.passages if p.kind in ("text", "prose") and p.language != "en"]
    for language in sorted({passage.language for passage in rules}):
        texts = {p.text: p for p in reversed(rules) if p.language == language}
        yield from _broken(list(texts.values()), language)


def _broken(passages: list[Passage], language: str) -> Iterator[Finding]:
    side = 3 if language in ("ja", "zh") else 2
    read = [(passage, list(_TOKEN.finditer(passage.text))) for passage in passages]
    padded = [("",) * side + tuple(map(_counted, tokens)) + ("",) * side for _, tokens in read]
    pairs: Counter[tuple[str, ...]] = Counter(pair for words in padded for pair in pairwise(words))
    fillers: dict[_Frame, Counter[str]] = {}
    for words in padded:
        for at in range(side, len(words) - side):
            if min(pairs[words[at - 1 : at + 1]], pairs[words[at : at + 2]]) >= _WITNESSES:
                frame = (words[at - side : at], words[at + 1 : at + 3])
                fillers.setdefault(frame, Counter())[words[at]] += 1
    for (passage, tokens), words in zip(read, padded, strict=True):
        for at, token in enumerate(tokens, start=side):
            if pairs[words[at - 1 : at + 1]] > 1:
                continue
            before, word = words[at - side : at], words[at]
            usual, count = _usual(fillers.get((before, words[at + 1 : at + 3])))
            if count and pairs[words[at : at + 2]] == 1 and _is_slip(word, usual, language):
                yield _finding(passage, token, usual, count)
            usual, count = _usual(fillers.get((before, words[at : at + 2])))
            if count and side == 2 and usual.isalpha() and len(usual) <= 3 and word.isalpha():
                yield _finding(passage, token, f"{usual} {token[0]}", count)


def _counted(token: re.Match[str]) -> str:
    """1 takes the singular, and all other numbers are alike."""
    return "2" if token[0].isdigit() and token[0] != "1" else token[0]


def _usual(fillers: Counter[str] | None) -> tuple[str, int]:
    """What always stands in a frame. Where cards differ, nothing does."""
    if fillers and len(fillers) == 1 and fillers.total() >= _WITNESSES:
        return next(iter(fillers.items()))
    return "", 0


def _is_slip(word: str, usual: str, language: str) -> bool:
    if language in ("ja", "zh"):
        return bool(re.fullmatch(f"[{KANJI}]{{2}}", word + usual))
    typed, wanted = difference(word, usual)
    close = max(len(typed), len(wanted)) == 1 or typed == wanted[::-1]
    return word.isalpha() and usual.isalpha() and close


def _finding(passage: Passage, token: re.Match[str], usual: str, count: int) -> Finding:
    message = say(
        '{count} other texts have "{usual}" between the same words.', count=count, usual=usual
    )
    # One kanji for another often makes a word that is just as right.
    severity: Severity = "note" if passage.language in ("ja", "zh") else "warning"
    return passage.at(token.span(), message, usual, severity)
