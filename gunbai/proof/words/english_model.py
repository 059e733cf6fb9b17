"""How likely an English word is after the two before it: at large, in games, and by word class.

The files in `models` are trigram models, written by tools/english/prune_sphinx.py and
tools/english/count_games.py. Their lines are: the words, commonest first; the cost of each; groups
of words; and then, for each context, its words, the words that follow it, and the costs of backing
off and of each follower. A word's number or a cost in half nats is one character, so that looking
one up is a search in a string.
"""

import lzma
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

START, END = "<s>", "</s>"
UNKNOWN_COST = 15.0
MODELS = Path(__file__).parent / "models"
_ZERO = 32  # the character that stands for 0
_ENDING = re.compile("(?:'s|(?<![su])s|ed|ing|ly)?$")


class TrigramModel:
    """A cost is minus the natural logarithm of a probability: 2 more is 7 times less likely."""

    def __init__(self, content: str) -> None:
        words, self._costs, groups, *contexts = content.split("\n")
        self.words = words.split()
        self._codes = {word: chr(_ZERO + number) for number, word in enumerate(self.words)}
        self._contexts = {line[: line.index("\t")]: line for line in contexts}
        members = [group.split("|") for group in groups.split()]
        self.groups = {word: group for group in members for word in group}
        self.cost = lru_cache(maxsize=1 << 17)(self._cost)

    def __contains__(self, word: str) -> bool:
        return word in self._codes

    def _cost(self, first: str, second: str, word: str) -> float:
        """Of `word` after `first` and `second`. Words that the model lacks give no context."""
        code = self._codes.get(word)
        if not code:
            return UNKNOWN_COST
        context = self._codes.get(second, "")
        context = context and self._codes.get(first, "") + context
        backing_off = 0
        while context:
            if line := self._contexts.get(context):
                start = len(context) + 1
                costs = start + (len(line) - start) // 2
                if (at := line.find(code, start, costs - 1)) >= 0:
                    return (backing_off + ord(line[costs + 1 + at - start]) - _ZERO) / 2
                backing_off += ord(line[costs]) - _ZERO
            context = context[1:]
        return (backing_off + ord(self._costs[ord(code) - _ZERO]) - _ZERO) / 2


class EnglishModels(NamedTuple):
    general: TrigramModel  # of news and speech. Its groups are words that sound alike
    games: TrigramModel  # its groups are word classes: words that stand in like places
    classes: TrigramModel  # of games, with each word replaced by the first of its class

    def class_of(self, word: str) -> str:
        return (self.games.groups.get(word) or self.games.groups[stand_in(word)])[0]

    def class_fit(self, first: str, second: str) -> float:
        """How much likelier the class of `second` is after that of `first` than anywhere."""
        cost, second = self.classes.cost, self.class_of(second)
        return cost("", "", second) - cost("", self.class_of(first), second)

    def likeness_to_a_story(self, words: Sequence[str]) -> float:
        """How much rarer the words are in games than at large, on average. Rules are below 0."""
        rarer = (self.games.cost("", "", word) - self.general.cost("", "", word) for word in words)
        return sum(rarer) / max(len(words), 1)


def stand_in(word: str) -> str:
    """What counts in the place of a rare word, going by its ending: `<-ed>` for `dezzled`."""
    return f"<-{_ENDING.findall(word)[0]}>"


@cache
def english_models() -> EnglishModels:
    paths = (MODELS / f"english{name}.xz" for name in ("", "-games", "-classes"))
    return EnglishModels(*(TrigramModel(lzma.decompress(p.read_bytes()).decode()) for p in paths))
