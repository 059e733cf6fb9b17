"""Rules of thumb for Hoisen: who is ahead, and what a choice would gain."""

from collections.abc import Sequence
from math import log

from referee.engine.core import Seat, Unit
from referee.engine.dealer import WON, Choice, less
from referee.games.hoisen import GAME
from referee.games.hoisen.dealt.deal import ALLOW, public
from referee.games.hoisen.dealt.view import View, units_named
from referee.games.hoisen.rules.actions import BATTLE_CARDS
from referee.games.hoisen.rules.battle import decide
from referee.games.hoisen.rules.state import ACTION, LANES, UNIT, State

_LEAD = 2.4  # for a lead of the whole margin
_HAND = 1.5  # times the logarithm of its size
_BALANCE = 0.35  # the same for each kind of card, so that a hand keeps some of both
_THREAT = 0.15  # for each point that the front units would win or lose
_SILENCE = 0.1
# How much better than just any card these are to hold.
_WORTH = {"messenger": 0.2, "counter": 0.1, "stratagem": 0.1, "formation": -0.15, "raid": -0.15}


def value(view: View) -> float:
    return _value(view.state, view.seat, view.hand)


def appraise(view: View, choice: Choice) -> float:
    rules = view.state.rules
    entry = view.declared if choice == ALLOW else public(rules, choice)
    state, _ = GAME.apply(view.state, entry)
    verb, spent = choice[0], units_named(rules, choice) if choice[0] != "lose" else []
    if verb in rules.actions:
        spent.append(verb)
    elif verb == "return":
        spent = [choice[1]]
    seized = _WORTH.get(rules.role.get(choice[-1], ""), 0) if verb == "lose" else 0
    return _value(state, view.seat, less(view.hand, spent)) + seized


def is_snap(view: View) -> bool:
    return bool(view.declared) or not view.state.turn


def _value(state: State, us: Seat, hand: Sequence[str]) -> float:
    if state.result:
        return WON if state.result.winner == us else -WON
    lead = (state.points[us] - state.points[1 - us]) / state.rules.margin
    if state.resolving and abs(lead) >= 1:  # a win as soon as the action is complete
        return WON if lead > 0 else -WON
    roles = [state.rules.role[card] for card in hand]
    armed = any(role in BATTLE_CARDS for role in roles)
    return (
        _LEAD * lead
        + _supplies(state, us)
        - _supplies(state, 1 - us)
        + _THREAT * _threats(state, us) * (1 if armed else 0.6)
        + sum([_WORTH.get(role, 0) for role in roles])
        + _SILENCE * (state.silenced[1 - us] - state.silenced[us])
    )


def _supplies(state: State, seat: Seat) -> float:
    """The worth of a hand, counting the picks and the draw that are due."""
    hand = state.hands[seat]
    cards = hand[UNIT] + hand[ACTION] - state.picks[seat]
    if (state.resolving or state.phase == "draw") and state.drawer() == seat:
        cards += state.draw_range()[1]
    if cards <= 0:
        return -WON / 2
    return _HAND * log(cards) + _BALANCE * (log(hand[UNIT] + 1) + log(hand[ACTION] + 1))


def _threats(state: State, us: Seat) -> float:
    """The points that we stand to gain from a battle in each lane."""
    rules, total = state.rules, 0.0
    for lane in state.contested():
        ours, theirs = (Unit(seat, state.lanes[seat][lane][0]) for seat in (us, 1 - us))
        battle = decide(rules, LANES[lane], ours, theirs, fierce=False)
        if battle.why == "beats":
            total += (
                rules.points[theirs.card] if battle.winner == ours else -rules.points[ours.card]
            )
    return total
