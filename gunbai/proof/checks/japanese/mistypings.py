"""The small changes that could mend a Japanese clause, found where it reads roughly."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gunbai.proof.words import katakana, wordlists
from gunbai.proof.words.japanese_clauses import Clause, is_fragment
from gunbai.proof.words.japanese_model import EDGE, NOUNS, PARTICLES, japanese_model
from gunbai.proof.words.japanese_phrases import homophones, is_gaming, joins_a_phrase
from gunbai.proof.words.phrasing import Phrasing
from gunbai.proof.words.scripts import HIRAGANA, KANJI

_KANJI = re.compile(f"[{KANJI}]")
_KANA = re.compile(f"[{HIRAGANA}]+")
_OFTEN_LEFT_OUT = "ているれらしたすなっんえかうりでつきくこまろわよけせとめみだばさちもあのそ"
_CASES = ("を", "に", "が", "の", "で", "な", "から")
_ROWS = (
    "あいうえお かきくけこ さしすせそ たちつてと なにぬねの まみむめも らりるれろ がぎぐげご だでど"
)
_SAME_ROW = {kana: row for row in _ROWS.split() for kana in row}
_ROUGH_JOINT, _ROUGH_WORD = 7.25, 13.5  # costs that a word seldom has in good text
_BROKEN_JOINT, _ODD_WORD = 9.5, 11.5
_PROMISING, _ANY_KANA = 1.5, 3
_TRIED = 3  # changes of kana at one place that are worth analysing in full


class Change(NamedTuple):
    start: int
    end: int
    new: str
    kind: str


def changes_at(
    clause: Clause, at: int, joints: Sequence[float], phrasing: Phrasing
) -> Iterator[Change]:
    """Those that touch the word `at`. `joints` is the cost of each word's class in games."""
    if _joins_nouns(clause, at):
        return
    if _is_rough(clause, at, joints, phrasing):
        yield from _promising(clause, at)
        yield from _dividing(clause, at, joints)
    yield from _particles(clause, at, joints, phrasing)
    yield from _conversions(clause, at, phrasing)


def _joins_nouns(clause: Clause, at: int) -> bool:
    """南と北 is rarer than 南北, and no less right."""
    words = clause.words
    between = at > 0 and words[at - 1].right in NOUNS and words[at + 1].left in NOUNS
    return between and words[at].text in ("と", "か", "や")


def _is_rough(clause: Clause, at: int, joints: Sequence[float], phrasing: Phrasing) -> bool:
    """Whether the word joins a neighbour badly, or it or the next is a rare word with kana."""
    for here in (at, at + 1):
        word, before = clause.words[here], clause.counted[here]
        if phrasing.uses(before, clause.counted[here + 1]):
            continue
        if is_fragment(word) or (word.cost >= _ROUGH_WORD and _KANA.search(word.text)):
            return True
        if joints[here] >= _ROUGH_JOINT and _KANA.search(before[-1:] + word.text[:1]):
            return True
    return False


def _kana(clause: Clause, at: int) -> Iterator[tuple[int, int, Iterable[str], str]]:
    """Keys pressed twice, too early, by mistake or not at all: a span, and what to try there."""
    text, end = clause.text, clause.starts[at + 1]
    if _KANA.match(text[end - 1]) or not text[end : end + 1].isalnum():  # the word's last kana
        yield end, end, _OFTEN_LEFT_OUT, "omission"
    for here in range(clause.starts[at], end):
        before, kana, after = text[here - 1 : here], text[here], text[here + 1 : here + 2]
        if _KANA.search(before + kana) and here and not _joins_nouns(clause, max(at - 1, 0)):
            yield here, here, _OFTEN_LEFT_OUT, "omission"
        if _KANA.match(kana):
            yield here, here + 1, [""], _extra_kind(text, here)
            yield here, here + 1, katakana.voicings(kana), "voicing"
            yield here, here + 1, _SAME_ROW.get(kana, "").replace(kana, ""), "vowel"
            yield here, here + 1, _OFTEN_LEFT_OUT.replace(kana, ""), "other kana"
            if _KANA.match(after) and after != kana:
                yield here, here + 2, [after + kana], "swap"


def _promising(clause: Clause, at: int) -> list[Change]:
    """The changes of kana that save most by making one word of this word and its neighbours."""
    model, text = japanese_model(), clause.text
    stretches, known = list(_stretches(clause, at)), model.known
    saved: dict[Change, float] = {}
    for start, end, new_ones, kind in _kana(clause, at):
        for first, last, before, after, cost in stretches:
            head, tail = text[first:start], text[end:last]
            for new in new_ones if last >= end else ():
                if (mended := head + new + tail) in known or not mended:
                    gain = cost - model.cost_between(before, mended, after)
                    change = Change(start, end, new, kind)
                    # Any kana can be put for any other, so that must save more.
                    gain -= _ANY_KANA * (kind == "other kana")
                    if gain > saved.get(change, _PROMISING):
                        saved[change] = gain
    return sorted(saved, key=saved.__getitem__, reverse=True)[:_TRIED]


