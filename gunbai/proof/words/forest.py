"""Boosted decision trees: many small sets of questions about some signs, whose answers add up."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

# An answer, or a question: a sign's name, its limit, and what follows up to the limit and above it.
Tree: TypeAlias = "float | tuple[str, float, Tree, Tree]"


def total(trees: Sequence[Tree], signs: Mapping[str, float]) -> float:
    answers = 0.0
    for tree in trees:
        while not isinstance(tree, float):
            name, limit, up_to, above = tree
            tree = up_to if signs[name] <= limit else above
        answers += tree
    return answers
