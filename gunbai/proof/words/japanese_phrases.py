"""Which Japanese words go together, and which are at home in games.

`models/japanese-phrases.xz`, written by tools/japanese_model.py, lists compounds and set phrases.
"""

import lzma
import re
from functools import cache
from pathlib import Path

from gunbai.proof.words import wordlists
from gunbai.proof.words.japanese_model import japanese_model

_LONGEST = 7


def is_gaming(word: str) -> bool:
    return word in wordlists.words("ja-gaming")


@cache
def homophones(reading: str) -> list[str]:
    """The words with kanji that are read so, and are common in games or at large."""
    return list(dict.fromkeys((*japanese_model().spellings(reading), *_gaming().get(reading, ()))))


@cache
def _gaming() -> dict[str, list[str]]:
    by_reading: dict[str, list[str]] = {}
    for word in sorted(wordlists.words("ja-gaming")):
        for reading in japanese_model().readings(word):
            by_reading.setdefault(reading, []).append(word)
    return by_reading


def joins_a_phrase(before: str, word: str, after: str) -> bool:
    """Whether a known phrase has this word and some of what stands beside it."""
    stem = re.sub("(?<=[^ぁ-ゖ])[ぁ-ゖ]+$", "", word)
    after, phrases = word[len(stem) :] + after, _phrases()
    room = _LONGEST - len(stem)
    return any(
        before[len(before) - back :] + stem + after[:on] in phrases
        for back in range(min(len(before), room) + 1)
        for on in range(min(len(after), room - back) + 1)
        if back or on > len(word) - len(stem)
    )


@cache
def _phrases() -> frozenset[str]:
    data = (Path(__file__).parent / "models/japanese-phrases.xz").read_bytes()
    return frozenset(lzma.decompress(data).decode().split("\n"))


@cache
def collocations() -> tuple[dict[str, tuple[str, ...]], ...]:
    """Groups of stems that sound alike, each stem with the nouns that it goes with."""
    rows = ((entry.split(":") for entry in row) for row in wordlists.rows("ja-collocations"))
    return tuple({stem: tuple(nouns.split(",")) for stem, nouns in row} for row in rows)
