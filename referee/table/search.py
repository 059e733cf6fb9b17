"""Finding cards and rules by the words that players use, which are seldom the sheet's own."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.record.notation import folded
from referee.table.lexicon import Lexicon, is_unspaced, spelled

_WORD = re.compile(r"[\w'-]+")
# A Japanese word is found by its katakana, or its kanji and any verb ending between them.
_JAPANESE_WORD = re.compile(r"[一-鿿々]+(?:[しきちりみびいけげせれえっ][一-鿿々]+)*|[ァ-ー]+")
_SHORTEST_STEM = 3


class Indexed(NamedTuple):
    """A card or a rule, in every language. Names and keywords are `spelled`, the rest folded."""

    key: str
    names: frozenset[str]
    keywords: tuple[str, ...]  # from the [search] section of the phrase files
    title: str
    text: str


class Found(NamedTuple):
    keys: list[str]  # the likeliest first
    by_name: bool


def search(index: Sequence[Indexed], lexicon: Lexicon, typed: str) -> Found:
    phrase = " ".join(folded(typed).strip("()[]「」?\"' ").split())
    whole, stems = spelled(phrase), _stems(lexicon, phrase)
    if named := [one.key for one in index if whole in one.names]:
        return Found(named, by_name=True)
    tests: list[Callable[[Indexed], bool]] = [
        lambda one: whole in one.keywords,
        lambda one: any(name.startswith(whole) for name in one.names),
        lambda one: phrase in one.text,
    ]
    keys = [one.key for test in tests for one in index if whole and test(one)]
    scores = {one.key: _score(one, stems, whole) for one in index}
    most = max((matched for matched, _ in scores.values()), default=0)
    if most and (not keys or most == len(stems)):
        best = [key for key, (matched, _) in scores.items() if matched == most]
        keys += sorted(best, key=lambda key: -scores[key][1])
    return Found(list(dict.fromkeys(keys)), by_name=False)


def _stems(lexicon: Lexicon, phrase: str) -> list[str]:
    """The words that say what the phrase is about, without their endings."""
    languages = [file.language for file in lexicon.phrases]
    common = {word for one in languages for word in (*one["fillers"], *one["common-words"])}
    endings = [ending for one in languages for ending in one["endings"]]
    stems = []
    for word in _WORD.findall(phrase):
        if is_unspaced(word):
            stems += _JAPANESE_WORD.findall(word) or [word]
        elif word not in common and len(word) >= _SHORTEST_STEM:
            cut = (word.removesuffix(ending) for ending in endings)
            stems.append(min((one for one in cut if len(one) >= _SHORTEST_STEM), key=len))
    return list(dict.fromkeys(stem for stem in stems if stem not in common))


def _score(one: Indexed, stems: list[str], whole: str) -> tuple[int, int]:
    """How many of the stems it has, and how prominently."""
    weights = [_weight(one, stem) for stem in stems]
    told = sum(keyword in whole for keyword in one.keywords if len(keyword) >= _SHORTEST_STEM)
    return sum(map(bool, weights)), sum(weights) + 2 * told


def _weight(one: Indexed, stem: str) -> int:
    begins = re.compile(re.escape(stem) if is_unspaced(stem) else rf"\b{re.escape(stem)}")
    if any(word.startswith(spelled(stem)) for word in (*one.names, *one.keywords)):
        return 3
    return 2 if begins.search(one.title) else 1 if begins.search(one.text) else 0
