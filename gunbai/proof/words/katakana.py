"""Katakana words: which exist, and when two are spellings of one."""

import re
import unicodedata
from collections.abc import Container
from functools import cache

from gunbai.proof.words import wordlists

RUN = re.compile("[ァ-ヺ][ァ-ヺー]*")
_LONGEST = 40
_SAME_SOUND = (
    *(("ヴァ", "バ"), ("ヴィ", "ビ"), ("ヴェ", "ベ"), ("ヴォ", "ボ"), ("ヴ", "ブ")),
    *(("ヂ", "ジ"), ("ヅ", "ズ"), ("イヤ", "イア"), ("ー", "")),
)
_LONG_VOWEL = re.compile(
    "(?<=[エケセテネヘメレゲゼデベペェ])イ|(?<=[オコソトノホモロゴゾドボポォョ])ウ"
)
_LARGE = str.maketrans("ァィゥェォャュョッ", "アイウエオヤユヨツ")


@cache
def common_words() -> dict[str, str]:
    """Each spelling in the list, and its word's first spelling."""
    entries = (entry.split("/") for row in wordlists.rows("ja-katakana") for entry in row)
    return {spelling: spellings[0] for spellings in entries for spelling in spellings}


@cache
def sound(word: str) -> str:
    """What the accepted spellings of a loan word share: フェイズ and フェーズ have one sound."""
    word = _LONG_VOWEL.sub("", common_words().get(word, word))
    for spelling, plain in _SAME_SOUND:
        word = word.replace(spelling, plain)
    return word.translate(_LARGE)


def with_large_kana(word: str) -> str:
    return word.translate(_LARGE)


@cache
def voicings(kana: str) -> tuple[str, ...]:
    """The kana that differ from this one only by ゛ or ゜."""
    plain = unicodedata.normalize("NFD", kana)[0]
    marked = (unicodedata.normalize("NFC", plain + mark) for mark in ("", "\u3099", "\u309a"))
    return tuple(other for other in marked if len(other) == 1 and other != kana)


def outline(word: str) -> str:
    """`sound`, without what a slip of the finger adds or drops: voicing marks and ッ."""
    unvoiced = re.sub("[\u3099\u309a]", "", unicodedata.normalize("NFD", word))
    return re.sub("[ーッ]", "", unvoiced).translate(_LARGE)


def split(run: str, known: Container[str]) -> list[str]:
    """A compound as its words. At most one of them is not `known`."""
    if run in known or len(run) > _LONGEST:
        return [run]
    if whole := _known_words(run, known):
        return whole
    cuts = [cut for cut in range(2, len(run) - 1) if run[cut] not in "ーッンャュョァィゥェォ"]
    for cut in reversed(cuts):
        if cut >= 3 and run[:cut] in known:
            return [run[:cut], *split(run[cut:], known)]
    for cut in cuts:
        if len(run) - cut >= 3 and run[cut:] in known:
            return [*split(run[:cut], known), run[cut:]]
    return [run]


def _known_words(run: str, known: Container[str]) -> list[str]:
    reached: dict[int, list[str]] = {0: []}
    for end in range(2, len(run) + 1):
        for start in reached:
            if end - start >= 2 and run[start:end] in known:
                reached[end] = [*reached[start], run[start:end]]
                break
    return reached.get(len(run), [])
