"""Battles between the front units of a lane."""

from collections.abc import Iterable

from referee.engine.core import Events, Unit, plus
from referee.games.hoisen.rules.cards import Rules
from referee.games.hoisen.rules.events import Battle
from referee.games.hoisen.rules.field import send_back
from referee.games.hoisen.rules.state import LANES, SQUARES, State


def decide(rules: Rules, lane: str, attacker: Unit, defender: Unit, fierce: bool) -> Battle:
    role = rules.role
    wins = rules.beats[attacker.card] in (defender.card, role[defender.card])
    loses = rules.beats[defender.card] in (attacker.card, role[attacker.card])
    if wins != loses:
        return Battle(lane, attacker, defender, attacker if wins else defender, "beats")
    if role[attacker.card] == role[defender.card] == "cavalry":
        return Battle(lane, attacker, defender, attacker, "cavalry")
    if fierce:
        return Battle(lane, attacker, defender, attacker, "fierce")
    return Battle(lane, attacker, defender, None, "tie")


def archer_picks(rules: Rules, battle: Battle) -> int:
    """How many hand cards the loser of this battle gives up."""
    if battle.winner is None or rules.role[battle.winner.card] != "archer":
        return 0
    if rules.house["archer"] == "attacking" and battle.winner != battle.attacker:
        return 0
    return rules.value[battle.winner.card]


def has_fierce_hand(state: State) -> bool:
    us, rules = state.active, state.rules
    general = state.generals[us]
    if rules.role.get(general) != "fierce" or state.silenced[us]:
        return False
    return sum(state.hands[us]) <= rules.value[general]


def fight(state: State, lanes: Iterable[int], to_the_end: bool, events: Events) -> State:
    """One battle in each lane, or with `to_the_end` as many as can be fought there."""
    rules, us, them = state.rules, state.active, 1 - state.active
    fierce = has_fierce_hand(state) if rules.house["fierce"] == "each-battle" else state.fierce
    for lane in lanes:
        while (ours := state.lanes[us][lane]) and (theirs := state.lanes[them][lane]):
            battle = decide(rules, LANES[lane], Unit(us, ours[0]), Unit(them, theirs[0]), fierce)
            events.append(battle)
            if battle.winner is None:
                break
            loser = 1 - battle.winner.seat
            state = send_back(state, SQUARES[loser][lane][:1], events)
            if picks := archer_picks(rules, battle):
                state = state._replace(picks=plus(state.picks, loser, picks))
            if not to_the_end:
                break
    return state
