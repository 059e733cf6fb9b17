"""Japanese text as clauses of words, in the form in which they are counted and weighed."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from gunbai.proof.words import wordlists
from gunbai.proof.words.japanese_model import (
    NOUN,
    NUMBER,
    PROPER_NOUNS,
    VERBAL_NOUNS,
    Word,
    japanese_model,
)
from gunbai.proof.words.phrasing import Phrasing, Sentence

CLAUSE = re.compile(r"[^。、，！？!?\n]{1,120}[。、，！？!?]{0,5}")


class Clause(NamedTuple):
    text: str
    words: tuple[Word, ...]  # the last is empty, and stands for the end
    starts: tuple[int, ...]  # of each word in the text
    counted: Sentence  # the words as `Phrasing` counts them, after an empty one for the start


@lru_cache(maxsize=1 << 16)
def analysed(text: str) -> Clause:
    words = tuple(japanese_model().words(text))
    starts = (0, *accumulate(len(word.text) for word in words[:-1]))
    return Clause(text, words, starts, ("", *map(as_counted, words)))


def is_fragment(word: Word) -> bool:
    """A noun of a few hiragana, which is how the remains of a mistyped word are usually read."""
    is_noun = word.left in (NOUN, *VERBAL_NOUNS, *PROPER_NOUNS)
    return is_noun and len(word.text) <= 3 and "ぁ" <= min(word.text) <= max(word.text) <= "ゖ"


def as_counted(word: Word) -> str:
    """All numbers count as one word."""
    return "0" if word.left == NUMBER else word.text


def japanese_phrasing(clauses: Iterable[str]) -> Phrasing:
    """That of a deck, and of rules in general."""
    usual = (clause for (line,) in wordlists.rows("ja-rules") for clause in CLAUSE.findall(line))
    return Phrasing(Counter(analysed(clause).counted for clause in (*clauses, *usual)))
