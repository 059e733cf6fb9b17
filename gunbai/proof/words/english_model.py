"""How likely an English word is after the two before it.

`models/english.xz` is a trigram model, written by tools/english_model.py. Its lines are: the words,
commonest first; the cost of each; groups of words that sound alike; and then, for each context, its
words, the words that follow it, and the costs of backing off and of each follower. A word's number
or a cost in half nats is one character, so that looking one up is a search in a string.
"""

import lzma
from functools import cache, lru_cache
from pathlib import Path

START, END = "<s>", "</s>"
UNKNOWN_COST = 15.0
_ZERO = 32  # the character that stands for 0


class EnglishModel:
    """A cost is minus the natural logarithm of a probability: 2 more is 7 times less likely."""

    def __init__(self, content: str) -> None:
        words, self._costs, sounds, *contexts = content.split("\n")
        self.words = words.split()
        self._codes = {word: chr(_ZERO + number) for number, word in enumerate(self.words)}
        self._contexts = {line[: line.index("\t")]: line for line in contexts}
        groups = [group.split("/") for group in sounds.split()]
        self.sounding_like = {word: group for group in groups for word in group}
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


@cache
def english_model() -> EnglishModel:
    data = (Path(__file__).parent / "models/english.xz").read_bytes()
    return EnglishModel(lzma.decompress(data).decode())
