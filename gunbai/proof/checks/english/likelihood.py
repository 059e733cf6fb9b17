"""How likely some English words are in a row, to the deck and to each model of the language."""

import math
from functools import cache
from typing import NamedTuple

from gunbai.proof.words.english_model import END, START, EnglishModels, stand_in
from gunbai.proof.words.english_sentences import SYMBOL
from gunbai.proof.words.phrasing import Phrasing, Sentence

_WHICH_RARE_WORD = 10.0  # the cost of a word that the games do not share, beyond its stand-in's
_USUAL = 5.0  # a cost so low that no other model need be asked
_GOOD_FIT = 1.0
_GAMES = 0.7  # their share beside English at large


class Costs(NamedTuple):
    """Minus the logarithm of a chance, by each model."""

    general: float
    games: float
    classes: float  # beyond the cost of the classes in any order
    overall: float  # by the deck, which falls back on games and English at large


class Likelihood:
    def __init__(self, phrasing: Phrasing, models: EnglishModels) -> None:
        self.phrasing, self.models = phrasing, models
        self._at_large = cache(self._costs_at_large)
        self._in_games = cache(lambda word: word if word in models.games else stand_in(word))
        self.pair_at_large = cache(self._pair_at_large)

    def of_word(self, words: Sentence, at: int) -> Costs:
        """Of the word `at` after those before it."""
        general, games, classes, mixed = self._at_large(words[max(at - 2, 0) : at + 1])
        return Costs(general, games, classes, self.phrasing.cost(words, at, mixed))

    def of_stretch(self, words: Sentence, start: int, end: int) -> Costs:
        """Of the words from `start` to `end`, and of the two after them, which they bear on."""
        each = (self.of_word(words, at) for at in range(start, min(end + 2, len(words))))
        return Costs(*map(sum, zip(*each, strict=True)))

    def of_pair(self, first: str, second: str) -> float:
        """A rough cost, quick enough to sift every change by."""
        cost = self.pair_at_large(first, second)
        if uses := self.phrasing.uses(first, second):
            return min(cost, math.log((self.phrasing.uses(first) + 3) / uses))
        return cost

    def fit(self, first: str, second: str) -> float:
        """How much likelier `second` is after `first` than anywhere, at large."""
        return self.pair_at_large("", second) - self.pair_at_large(first, second)

    def is_familiar(self, first: str, second: str) -> bool:
        return self.phrasing.uses(first, second) > 0 or self.fit(first, second) > _GOOD_FIT

    def _pair_at_large(self, first: str, second: str) -> float:
        cost = self._games("", first, second)
        return cost if cost < _USUAL else min(cost, self._general("", first, second))

    def _costs_at_large(self, words: Sentence) -> tuple[float, float, float, float]:
        triple = ("", "", *words)[-3:]
        general, games = self._general(*triple), self._games(*triple)
        first, second, last = (word and self.models.class_of(word) for word in triple)
        cost = self.models.classes.cost
        mixed = -math.log(_GAMES * math.exp(-games) + (1 - _GAMES) * math.exp(-general))
        return general, games, cost(first, second, last) - cost("", "", last), mixed

    def _general(self, first: str, second: str, word: str) -> float:
        """That model has no marks, but they stand where a sentence might end or begin."""
        if word[0].isalpha() or word in (END, SYMBOL):
            return self.models.general.cost(first, START if second == "(" else second, word)
        return self.models.general.cost(first, second, END) + 2

    def _games(self, first: str, second: str, word: str) -> float:
        known = self._in_games
        cost = self.models.games.cost(first and known(first), second and known(second), known(word))
        return cost + _WHICH_RARE_WORD * (known(word) != word)
