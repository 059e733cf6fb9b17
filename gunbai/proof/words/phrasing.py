"""A deck as its own corpus: how likely a word is, going by what the other sentences say."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

Sentence = tuple[str, ...]
_OWN_WORDS = 0.3  # the share of words that are drawn from the deck's own, whatever precedes them
_NOVELTY = 3  # how readily a context that is known is followed by something new


class Phrasing:
    """Counts of words, pairs and triples, smoothed towards a model of the language at large."""

    def __init__(self, sentences: Mapping[Sentence, int]) -> None:
        # A sentence that was pasted onto many cards is no better a witness for that.
        self._weights = {sentence: min(copies, 2) for sentence, copies in sentences.items()}
        self._counts: Counter[Sentence] = Counter()
        self._totals: Counter[Sentence] = Counter()  # of what follows each context
        self._kinds: Counter[Sentence] = Counter()  # how many different words follow it
        for sentence, weight in self._weights.items():
            self._add(sentence, weight)

    def uses(self, *words: str) -> int:
        """How often one, two or three words stand together."""
        return self._counts.get(words, 0)

    def repeated_words(self) -> list[str]:
        return [words[0] for words, count in self._counts.items() if len(words) == 1 < count]

    @contextmanager
    def without(self, sentence: Sentence) -> Iterator[None]:
        """Leaves a sentence out, so that it cannot vouch for itself."""
        self._add(sentence, -self._weights[sentence])
        try:
            yield
        finally:
            self._add(sentence, self._weights[sentence])

    def cost(self, words: Sequence[str], at: int, general_cost: float) -> float:
        """Minus the logarithm of the chance of the word `at` after those before it."""
        counts, word = self._counts, words[at]
        own = counts.get((word,), 0) / (self._totals[()] or 1)
        chance = (1 - _OWN_WORDS) * math.exp(-general_cost) + _OWN_WORDS * own
        context: Sentence = ()
        for earlier in range(at - 1, max(at - 3, -1), -1):
            context = (words[earlier], *context)
            if not (total := self._totals.get(context)):
                break
            novel = _NOVELTY * self._kinds[context]
            chance = (counts.get((*context, word), 0) + novel * chance) / (total + novel)
        return -math.log(chance)

    def _add(self, sentence: Sentence, weight: int) -> None:
        counts, totals = self._counts, self._totals
        for length in (1, 2, 3):
            for words in zip(*(sentence[skip:] for skip in range(length)), strict=False):
                context, before = words[:-1], counts.get(words, 0)
                counts[words] = before + weight
                totals[context] = totals.get(context, 0) + weight
                if not (before and before + weight):
                    self._kinds[context] += 1 if weight > 0 else -1
