"""What one player of Hoisen may know, and the choices that it leaves them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from referee.engine.core import SEATS, Seat, with_item
from referee.engine.dealer import Cards, Choice, holds, less, pack, take_any
from referee.engine.grammar import Entry
from referee.games.hoisen import GAME
from referee.games.hoisen.dealt.deal import ALLOW, Deal, counters
from referee.games.hoisen.rules.cards import Rules
from referee.games.hoisen.rules.state import ACTION, DECKS, UNIT, State


class View(NamedTuple):
    state: State
    seat: Seat
    hand: Cards  # Empty until both generals are picked.
    declared: Entry  # the enemy's action, while this seat may counter it
    shown: Cards  # the enemy's hand, during this seat's open raid


def view_of(deal: Deal, seat: Seat) -> View:
    state = deal.state
    hand = sorted(deal.hands[seat]) if state.turn else ()
    if seat != state.active:
        return View(state, seat, tuple(hand), deal.declared, ())
    raiding = state.phase == "lose" and state.is_raid()
    shown = sorted(deal.hands[1 - seat]) if raiding and state.rules.house["raid"] == "open" else ()
    return View(state, seat, tuple(hand), (), tuple(shown))


def verbs(view: View) -> Sequence[str]:
    if view.declared:
        return (*counters(view.state, view.hand), *ALLOW)
    offered = GAME.verbs(view.state)
    if view.state.phase != "tactics":
        return offered
    own_turn = set(view.hand).difference(view.state.rules.counters)
    return [verb for verb in offered if verb == "end" or verb in own_turn]


def options(view: View, verb: str) -> Sequence[Choice]:
    if view.declared:
        return (ALLOW,) if (verb,) == ALLOW else ((verb, view.declared[0]),)
    if verb == "return":
        return [(verb, card) for card in dict.fromkeys(view.hand)]
    if view.shown:
        return [(verb, SEATS[1 - view.seat], card) for card in dict.fromkeys(view.shown)]
    entries = GAME.entries(view.state, verb)
    if verb in ("general", "lose"):
        whose = SEATS[view.seat if verb == "general" else 1 - view.seat]
        return [entry for entry in entries if entry[1] == whose]
    rules = view.state.rules
    if rules.role.get(verb, verb) in ("deploy", "swap", "muster", "stratagem"):
        return [entry for entry in entries if holds(view.hand, units_named(rules, entry))]
    return entries


def units_named(rules: Rules, entry: Entry) -> list[str]:
    return [word for word in entry if word in rules.units]


def guess(view: View, chance: Random) -> Deal:
    state, rules, them = view.state, view.state.rules, 1 - view.seat
    theirs = [*view.shown]
    if view.declared:
        theirs += [view.declared[0], *units_named(rules, view.declared)]
    known = (*view.hand, *theirs, *state.fielded(), *state.resolving)
    unknown = less(pack(rules.copies, rules.back), known)
    units, actions = ([card for card in unknown if rules.back[card] == back] for back in DECKS)

    def fill(hand: Sequence[str], seat: Seat) -> Cards:
        held = sum(rules.back[card] == "unit" for card in hand)
        wanted = [units] * (state.hands[seat][UNIT] - held)
        wanted += [actions] * (state.hands[seat][ACTION] - (len(hand) - held))
        return (*hand, *[take_any(deck, chance) for deck in wanted])

    ours = fill(view.hand, view.seat)
    hands = with_item((ours, ours), them, fill(theirs, them))
    return Deal(state, hands, (tuple(units), tuple(actions)), view.declared)
