"""How much a run of letters looks like an English word or name."""

import math
from collections import Counter
from functools import cache

from gunbai.proof.words.english_model import english_models

_EVERY = 4  # of so many words of the model, one is counted
_SMOOTHING = 5


def letters_cost(word: str) -> float:
    """Minus the logarithm of the chance that a new word is spelled so."""
    counts, cost = _counts(), 0.0
    for run in _runs(word):
        after_one = (counts[run[1:]] + 1) / (counts[run[1]] + 27)
        cost -= math.log((counts[run] + _SMOOTHING * after_one) / (counts[run[:2]] + _SMOOTHING))
    return cost


@cache
def _counts() -> Counter[str]:
    """Of runs of one, two and three letters."""
    triples = Counter(
        run for word in english_models().general.words[::_EVERY] for run in _runs(word)
    )
    counts = triples.copy()
    for run, uses in triples.items():
        counts[run[:2]] += uses
        counts[run[1]] += uses
        counts[run[1:]] += uses * (run[2] == "$")
    return counts


def _runs(word: str) -> list[str]:
    padded = f"^^{word}$"
    return [padded[at : at + 3] for at in range(len(word) + 1)]
