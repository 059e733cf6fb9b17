"""Information-set Monte Carlo search.

Each playout guesses the hidden cards, makes a candidate choice and lets all seats play on, each
from its own view, until the searcher's next turn. All candidates face the same guesses, and the
worse half is dropped after each round (sequential halving).
"""

from collections import Counter
from math import ceil, exp, log2
from random import Random
from typing import Any, NamedTuple

from referee.engine.dealer import WON, Choice, Deal, Dealer, View
from referee.simulate.greedy import hasty_choice, ranked

_MOST_CANDIDATES = 16
_PLAYOUTS_A_CANDIDATE = 5
_SAMPLES_A_VERB = 5


class Prospect(NamedTuple):
    choice: Choice
    rating: float = 0  # from 0 for a lost game to 1 for a won one
    playouts: int = 0


def search(dealer: Dealer[Any, Any], view: View, chance: Random, playouts: int) -> list[Prospect]:
    """The choices that were looked into, best first."""
    choices = ranked(dealer, view, dealer.choices(view), chance)
    width = min(playouts // _PLAYOUTS_A_CANDIDATE, _MOST_CANDIDATES)
    alive = _varied(choices, width)
    if len(alive) < 2 or dealer.is_snap(view):
        return [Prospect(choices[0])]
    rounds = ceil(log2(len(alive)))
    totals, tried = dict.fromkeys(alive, 0.0), 0
    dropped: list[Prospect] = []
    for _ in range(rounds):
        for _ in range(max(playouts // (rounds * len(alive)), 1)):
            deal, seed = dealer.guess(view, chance), chance.random()
            for choice in alive:
                totals[choice] += _playout(dealer, deal, view, choice, Random(seed))
            tried += 1
        alive.sort(key=lambda choice: -totals[choice])
        prospects = [Prospect(choice, totals[choice] / tried, tried) for choice in alive]
        alive = alive[: ceil(len(alive) / 2)]
        dropped = prospects[len(alive) :] + dropped
    return [prospects[0], *dropped]


def _varied(choices: list[Choice], width: int) -> list[Choice]:
    """The first choices, but with no more than half of them of one kind if there are others."""
    seen: Counter[str] = Counter()

    def is_surplus(choice: Choice) -> bool:
        seen[choice[0]] += 1
        return seen[choice[0]] > width / 2

    return sorted(choices, key=is_surplus)[:width]


def _playout(
    dealer: Dealer[Any, Any], deal: Deal, view: View, choice: Choice, chance: Random
) -> float:
    if dealer.playout:
        return dealer.playout(deal, choice, view.seat, chance)
    horizon = view.state.turn + (2 if view.state.active == view.seat else 1)
    deal, _ = dealer.play(deal, choice, chance)
    while (seat := dealer.chooser(deal)) is not None and deal.state.turn < horizon:
        choice = hasty_choice(dealer, dealer.view(deal, seat), chance, _SAMPLES_A_VERB)
        deal, _ = dealer.play(deal, choice, chance)
    return _logistic(dealer.value(dealer.view(deal, view.seat)))


def _logistic(advantage: float) -> float:
    return 1 / (1 + exp(-max(advantage, -WON)))
