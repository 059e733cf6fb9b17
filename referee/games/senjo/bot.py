"""Rules of thumb for Senjo: who is ahead, and what a choice would gain."""

from collections.abc import Sequence

from referee.engine.core import Seat
from referee.engine.dealer import WON, Choice
from referee.games.senjo import GAME
from referee.games.senjo.dealt.view import View
from referee.games.senjo.opening import unit_for
from referee.games.senjo.rules.combat import targets
from referee.games.senjo.rules.events import PushedOff, Rescued
from referee.games.senjo.rules.grid import SIZE
from referee.games.senjo.rules.state import HAND_SIZE, State

# Everything is reckoned in points first. A lead of the whole target is worth this much.
_LEAD = 5.0
_ON_THE_BOARD = 0.1  # for each point of a unit's strength
_ADVANCE = 0.1  # for each rank that a unit has gained
_STRATAGEM = 0.3
# The three above fade to nothing over this many turns, or two bots push a file to and fro for ever.
_PATIENCE = 30
_ON_THE_BASELINE = (0, 0.5, 3, 12, 12)  # by the number of units on the enemy's
_ACTION = 0.9
# The share of a possible attack's points that counts, for the player to move and for the other.
_THREAT, _DISTANT_THREAT = 0.7, 0.3
_RESERVES = (-6, -4.5, -3.2, -2.2, -1.4, -0.8, -0.4)  # by the cards left beyond a full hand


def value(view: View) -> float:
    return _value(view.state, view.seat)


def appraise(view: View, choice: Choice) -> float:
    verb, strength = choice[0], view.state.rules.strength
    if verb == "setup":
        return float(choice[1] == unit_for(view.state.rules, view.hand, len(view.laid)))
    if verb == "discard":
        return -strength[choice[1]]
    if view.backlog and isinstance(event := view.backlog[0], PushedOff | Rescued):
        strong = strength[event.unit.card] * len(strength) > sum(strength.values())
        return float(strong == (verb == "top"))
    state, _ = GAME.apply(view.state, choice)
    if state.attacked is None:
        return _value(state, view.seat)
    answers = GAME.entries(state, "rescue")
    return min(_value(GAME.apply(state, answer)[0], view.seat) for answer in answers)


def is_snap(view: View) -> bool:
    return bool(view.backlog) or not view.state.turn


def _value(state: State, us: Seat) -> float:
    if state.result:
        return WON if state.result.winner == us else -WON
    return _LEAD * (_standing(state, us) - _standing(state, 1 - us)) / state.rules.target


def _standing(state: State, seat: Seat) -> float:
    total = state.points[seat] + _ON_THE_BASELINE[state.broken_through(seat)]
    total += _reserves(state, seat) + _position(state, seat) * max(1 - state.turn / _PATIENCE, 0)
    prizes = _prizes(state, seat)
    if seat != state.active:
        return total + _ACTION + _DISTANT_THREAT * sum(prizes[:1])
    return total + _ACTION * state.actions + _THREAT * sum(prizes[: state.actions])


def _position(state: State, seat: Seat) -> float:
    strength, total = state.rules.strength, _STRATAGEM * len(state.stratagems[seat])
    for square, unit in enumerate(state.board):
        if unit and unit.seat == seat:
            gained = SIZE - 1 - square // SIZE if seat else square // SIZE
            total += _ON_THE_BOARD * strength[unit.card] + _ADVANCE * gained
    return total


def _reserves(state: State, seat: Seat) -> float:
    spare = state.hands[seat] + state.decks[seat] - HAND_SIZE
    if spare < 0 or state.points[1 - seat] >= state.rules.target:  # lost when the turn ends
        return -state.rules.target
    return _RESERVES[spare] if spare < len(_RESERVES) else 0


def _prizes(state: State, seat: Seat) -> Sequence[int]:
    """The points of each attack that the seat could make, best first."""
    units = [state.board[square] for square in targets(state, seat)]
    return sorted([state.rules.worth(unit.card) for unit in units if unit], reverse=True)
