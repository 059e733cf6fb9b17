"""A Japanese clause with one change made, and what each model says of the two versions."""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

from gunbai.proof.checks.japanese.mistypings import Change
from gunbai.proof.words.japanese_clauses import Clause, as_counted
from gunbai.proof.words.japanese_grammar import japanese_grammar
from gunbai.proof.words.japanese_model import EDGE, Word, japanese_model
from gunbai.proof.words.phrasing import Phrasing

_HOPELESS = 3  # a change that costs this much more in the language at large is dropped


class Version(NamedTuple):
    """The words around a change, and their cost in nats."""

    words: tuple[Word, ...]
    at_large: float
    in_games: float
    in_deck: float
    roughest: float  # the dearest class among them, in games
    attested: bool  # whether other clauses have each pair of them


class Mend(NamedTuple):
    clause: Clause
    change: Change
    old: Version
    new: Version


def mended(clause: Clause, at: int, change: Change, phrasing: Phrasing) -> Mend | None:
    """None if the language at large speaks against this change to the word `at`."""
    text, words, starts, _ = clause
    first = max(at - 1, 0)
    last = min(max(bisect_left(starts, change.end), at + 1) + 1, len(words) - 1)
    changed = text[starts[first] : change.start] + change.new + text[change.end : starts[last]]
    before, after = words[first - 1].right if first else EDGE, words[last]
    *inner, end = japanese_model().words(changed, before, after.left)
    new = (*inner, after._replace(cost=after.cost - after.joint + end.joint, joint=end.joint))
    old = words[first : last + 1]
    if sum(word.cost for word in new) > sum(word.cost for word in old) + _HOPELESS:
        return None
    as_typed, as_meant = (_version(clause, first, last, each, phrasing) for each in (old, new))
    return Mend(clause, change, as_typed, as_meant)


def _version(
    clause: Clause, first: int, last: int, words: tuple[Word, ...], phrasing: Phrasing
) -> Version:
    """With `words` in the place of the clause's words from `first` to `last`."""
    weighed = (*words, *clause.words[last + 1 : last + 2])
    joints = japanese_grammar().joints(weighed, clause.words[:first])
    costs = [word.cost - word.joint + joint for word, joint in zip(weighed, joints, strict=True)]
    sentence = (*clause.counted[: first + 1], *map(as_counted, weighed))
    return Version(
        words,
        at_large=sum(word.cost for word in weighed),
        in_games=sum(costs),
        in_deck=sum(phrasing.cost(sentence, *each) for each in enumerate(costs, start=first + 1)),
        roughest=max(joints[1:] or joints),
        attested=all(phrasing.uses(*pair) for pair in pairwise(map(as_counted, words))),
    )
