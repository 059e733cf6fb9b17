"""A deck as its own corpus: how likely a word is, going by what the other sentences say."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

Sentence = tuple[str, ...]
_OWN_WORDS = 0.3  # the share of words that are drawn from the deck's own, whatever precedes them
_NOVELTY = 3  # how readily a context that is known is followed by something new


class Phrasing:
    """Counts of words, pairs and triples, smoothed towards a model of the language at large."""

    def __init__(self, sentences: Mapping[Sentence, int]) -> None:
        # A sentence that was pasted onto many cards is no better a witness for that.
        self._weights = {sentence: min(copies, 2) for sentence, copies in sentences.items()}
        self._counts: Counter[Sentence] = Counter()
        for sentence, weight in self._weights.items():
            self._counts.update(_runs(sentence) * weight)
        self._followers = Counter(words[:-1] for words in self._counts)  # how many different ones
        self._total = sum(len(sentence) * weight for sentence, weight in self._weights.items())
        self._left_out: Counter[Sentence] = Counter()

    def uses(self, *words: str) -> int:
        """How often one, two or three words stand together."""
        return self._counts.get(words, 0) - self._left_out.get(words, 0)

    def words(self) -> list[str]:
        return [words[0] for words in self._counts if len(words) == 1]

    @contextmanager
    def without(self, sentence: Sentence) -> Iterator[None]:
        """Leaves a sentence out, so that it cannot vouch for itself."""
        self._left_out = Counter(_runs(sentence) * self._weights[sentence])
        try:
            yield
        finally:
            self._left_out = Counter()

    def cost(self, words: Sentence, at: int, general_cost: float) -> float:
        """Minus the logarithm of the chance of the word `at` after those before it."""
        word = words[at]
        own = self.uses(word) / self._total
        chance = (1 - _OWN_WORDS) * math.exp(-general_cost) + _OWN_WORDS * own
        for first in range(at - 1, max(at - 3, -1), -1):
            context = words[first:at]
            if not (total := self.uses(*context)):
                break
            novel = _NOVELTY * max(self._followers[context] - (context in self._left_out), 1)
            chance = (self.uses(*context, word) + novel * chance) / (total + novel)
        return -math.log(chance)


def _runs(sentence: Sentence) -> list[Sentence]:
    """Each word, pair and triple."""
    triples = zip(sentence, sentence[1:], sentence[2:], strict=False)
    return [*zip(sentence, strict=True), *pairwise(sentence), *triples]
