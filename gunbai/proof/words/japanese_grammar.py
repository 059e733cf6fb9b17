"""How likely a class of word is after the two before it, in the Japanese that games are written in.

Mozc's costs come from the web, where clipped and chatty forms are common. They are corrected here
by counts from game text. `models/japanese-grammar.xz`, written by tools/japanese_grammar.py, has
four lines with a character for each triple: its three classes, and its count.
"""

import lzma
import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from gunbai.proof.words.japanese_model import EDGE, Word, japanese_model

COUNTS = Path(__file__).parent / "models/japanese-grammar.xz"
ZERO = 32  # the character that stands for 0
_NOVELTY = 4  # how readily a context that is known is followed by something new

Triple = tuple[int, int, int]


class Grammar:
    def __init__(self, triples: Mapping[Triple, int]) -> None:
        pairs: Counter[tuple[int, ...]] = Counter()
        for triple, count in triples.items():
            pairs[triple[1:]] += count
        self._counts: dict[tuple[int, ...], int] = dict((*triples.items(), *pairs.items()))
        self._followers = Counter(classes[:-1] for classes in self._counts)
        self._totals: Counter[tuple[int, ...]] = Counter()
        for classes, count in self._counts.items():
            self._totals[classes[:-1]] += count
        self.cost = lru_cache(maxsize=1 << 16)(self._cost)

    def joints(self, words: Sequence[Word], before: Sequence[Word] = ()) -> list[float]:
        """The cost of each word's class, where the words follow `before` in a clause."""
        lead = before[-2:]
        return [self.cost(triple) for triple in class_triples((*lead, *words))][len(lead) :]

    def _cost(self, triple: Triple) -> float:
        chance = math.exp(-japanese_model().joint(*triple[1:]))
        for classes in (triple[1:], triple):
            if novel := _NOVELTY * self._followers[classes[:-1]]:
                seen = self._counts.get(classes, 0)
                chance = (seen + novel * chance) / (self._totals[classes[:-1]] + novel)
        return -math.log(chance)


def class_triples(words: Sequence[Word]) -> Iterator[Triple]:
    """Each word's class, after those of the two before it."""
    before = (EDGE, EDGE, *(word.right for word in words))
    return zip(before, before[1:], (word.left for word in words), strict=False)


@cache
def japanese_grammar() -> Grammar:
    lines = lzma.decompress(COUNTS.read_bytes()).decode().split("\n")
    first, second, third, counts = ([ord(code) - ZERO for code in line] for line in lines)
    return Grammar(dict(zip(zip(first, second, third, strict=True), counts, strict=True)))
