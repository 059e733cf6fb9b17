"""What one player of Senjo may know, and the choices that it leaves them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from referee.engine.core import Event, Placed, Seat, with_item
from referee.engine.dealer import Cards, Choice, less, pack, shuffled
from referee.games.senjo import GAME
from referee.games.senjo.dealt.deal import Army, Deal
from referee.games.senjo.rules.events import Discarded, PushedOff, Rescued
from referee.games.senjo.rules.state import State


class View(NamedTuple):
    state: State
    seat: Seat
    hand: Cards
    # The other parts of this seat's `Army`, but for the unseen middle of its deck.
    top: Cards
    bottom: Cards
    discards: Cards
    laid: Cards
    enemy: tuple[int, int, int]  # how many cards are in its hand, in its deck and laid face down
    backlog: tuple[Event, ...]


def view_of(deal: Deal, seat: Seat) -> View:
    ours, theirs = deal.armies[seat], deal.armies[1 - seat]
    hand = tuple(sorted(ours.hand))
    enemy = (len(theirs.hand), len(theirs.deck()), len(theirs.laid))
    known = (ours.top, ours.bottom, ours.discards, ours.laid)
    return View(deal.state, seat, hand, *known, enemy, deal.backlog)


def verbs(view: View) -> Sequence[str]:
    if view.backlog:
        return ("discard",) if isinstance(view.backlog[0], Discarded) else ("top", "bottom")
    if not view.state.turn:
        return ("setup",)
    has_rider = any(card in view.hand for card in view.state.rules.riders)
    return [verb for verb in GAME.verbs(view.state) if verb != "flank" or has_rider]


def options(view: View, verb: str) -> Sequence[Choice]:
    if verb in ("setup", "discard"):
        return [(verb, card) for card in dict.fromkeys(view.hand)]
    if view.backlog:
        return ((verb,),)
    entries = GAME.entries(view.state, verb)
    if verb == "flank":
        return [entry for entry in entries if len(entry) == 2 or entry[1] in view.hand]
    if view.state.rules.role.get(verb, verb) in ("enter", "ambush"):
        return [entry for entry in entries if entry[1] in view.hand]
    return entries


def guess(view: View, chance: Random) -> Deal:
    us, them = view.seat, 1 - view.seat
    known = view.hand + view.top + view.bottom + view.discards + view.laid
    middle = shuffled(less(_off_the_table(view, us), known), chance)
    ours = Army(view.hand, middle, view.top, view.bottom, view.discards, view.laid)

    # A unit that has just entered may not have left the hand yet, as far as the deal knows.
    entered = tuple(_entered(view, them))
    cards = entered + shuffled(less(_off_the_table(view, them), entered), chance)
    hand, deck, laid = view.enemy
    rest = cards[hand + deck :]
    theirs = Army(cards[:hand], cards[hand : hand + deck], laid=rest[:laid], discards=rest[laid:])
    return Deal(view.state, with_item((ours, ours), them, theirs), view.backlog)


def _entered(view: View, seat: Seat) -> list[str]:
    placed = [event.unit for event in view.backlog if isinstance(event, Placed)]
    return [unit.card for unit in placed if unit.seat == seat]


def _off_the_table(view: View, seat: Seat) -> list[str]:
    """Every card that the seat's `Army` holds."""
    leaving = [event.unit for event in view.backlog if isinstance(event, PushedOff | Rescued)]
    seen = view.state.seen(seat) + [unit.card for unit in leaving if unit.seat == seat]
    return less(pack(view.state.rules.copies, view.state.rules.units) + _entered(view, seat), seen)
