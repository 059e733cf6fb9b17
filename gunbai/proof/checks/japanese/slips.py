"""Japanese clauses that one small change would make far likelier, to the deck and the language."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gunbai.phrases import phrase, say
from gunbai.proof.checks.general.evidence import Suspicion, strongest
from gunbai.proof.checks.japanese.mistypings import Change, changes_at
from gunbai.proof.findings import Finding, Passage
from gunbai.proof.source.manuscript import Manuscript
from gunbai.proof.words.japanese_clauses import CLAUSE, Clause, analysed, as_counted
from gunbai.proof.words.japanese_model import COMMA, EDGE, PARTICLES, Word, japanese_model
from gunbai.proof.words.phrasing import Phrasing
from gunbai.proof.words.scripts import DIGITS, JAPANESE

# How much evidence each kind of change needs.
_KANA = {"omission": 8, "swap": 8.5, "repeat": 8.5, "voicing": 10, "vowel": 11.5, "addition": 13}
_KANJI = {"conversion": 5.25, "okurigana": 5.5, "division": 6.5}
_PARTICLE = {"particle": 13, "no particle": 10}
_MESSAGES = (
    (_KANA, phrase("these kana do not join up. A key may have slipped.")),
    (_KANJI, phrase("this sounds like a likelier word. Check the conversion.")),
    (_PARTICLE, phrase("a particle seems to be wrong or missing here.")),
)
_WORD = re.compile(f"[{JAPANESE}{DIGITS}]")
_AFTER_A_WORD = re.compile(f"(?<=[{JAPANESE}{DIGITS}」』》】）)\\]\ufffc])")
_SPEECH = re.compile("[…～〜！？!?]|[ぁ-ゖ]ー|[ねよぞぜわなさ][。」]|[ぁぃぅぇぉ]")
_FOR_A_NOTE = -1.75
_STRANGE = 15  # the cost of a word that the model hardly knows


class _Deck(NamedTuple):
    phrasing: Phrasing
    characters: Counter[str]  # in how many different clauses each stands
    names: str  # the terms and the cards' names, a line each


class _Mend(NamedTuple):
    """The words around a change, as they are and as they would be, and what the change saves."""

    old: tuple[Word, ...]
    new: tuple[Word, ...]
    general_gain: float
    deck_gain: float
    attested: bool  # whether other clauses have each pair of the new words


def japanese_slips(manuscript: Manuscript) -> Iterator[Finding]:
    places: dict[str, list[tuple[Passage, int]]] = {}
    for passage, match in manuscript.find(CLAUSE, "ja"):
        if passage.kind not in ("title", "label") and unicodedata.is_normalized("NFC", match[0]):
            places.setdefault(match[0], []).append((passage, match.start()))
    if not places:
        return
    characters = Counter(character for text in places for character in set(text))
    deck = _Deck(manuscript.japanese_phrasing, characters, "\n".join(manuscript.terms))
    for text, copies in places.items():
        clause, passage = analysed(text), copies[0][0]
        # Speech bends the language on purpose, and what stands twice has been read twice.
        spoken = passage.kind == "flavour" or bool(_SPEECH.search(passage.text))
        doubt = 1.5 * spoken + min(len(copies) - 1, 3)
        with deck.phrasing.without(clause.counted):
            best = list(strongest(_suspicions(clause, deck, doubt), passage, _FOR_A_NOTE))
        yield from (each.found_in(*place) for each in best for place in copies)


def _suspicions(clause: Clause, deck: _Deck, doubt: float) -> Iterator[Suspicion]:
    known = [deck.phrasing.uses(*pair) > 0 for pair in pairwise(clause.counted)]
    familiar = sum(known) / len(known)
    for at, word in enumerate(clause.words[:-1]):
        if (known[at] and known[at + 1]) or not _WORD.match(word.text):
            continue
        for change in changes_at(clause, at, deck.phrasing):
            mend = _mend(clause, at, change, deck.phrasing)
            if not mend:
                continue
            if change.kind in _KANA:
                evidence = _for_kana(clause, change, mend) + familiar
            elif change.kind in _KANJI:
                evidence = _for_kanji(clause, change, mend, deck)
            else:
                evidence = _for_particle(change, mend)
            if evidence - doubt < _FOR_A_NOTE:
                continue
            suspicion = _suspicion(clause, change, evidence - doubt)
            typed = clause.text[slice(*suspicion.span)]
            if len(typed) < 2 or typed not in deck.names:
                yield suspicion


def _mend(clause: Clause, at: int, change: Change, phrasing: Phrasing) -> _Mend | None:
    """None if the language at large speaks against the change."""
    text, words, starts, counted = clause
    first = max(at - 1, 0)
    last = min(max(bisect_left(starts, change.end), at + 1) + 1, len(words) - 1)
    mended = text[starts[first] : change.start] + change.new + text[change.end : starts[last]]
    before, after = words[first - 1].right if first else EDGE, words[last]
    *inner, end = japanese_model().words(mended, before, after.left)
    new = (*inner, after._replace(cost=after.cost - after.joint + end.joint, joint=end.joint))
    old = words[first : last + 1]
    general_gain = sum(word.cost for word in old) - sum(word.cost for word in new)
    if general_gain < -3:
        return None
    costs = []
    for version in (old, new):
        weighed = (*version, *words[last + 1 : last + 2])
        sentence = (*counted[: first + 1], *map(as_counted, weighed))
        numbered = enumerate(weighed, start=first + 1)
        costs.append(sum(phrasing.cost(sentence, at, word.cost) for at, word in numbered))
    attested = all(phrasing.uses(*pair) for pair in pairwise(map(as_counted, new)))
    return _Mend(old, new, general_gain, costs[0] - costs[1], attested)


def _for_kana(clause: Clause, change: Change, mend: _Mend) -> float:
    before, roughest = max(pairwise((mend.old[0], *mend.old)), key=lambda pair: pair[1].joint)
    # A form such as 待っ cannot stand before a comma, or before anything but its own ending.
    unfinished = japanese_model().joint(before.right, COMMA)
    strange = sum(word.cost >= _STRANGE for word in clause.words if word not in mend.old)
    return (
        0.75 * min(mend.general_gain, 12)
        + 0.25 * min(mend.deck_gain, 14)
        + 0.3 * roughest.joint
        - 0.2 * max(word.joint for word in mend.new)
        + 0.2 * unfinished
        + mend.attested
        - strange
        - 2 * _is_in_a_name(clause.text[: change.start])
        # Leaving out any word makes a clause likelier.
        - 4 * (change.kind == "addition" and _is_a_particle(clause, change) and roughest.joint < 8)
        - 4 * (not _AFTER_A_WORD.match(clause.text, change.start))
        - _KANA[change.kind]
    )


def _is_a_particle(clause: Clause, change: Change) -> bool:
    word = clause.words[bisect_right(clause.starts, change.start) - 1]
    return len(word.text) == 1 and word.left in PARTICLES


def _for_kanji(clause: Clause, change: Change, mend: _Mend, deck: _Deck) -> float:
    typed, old = clause.text[change.start : change.end], {word.text for word in mend.old}
    dearest = max((word.cost for word in mend.new if word.text not in old), default=_STRANGE)
    at_home = all(deck.characters[kanji] > 1 for kanji in typed if kanji not in change.new)
    in_use = deck.phrasing.uses(change.new) > 0
    shares_kanji = any(character > "ヿ" for character in set(typed) & set(change.new))
    evidence = (
        0.8 * min(mend.deck_gain, 12 if mend.attested else 9)
        + 0.3 * min(mend.general_gain, 8)
        - 0.5 * max(dearest - (10 if shares_kanji else 8), 0)
        + 2 * (mend.attested + in_use + shares_kanji - at_home)
        - (len(typed) == 1) * (2 if mend.attested else 5)
        - 4 * _is_in_a_name(clause.text[: change.start])
        - _KANJI[change.kind]
    )
    if change.kind == "conversion":
        # An input method offers common words first, so a rare one was chosen.
        evidence -= min(max(japanese_model().rarity(typed) - 9.5, 0), 3)
        # 造る and 作る are often both right.
        return evidence - 2.5 * (typed[-1] < "ァ" and not mend.attested)
    # A game coins words from kanji, and any coinage sounds like some word.
    return evidence - 3 * (min(typed) > "ヿ" and not (in_use or shares_kanji))


def _is_in_a_name(before: str) -> bool:
    return sum(map(before.count, "「『《【〈［")) > sum(map(before.count, "」』》】〉］"))


def _for_particle(change: Change, mend: _Mend) -> float:
    old, new = (max(word.joint for word in words[1:]) for words in (mend.old, mend.new))
    return min(mend.deck_gain, 12) + 0.9 * old - 0.8 * new + mend.attested - _PARTICLE[change.kind]


def _suspicion(clause: Clause, change: Change, evidence: float) -> Suspicion:
    """It covers whole words, and a kana's neighbours, since one kana is hard to see."""
    text, starts = clause.text, clause.starts
    margin = change.kind not in _KANJI
    start = starts[max(bisect_right(starts, change.start - margin) - 1, 0)]
    end = starts[min(bisect_left(starts, change.end + margin), len(starts) - 1)]
    suggestion = text[start : change.start] + change.new + text[change.end : end]
    message = next(message for kinds, message in _MESSAGES if change.kind in kinds)
    return Suspicion(evidence, (start, end), suggestion, say(message))
