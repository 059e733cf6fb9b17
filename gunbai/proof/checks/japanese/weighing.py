"""The evidence that a change mends a slip, from all the signs that speak for it or against it.

The signs are weighed by a network of one hidden layer, which tools/japanese/fit_weights.py fits.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gunbai.proof.checks.japanese.mends import Mend, Signs, promising_mends
from gunbai.proof.checks.japanese.sentences import Deck, doubted
from gunbai.proof.checks.japanese.signs import signs_of
from gunbai.proof.words.japanese_runs import Numbers

WEIGHTS = Path(__file__).parents[2] / "words/models/japanese-weights.npz"
_FITTED_SIZES = (400, 15_000)  # of a deck, in characters
_AT_ONCE = 400  # sentences, which bounds the memory that a large deck needs


class Weights(NamedTuple):
    signs: Sequence[str]
    hidden: Numbers
    hidden_bias: Numbers
    output: Numbers
    output_bias: Numbers

    def evidence(self, signs: Signs) -> Numbers:
        values = np.column_stack([signs[name] for name in self.signs])
        hidden = (values @ self.hidden + self.hidden_bias).clip(0)
        evidence: Numbers = hidden @ self.output + self.output_bias
        return evidence


def weighed_mends(texts: Sequence[str], deck: Deck) -> Iterator[tuple[Mend, float]]:
    for mends, signs in signed_mends(texts, deck):
        yield from zip(mends, _weights().evidence(signs).tolist(), strict=True)


def signed_mends(texts: Sequence[str], deck: Deck) -> Iterator[tuple[list[Mend], Signs]]:
    size = np.log(deck.runs.uses[0].sum().clip(*_FITTED_SIZES))
    for first in range(0, len(texts), _AT_ONCE):
        sentences = list(doubted(texts[first : first + _AT_ONCE], deck))
        mends, signs = promising_mends(sentences, deck)
        if others := [signs_of(mend) for mend in mends]:
            columns = np.array([list(each.values()) for each in others], np.float32).T
            signs["deck size"] = np.full(len(mends), size, np.float32)
            yield mends, signs | dict(zip(others[0], columns, strict=True))


@cache
def _weights() -> Weights:
    with np.load(WEIGHTS) as stored:
        return Weights(*(stored[name] for name in Weights._fields))