def _dividing(clause: Clause, at: int, joints: Sequence[float]) -> Iterator[Change]:
    """Where it reads very roughly, changes that also move the ends of words: 与ら・れる."""
    word, (start, end) = clause.words[at], clause.starts[at : at + 2]
    if max(joints[at : at + 2]) < _BROKEN_JOINT and word.cost - word.joint < _ODD_WORD:
        return
    model, text = japanese_model(), clause.text
    for here in (here for here in range(start, end) if _KANA.match(text[here])):
        yield Change(here, here + 1, "", _extra_kind(text, here))
        stem = text[start:here]
        if _KANJI.search(stem):
            kana = min(_OFTEN_LEFT_OUT, key=lambda each: model.rarity(stem + each))
            if model.rarity(stem + kana) < model.rarity(word.text):
                yield Change(here, here, kana, "omission")


def _extra_kind(text: str, here: int) -> str:
    return "repeat" if text[here] in (text[here - 1 : here], text[here + 1 :][:1]) else "addition"


def _stretches(clause: Clause, at: int) -> Iterator[tuple[int, int, int, int, float]]:
    """Up to three words around `at`: their span, the classes on either side, and their cost."""
    _, words, starts, _ = clause
    for first in range(max(at - 2, 0), at + 1):
        before = words[first - 1].right if first else EDGE
        for last in range(at, min(first + 4, len(words))):
            cost = sum(word.cost for word in words[first:last]) + words[last].joint
            yield starts[first], starts[last], before, words[last].left, cost


def _particles(
    clause: Clause, at: int, joints: Sequence[float], phrasing: Phrasing
) -> Iterator[Change]:
    """A particle that is wrong or missing, where the deck has another between these words."""
    before, here, after = clause.counted[at : at + 3]
    start, end = clause.starts[at : at + 2]
    word = clause.words[at]
    counts = at > 1 and (clause.counted[at - 1] in ("0", "一") or before[:1] == "一")
    follows_noun = at and clause.words[at - 1].right in NOUNS and not counts
    is_particle = word.left in PARTICLES and here in (*_CASES, "も", "は")
    rough = max(joints[at : at + 3]) >= _ROUGH_JOINT
    for new in _CASES:
        attested = phrasing.uses(before, new) and phrasing.uses(new, after)
        is_suspect = rough or (attested and here not in ("も", "は", "から"))
        may_replace = is_particle and new != here and is_suspect
        if may_replace and (attested or _fits_better(clause, at, at + 1, new)):
            yield Change(start, end, new, "particle")
        if follows_noun and word.left not in PARTICLES and not phrasing.uses(before, here):
            attested = phrasing.uses(before, new) and phrasing.uses(new, here)
            if attested or (rough and new in "をがに" and _fits_better(clause, at, at, new)):
                yield Change(start, start, new, "no particle")


def _fits_better(clause: Clause, first: int, last: int, particle: str) -> bool:
    """Than the words from `first` up to `last`, which may be none."""
    words = clause.words
    before = words[first - 1].right if first else EDGE
    as_typed = sum(word.cost for word in words[first:last]) + words[last].joint
    return japanese_model().cost_between(before, particle, words[last].left) + 1 < as_typed


def _differ_in_okurigana(typed: str, new: str) -> bool:
    """危い and 危ない."""
    same_ends = typed[0] == new[0] and typed[-1] == new[-1]
    return same_ends and len(new) == len(typed) + 1 and bool(_KANA.fullmatch(typed[1:] + new[1:]))


def _conversions(clause: Clause, at: int, phrasing: Phrasing) -> Iterator[Change]:
    """A commoner word that is read like this one, or like it and the next few."""
    model, start = japanese_model(), clause.starts[at]
    # A word that the deck keeps using is meant.
    if phrasing.uses(clause.counted[at + 1]) > 2 and len(clause.words[at].text) > 1:
        return
    readings = [""]
    for last, word in enumerate(clause.words[at : min(at + 4, len(clause.words) - 1)], start=at):
        own = [word.text] if _KANA.fullmatch(word.text) else model.readings(word.text)
        if not (readings := [so_far + reading for so_far in readings for reading in own]):
            return
        end = clause.starts[last + 1]
        typed = clause.text[start:end]
        kanji = set(_KANJI.findall(typed))
        before, after = clause.text[:start], clause.text[end:]
        in_compound = _KANJI.search(before[-1:] + after[:1])
        for new in (new for each in readings if kanji for new in homophones(each)):
            commoner = model.rarity(new) + 1 < model.rarity(typed) or is_gaming(new)
            attested = phrasing.uses(clause.counted[at], new) and phrasing.uses(
                new, clause.counted[last + 2]
            )
            likely = attested or (len(new) > 1 and (commoner or phrasing.uses(new)))
            if new == typed or not (likely or (in_compound and joins_a_phrase(before, new, after))):
                continue
            # 見付ける for 見つける is a matter of taste.
            gone, come = kanji - set(new), set(_KANJI.findall(new)) - kanji
            if any(gone | come <= set(each) for each in wordlists.words("ja-alike-kanji")) and gone:
                continue
            if gone and come:
                yield Change(start, end, new, "conversion" if last == at else "division")
            elif last == at and _differ_in_okurigana(typed, new):
                yield Change(start, end, new, "okurigana")
