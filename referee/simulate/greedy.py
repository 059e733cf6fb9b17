"""Choosing by rules of thumb, one step ahead."""

from random import Random
from typing import Any

from referee.engine.dealer import Choice, Dealer, View

# Enough noise to break ties and near-ties, so that two greedy bots do not repeat themselves.
_WHIM = 0.05


def ranked(
    dealer: Dealer[Any, Any], view: View, choices: list[Choice], chance: Random
) -> list[Choice]:
    """Best first."""
    if len(choices) == 1:
        return choices
    return sorted(choices, key=lambda one: -dealer.appraise(view, one) - _WHIM * chance.random())


def greedy_choice(dealer: Dealer[Any, Any], view: View, chance: Random) -> Choice:
    return ranked(dealer, view, dealer.choices(view), chance)[0]


def hasty_choice(dealer: Dealer[Any, Any], view: View, chance: Random, most: int) -> Choice:
    """The best of at `most` so many choices of each kind."""
    choices: list[Choice] = []
    for verb in dealer.verbs(view):
        options = dealer.options(view, verb)
        choices += chance.sample(options, most) if len(options) > most else options
    return ranked(dealer, view, choices, chance)[0]
