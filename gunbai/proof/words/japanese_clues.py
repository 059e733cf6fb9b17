"""What the tagger is told about each character: itself, its word, and how expected both are."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from gunbai.proof.words import japanese_runs as runs
from gunbai.proof.words.japanese_model import japanese_model

_STEPS = 24  # a cost is told as a whole number below this
_PLACES = 4  # in a word: alone, first, inside or last


class Clues:
    """Each is a row of the tagger's embedding. Rare characters share one, as do rare classes."""

    def __init__(self, alphabet: Sequence[str], classes: Sequence[int]) -> None:
        self._characters = {each: row for row, each in enumerate((runs.EDGE, "", *alphabet))}
        self._classes = {each: row for row, each in enumerate(classes, start=1)}
        sizes = (len(alphabet) + 2, len(classes) + 1, _PLACES * _STEPS, _STEPS, _STEPS, _STEPS)
        *self._first_rows, self.rows = accumulate(sizes, initial=0)

    def of(self, sentences: Sequence[str]) -> NDArray[np.intp]:
        """A line for each character, and for the edge before and after each sentence."""
        text = runs.joined(sentences)  # of each margin, only the first and last edge are kept
        is_edge = np.array([each == runs.EDGE for each in text])
        beside_text = ~(is_edge & np.roll(is_edge, 1) & np.roll(is_edge, -1))
        costs, known = (each[beside_text] for each in runs.read_at_large(runs.code_points(text)))
        is_start = (is_edge & ~np.roll(is_edge, -1))[beside_text]
        of_words = np.array([line for sentence in sentences for line in self._lines(sentence)])
        of_runs = np.column_stack([costs.clip(max=_STEPS - 1), known]) * ~is_start[:, None]
        return np.array(np.hstack([of_words, of_runs]) + self._first_rows, np.intp)

    def _lines(self, sentence: str) -> Iterator[tuple[int, int, int, int]]:
        """The character, its word's class, its place there with the word's cost, and the joint."""
        yield 0, 0, 0, 0
        for word in japanese_model().words(sentence):
            kind = self._classes.get(word.left, 0)
            own = min(int(word.cost - word.joint), _STEPS - 1)
            joint = min(int(word.joint), _STEPS - 1)
            characters = word.text or runs.EDGE
            for at, character in enumerate(characters):
                place = 2 * (at > 0) + (at < len(characters) - 1)
                yield self._characters.get(character, 1), kind, place * _STEPS + own, joint
