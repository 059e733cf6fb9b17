"""Hoisen's hidden cards, and how they follow the engine's events.

Choices are the entries of the record, except that `return` and the `lose` of an open raid name a
card, and that the holder of `counter` answers each action with `counter ACTION` or `allow`.
"""

from random import Random
from typing import NamedTuple

from referee.engine.core import SEATS, Event, Events, Placed, Seat
from referee.engine.dealer import Cards, Choice, Steps, pack, take_any
from referee.engine.grammar import Entry
from referee.engine.terms import Terms
from referee.games.hoisen import GAME
from referee.games.hoisen.rules import events as told
from referee.games.hoisen.rules.cards import Rules
from referee.games.hoisen.rules.state import ACTION, DECK, OPENING_HAND, UNIT, State

ALLOW = ("allow",)


class Deal(NamedTuple):
    state: State
    hands: tuple[Cards, Cards]  # by seat
    decks: tuple[Cards, Cards]  # Every returned card is shuffled in, so a deck has no order.
    declared: Entry = ()  # an action that may yet be countered


def start(terms: Terms, chance: Random) -> Deal:
    state = GAME.start(terms)
    rules = state.rules
    units, actions = pack(rules.copies, rules.units), pack(rules.copies, rules.actions)
    south, north = (
        tuple([take_any(deck, chance) for deck in (units, actions) for _ in range(OPENING_HAND)])
        for _ in SEATS
    )
    return Deal(state, (south, north), (tuple(units), tuple(actions)))


def chooser(deal: Deal) -> Seat | None:
    if deal.state.result:
        return None
    return 1 - deal.state.active if deal.declared else GAME.actor(deal.state)


def public(rules: Rules, choice: Choice) -> Entry:
    """The entry that a spectator would make."""
    if choice[0] in ("return", "lose") and choice[-1] in rules.back:
        return (*choice[:-1], rules.back[choice[-1]])
    return choice


def play(deal: Deal, choice: Choice, chance: Random) -> tuple[Deal, Steps]:
    state = deal.state
    if (
        choice[0] in state.rules.actions
        and not deal.declared
        and counters(state, deal.hands[1 - state.active])
    ):
        return deal._replace(declared=choice), []
    entry = deal.declared if choice == ALLOW else public(state.rules, choice)
    state, events = GAME.apply(state, entry)
    steps = [(entry, events)]
    if not state.turn and all(state.generals):
        first = ("first", take_any(list(SEATS), chance))
        state, began = GAME.apply(state, first)
        steps.append((first, began))
    return Deal(state, *_follow(deal, events, choice[-1], chance)), steps


def counters(state: State, hand: Cards) -> list[str]:
    """The cards of this hand that could cancel an action now."""
    return [card for card in state.rules.counters if card in hand and card not in state.played]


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
                backs_of = deal.state.rules.back
                fitting = [card for card in hands[seat] if named in (card, backs_of[card])]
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


def cards_played(event: Event) -> list[tuple[Seat, str]]:
    match event:
        case Placed((seat, card)) | told.Played(seat, card) | told.Exchanged((seat, _), _, card):
            return [(seat, card)]
    return []


def leaders(deal: Deal) -> dict[str, Seat]:
    return {general: seat for seat, general in enumerate(deal.state.generals)}
