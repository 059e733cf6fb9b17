"""The steps that follow by themselves: the check for a win, the refill and a new turn."""

from referee.engine.core import Events, Result, Seat, TurnBegan, Won, plus
from referee.games.senjo.rules.combat import score
from referee.games.senjo.rules.events import Refilled
from referee.games.senjo.rules.state import ACTIONS_A_TURN, BREAKTHROUGH, HAND_SIZE, State


def begin_turn(state: State, turn: int, seat: Seat, events: Events) -> State:
    events.append(TurnBegan(turn, seat))
    return state._replace(turn=turn, active=seat, actions=actions_in(turn), fresh=True)


def actions_in(turn: int) -> int:
    return 1 if turn == 1 else ACTIONS_A_TURN


def await_rescue(state: State, target: int, events: Events) -> State:
    """Go on with a successful attack: wait for a medic's answer, if there can be one."""
    if state.medics(target):
        return state._replace(attacked=target)
    return destroy(state, target, events)


def destroy(state: State, square: int, events: Events) -> State:
    unit = state.board[square]
    if unit and unit.seat != state.active:  # A correction may have taken the target away.
        state = score(state, square, unit, "destroyed", events)
    return after_action(state._replace(attacked=None), events)


def after_action(state: State, events: Events) -> State:
    us, them = state.active, 1 - state.active
    if state.points[us] >= state.rules.target:
        return win(state, us, "points", events)
    for seat in (us, them):
        if state.broken_through(seat) >= BREAKTHROUGH:
            return win(state, seat, "breakthrough", events)
    return state if state.actions else _end_turn(state, events)


def _end_turn(state: State, events: Events) -> State:
    us, them = state.active, 1 - state.active
    if state.points[them] >= state.rules.target:
        return win(state, them, "points", events)
    short = HAND_SIZE - state.hands[us]
    if short > state.decks[us]:
        return win(state, them, "rout", events)
    if short > 0:
        events.append(Refilled(us, short))
        hands, decks = plus(state.hands, us, short), plus(state.decks, us, -short)
        state = state._replace(hands=hands, decks=decks)
    return begin_turn(state, state.turn + 1, them, events)


def win(state: State, winner: Seat, by: str, events: Events) -> State:
    events.append(Won(winner, by, state.points))
    return state._replace(result=Result(winner, by))
