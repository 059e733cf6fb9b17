"""One whole game between two bots."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from referee.engine.core import SEATS
from referee.engine.dealer import Deal, Dealer, Steps
from referee.engine.terms import Terms
from referee.simulate.bots import Policy

TURN_CAP = 200


class Progress(NamedTuple):
    deal: Deal
    steps: Steps  # those that led to it


def play_out(
    dealer: Dealer[Any, Any], terms: Terms, players: tuple[Policy, Policy], seed: str
) -> Iterator[Progress]:
    """The deal at the start and after each choice, until the game ends or passes the turn cap."""
    # Separate streams, so that the cards fall alike whoever plays, and whatever the house rules.
    chance, whims = Random(f"{seed} deal"), [Random(f"{seed} {seat}") for seat in SEATS]
    deal = dealer.start(terms, chance)
    yield Progress(deal, [])
    while (seat := dealer.chooser(deal)) is not None and deal.state.turn <= TURN_CAP:
        choice = players[seat](dealer, dealer.view(deal, seat), whims[seat])
        deal, steps = dealer.play(deal, choice, chance)
        yield Progress(deal, steps)
