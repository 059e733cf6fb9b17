"""One whole game between bots."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from referee.engine.dealer import Deal, Dealer, Steps
from referee.engine.terms import Terms
from referee.simulate.bots import Policy

TURN_CAP = 200
CHOICE_CAP = 5000  # for a turn that never ends


class Progress(NamedTuple):
    deal: Deal
    steps: Steps  # those that led to it


def turn_cap(dealer: Dealer[Any, Any]) -> int:
    return dealer.turn_cap or TURN_CAP


def play_out(
    dealer: Dealer[Any, Any], terms: Terms, players: Sequence[Policy], seed: str
) -> Iterator[Progress]:
    """The deal at the start and after each choice, until the game ends or passes a cap."""
    # Separate streams, so that the cards fall alike whoever plays, and whatever the house rules.
    chance = Random(f"{seed} deal")
    own_chance = [Random(f"{seed} {seat}") for seat in dealer.game.seats]
    deal = dealer.start(terms, chance)
    yield Progress(deal, [])
    for _ in range(CHOICE_CAP):
        seat = dealer.chooser(deal)
        if seat is None or deal.state.turn > turn_cap(dealer):
            return
        choice = players[seat](dealer, dealer.view(deal, seat), own_chance[seat])
        deal, steps = dealer.play(deal, choice, chance)
        yield Progress(deal, steps)
