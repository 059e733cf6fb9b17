"""The evidence that a change mends a slip: the signs that speak for it, each times its weight.

The weights, in words/data/ja-weights.txt, are those of a logistic regression for each family.
"""

import re
from bisect import bisect_right
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from gunbai.proof.checks.japanese.mends import Mend
from gunbai.proof.words import wordlists
from gunbai.proof.words.japanese_model import COMMA, PARTICLES, japanese_model
from gunbai.proof.words.japanese_phrases import is_gaming, joins_a_phrase
from gunbai.proof.words.phrasing import Phrasing
from gunbai.proof.words.scripts import DIGITS, JAPANESE

FAMILIES = {
    **dict.fromkeys(("omission", "swap", "repeat", "addition"), "kana"),
    **dict.fromkeys(("voicing", "vowel", "other kana"), "kana"),
    **dict.fromkeys(("conversion", "okurigana", "division"), "kanji"),
    **dict.fromkeys(("particle", "no particle"), "particle"),
}
_AFTER_A_WORD = re.compile(f"(?<=[{JAPANESE}{DIGITS}」』》】）)\\]\ufffc])")
_STRANGE = 15  # the cost of a word that the model hardly knows

Signs = dict[str, float]


class Deck(NamedTuple):
    phrasing: Phrasing
    characters: Counter[str]  # in how many different clauses each stands
    names: str  # the terms and the cards' names, a line each


class Setting(NamedTuple):
    deck: Deck
    spoken: bool
    familiar: float  # the share of the clause's pairs of words that other clauses have


def evidence_for(mend: Mend, setting: Setting) -> float:
    family = FAMILIES[mend.change.kind]
    weights = _weights()[family]
    return sum(weights[name] * value for name, value in signs(mend, setting).items())


@cache
def _weights() -> dict[str, Signs]:
    weights: dict[str, Signs] = {}
    for family, *name, weight in wordlists.rows("ja-weights"):
        weights.setdefault(family, {})[" ".join(name)] = float(weight)
    return weights


def signs(mend: Mend, setting: Setting) -> Signs:
    clause, change, old, new = mend
    old_texts, new_texts = ({word.text for word in each.words} for each in (old, new))
    gone = [word for word in old.words if word.text not in new_texts]
    come = [word for word in new.words if word.text not in old_texts]
    uses = setting.deck.phrasing.uses
    shared = {
        change.kind: 1,
        "gain at large": min(old.at_large - new.at_large, 12),
        "gain in games": min(old.in_games - new.in_games, 14),
        "gain in deck": min(old.in_deck - new.in_deck, 14),
        "rough before": min(old.roughest, 16),
        "rough after": min(new.roughest, 12),
        "dearest word gone": min(max((word.cost - word.joint for word in gone), default=0), 14),
        "dearest word come": max((word.cost - word.joint for word in come), default=0),
        "attested": new.attested,
        "old words in use": all(uses(word.text) for word in gone),
        "new words in use": all(uses(word.text) for word in come),
        "strange words": min(
            sum(word.cost >= _STRANGE for word in clause.words if word not in old.words), 3
        ),
        "in a name": _is_in_a_name(clause.text[: change.start]),
        "spoken": setting.spoken,
        "familiar": setting.familiar,
        "no stop": clause.text[-1] not in "。、",
    }
    if FAMILIES[change.kind] == "kanji":
        return shared | _signs_in_kanji(mend, setting.deck)
    return shared | _signs_in_kana(mend)


def _signs_in_kana(mend: Mend) -> Signs:
    clause, change, old, new = mend
    before, _ = max(pairwise((old.words[0], *old.words)), key=lambda pair: pair[1].joint)
    word = clause.words[bisect_right(clause.starts, change.start) - 1]
    return {
        # A form such as 待っ cannot stand before a comma, or before anything but its own ending.
        "unfinished": japanese_model().joint(before.right, COMMA),
        "rough at large": max(each.joint for each in old.words),
        "after no word": not _AFTER_A_WORD.match(clause.text, change.start),
        # Leaving out any word makes a clause likelier.
        "drops a particle": not change.new and len(word.text) == 1 and word.left in PARTICLES,
        "adds a particle": change.new in ("を", "に", "が", "の", "で", "と", "な", "て"),
        "at an end": change.start == 0 or change.start >= len(clause.text.rstrip("。、！？!?")),
        "words saved": len(old.words) - len(new.words),
        "after kanji": clause.text[change.start - 1 : change.start] > "ヿ",
    }


def _signs_in_kanji(mend: Mend, deck: Deck) -> Signs:
    text, (start, end, new, _) = mend.clause.text, mend.change
    before, typed, after = text[:start], text[start:end], text[end:]
    rarity = japanese_model().rarity(typed)
    return {
        "kanji at home": all(deck.characters[kanji] > 1 for kanji in typed if kanji not in new),
        "shares a kanji": any(character > "ヿ" for character in set(typed) & set(new)),
        "one character": len(typed) == 1,
        # 造る and 作る are often both right.
        "inflected": typed[-1] < "ァ",
        # An input method offers common words first, so a rare one was chosen.
        "rare choice": min(max(rarity - 9.5, 0), 3),
        "typed is gaming": is_gaming(typed),
        "meant is gaming": is_gaming(new),
        "typed is in a phrase": joins_a_phrase(before, typed, after),
        "meant is in a phrase": joins_a_phrase(before, new, after),
    }


def _is_in_a_name(before: str) -> bool:
    return sum(map(before.count, "「『《【〈［")) > sum(map(before.count, "」』》】〉］"))
