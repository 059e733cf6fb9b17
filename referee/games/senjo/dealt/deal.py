"""Senjo's hidden cards, and how they follow the engine's events.

Choices are the entries of the record, and `setup UNIT` for each square of the set-up,
`discard UNIT` after an attack, and `top` or `bottom` for a unit that goes back to its deck.
"""

from random import Random
from typing import NamedTuple

from referee.engine.core import NORTH, SEATS, SOUTH, Event, Placed, Seat, with_item
from referee.engine.dealer import Cards, Choice, Steps, pack, shuffled, take_any
from referee.engine.grammar import Entry
from referee.engine.terms import Terms
from referee.games.senjo import GAME
from referee.games.senjo.rules.events import Discarded, PushedOff, Refilled, Rescued, Used
from referee.games.senjo.rules.moves import without
from referee.games.senjo.rules.state import HAND_SIZE, OPENING_UNITS, State

_MOVES_HIDDEN_CARDS = (Placed, Discarded, PushedOff, Rescued, Refilled)


class Army(NamedTuple):
    """One seat's hidden cards. Its deck is `top`, `middle` and `bottom`, from the top down."""

    hand: Cards
    middle: Cards  # the part of the deck that nobody has seen
    top: Cards = ()
    bottom: Cards = ()
    discards: Cards = ()
    laid: Cards = ()  # face down on the board, during the set-up

    def deck(self) -> Cards:
        return self.top + self.middle + self.bottom


class Deal(NamedTuple):
    state: State
    armies: tuple[Army, Army]
    # Events that the hidden cards have yet to follow. The first awaits a player's choice.
    backlog: tuple[Event, ...] = ()


def start(terms: Terms, chance: Random) -> Deal:
    state, dealt = GAME.start(terms), OPENING_UNITS + HAND_SIZE
    decks = [shuffled(pack(state.rules.copies, state.rules.units), chance) for _ in SEATS]
    south, north = (Army(deck[:dealt], deck[dealt:]) for deck in decks)
    return Deal(state, (south, north))


def chooser(deal: Deal) -> Seat | None:
    match deal.backlog[:1]:
        case (Discarded(seat) | PushedOff((seat, _)) | Rescued((seat, _)),):
            return seat
    if not deal.state.turn:
        return SOUTH if len(deal.armies[SOUTH].laid) < OPENING_UNITS else NORTH
    return None if deal.state.result else GAME.actor(deal.state)


def play(deal: Deal, choice: Choice, chance: Random) -> tuple[Deal, Steps]:
    if deal.backlog:
        return _catch_up(deal.state, _answered(deal, choice), deal.backlog[1:]), []
    if choice[0] == "setup":
        return _place(deal, choice[1], chance)
    state, events = GAME.apply(deal.state, choice)
    backlog = tuple([event for event in events if isinstance(event, _MOVES_HIDDEN_CARDS)])
    return _catch_up(state, deal.armies, backlog), [(choice, events)]


def _place(deal: Deal, card: str, chance: Random) -> tuple[Deal, Steps]:
    seat = chooser(deal) or SOUTH
    army = deal.armies[seat]
    army = army._replace(hand=without(army.hand, card), laid=(*army.laid, card))
    deal = deal._replace(armies=with_item(deal.armies, seat, army))
    return _reveal(deal, chance) if len(deal.armies[NORTH].laid) == OPENING_UNITS else (deal, [])


def _reveal(deal: Deal, chance: Random) -> tuple[Deal, Steps]:
    state, (south, north) = deal.state, deal.armies
    totals = [sum(state.rules.strength[card] for card in army.hand) for army in deal.armies]
    weakest = [seat for seat, total in zip(SEATS, totals, strict=True) if total == min(totals)]
    entries: list[Entry] = [
        ("setup", "south", *south.laid),
        ("setup", "north", *north.laid),
        ("first", take_any(weakest, chance)),
    ]
    steps = []
    for entry in entries:
        state, events = GAME.apply(state, entry)
        steps.append((entry, events))
    return Deal(state, (south._replace(laid=()), north._replace(laid=()))), steps


def _answered(deal: Deal, choice: Choice) -> tuple[Army, Army]:
    match deal.backlog[0]:
        case Discarded(seat):
            army = deal.armies[seat]
            hand = without(army.hand, choice[1])
            army = army._replace(hand=hand, discards=(*army.discards, choice[1]))
        case PushedOff((seat, card)) | Rescued((seat, card)):
            army = _put_back(deal.armies[seat], card, on_top=choice == ("top",))
    return with_item(deal.armies, seat, army)


def _put_back(army: Army, card: str, on_top: bool) -> Army:
    if on_top:
        return army._replace(top=(card, *army.top))
    return army._replace(bottom=(*army.bottom, card))


def _catch_up(state: State, armies: tuple[Army, Army], backlog: tuple[Event, ...]) -> Deal:
    """Follow events as far as the first that needs a choice."""
    for at, event in enumerate(backlog):
        match event:
            case Placed((seat, card)):
                army = armies[seat]._replace(hand=without(armies[seat].hand, card))
            case Refilled(seat, count):
                army = _refill(armies[seat], count)
            case _:
                return Deal(state, armies, backlog[at:])
        armies = with_item(armies, seat, army)
    return Deal(state, armies)


def _refill(army: Army, count: int) -> Army:
    past_top = max(count - len(army.top), 0)
    past_middle = max(past_top - len(army.middle), 0)
    return army._replace(
        hand=army.hand + army.deck()[:count],
        top=army.top[count:],
        middle=army.middle[past_top:],
        bottom=army.bottom[past_middle:],
    )


def cards_played(event: Event) -> list[tuple[Seat, str]]:
    match event:
        case Placed((seat, card)) | Used(seat, card):
            return [(seat, card)]
    return []
