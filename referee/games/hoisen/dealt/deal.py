"""Hoisen's hidden cards, and how they follow the engine's events.

Choices are the entries of the record, except that `return` and the `lose` of an open raid name a
card, and that the holder of `counter` answers each action with `counter ACTION` or `allow`.
"""

from random import Random
from typing import NamedTuple

from referee.engine.core import SEATS, Events, Placed, Seat
from referee.engine.dealer import Cards, Choice, Steps, pack, take_any
from referee.engine.grammar import Entry
from referee.engine.terms import Terms
from referee.games.hoisen import GAME
from referee.games.hoisen.rules import events as told
from referee.games.hoisen.rules.cards import ACTIONS, CARDS, UNITS
from referee.games.hoisen.rules.state import ACTION, DECK, OPENING_HAND, UNIT, State

ALLOW = ("allow",)
BACK = {card: CARDS[card].kind for card in UNITS + ACTIONS}


class Deal(NamedTuple):
    state: State
    hands: tuple[Cards, Cards]  # by seat
    decks: tuple[Cards, Cards]  # Every returned card is shuffled in, so a deck has no order.
    declared: Entry = ()  # an action that may yet be countered


def start(terms: Terms, chance: Random) -> Deal:
    state = GAME.start(terms)
    units, actions = pack(state.rules.copies, UNITS), pack(state.rules.copies, ACTIONS)
    south, north = (
        tuple([take_any(deck, chance) for deck in (units, actions) for _ in range(OPENING_HAND)])
        for _ in SEATS
    )
    return Deal(state, (south, north), (tuple(units), tuple(actions)))


def chooser(deal: Deal) -> Seat | None:
    if deal.state.result:
        return None
    return 1 - deal.state.active if deal.declared else GAME.actor(deal.state)


def public(choice: Choice) -> Entry:
    """The entry that a spectator would make."""
    if choice[0] in ("return", "lose") and choice[-1] in BACK:
        return (*choice[:-1], BACK[choice[-1]])
    return choice


def play(deal: Deal, choice: Choice, chance: Random) -> tuple[Deal, Steps]:
    state = deal.state
    if choice[0] in ACTIONS and not deal.declared and _may_counter(deal):
        return deal._replace(declared=choice), []
    entry = deal.declared if choice == ALLOW else public(choice)
    state, events = GAME.apply(state, entry)
    steps = [(entry, events)]
    if not state.turn and all(state.generals):
        first = ("first", take_any(list(SEATS), chance))
        state, began = GAME.apply(state, first)
        steps.append((first, began))
    return Deal(state, *_follow(deal, events, choice[-1], chance)), steps


def _may_counter(deal: Deal) -> bool:
    return "counter" in deal.hands[1 - deal.state.active] and "counter" not in deal.state.played


def _follow(
    deal: Deal, events: Events, named: str, chance: Random
) -> tuple[tuple[Cards, Cards], tuple[Cards, Cards]]:
    """The hands and decks after these events. `named` is the card or back that was given up."""
    hands, decks = [list(hand) for hand in deal.hands], [list(deck) for deck in deal.decks]
    for event in events:
        match event:
            case told.Drew(seat, backs):
                hands[seat] += [take_any(decks[DECK[back]], chance) for back in backs]
            case told.GaveBack(seat, back) | told.Lost(seat, back):
                fitting = [card for card in hands[seat] if named in (card, BACK[card])]
                card = take_any(fitting, chance)
                hands[seat].remove(card)
                decks[DECK[back]].append(card)
            case told.Played(seat, card) | Placed((seat, card)):
                hands[seat].remove(card)
            case told.Spent(cards):
                decks[ACTION] += cards
            case told.Returned(unit):
                decks[UNIT].append(unit.card)
            case told.Taken(seat, unit):
                hands[seat].append(unit.card)
            case told.Exchanged(unit, _, card):
                hands[unit.seat].remove(card)
                hands[unit.seat].append(unit.card)
    return (tuple(hands[0]), tuple(hands[1])), (tuple(decks[UNIT]), tuple(decks[ACTION]))
