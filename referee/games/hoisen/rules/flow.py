"""The steps that follow by themselves: a new turn, the rest of an effect, the check for a win."""

from referee.engine.core import Events, Result, Seat, TurnBegan, Won, plus
from referee.games.hoisen.rules.battle import has_fierce_hand
from referee.games.hoisen.rules.events import DrawSkipped, PicksDue, Roused, Spent
from referee.games.hoisen.rules.state import ACTION, State

_NONE = (0, 0)


def begin_turn(state: State, turn: int, seat: Seat, events: Events) -> State:
    events.append(TurnBegan(turn, seat))
    state = state._replace(turn=turn, active=seat, phase="draw", played=(), fierce=False)
    return await_turn_draw(state, events)


def await_turn_draw(state: State, events: Events) -> State:
    if state.decks != _NONE:
        return state
    events.append(DrawSkipped(state.active))
    return after_turn_draw(state, events)


def after_turn_draw(state: State, events: Events) -> State:
    fierce = state.rules.house["fierce"] == "after-draw" and has_fierce_hand(state)
    if fierce:
        events.append(Roused(state.active, sum(state.hands[state.active])))
    return state._replace(phase="ability", fierce=fierce)


def await_picks(state: State, events: Events) -> State:
    """Go on with an action whose work on the board is done: picks first, and then its draw."""
    if state.picks == _NONE:
        return await_effect_draw(state, events)
    south, north = (min(due, sum(hand)) for due, hand in zip(state.picks, state.hands, strict=True))
    card = "raid" if state.is_raid() else "archer"
    for seat, count in enumerate((south, north)):
        if due := state.picks[seat]:
            events.append(PicksDue(seat, count, due - count, card))
    state = state._replace(picks=(south, north), phase="lose")
    return state if south or north else await_effect_draw(state, events)


def await_effect_draw(state: State, events: Events) -> State:
    if state.rules.draw.get(state.resolving[-1]):
        if state.decks != _NONE:
            return state._replace(phase="effect-draw")
        events.append(DrawSkipped(state.drawer()))
    return complete_action(state, events)


def complete_action(state: State, events: Events) -> State:
    events.append(Spent(state.resolving))
    decks = plus(state.decks, ACTION, len(state.resolving))
    return check_win(state._replace(decks=decks, resolving=(), phase="tactics"), events)


def check_win(state: State, events: Events) -> State:
    us, them = state.active, 1 - state.active
    lead = state.points[us] - state.points[them]
    if abs(lead) >= state.rules.margin:
        return win(state, us if lead > 0 else them, "encirclement", events)
    if state.hands[us] == _NONE:
        return win(state, them, "starvation", events)
    if state.hands[them] == _NONE:
        return win(state, us, "starvation", events)
    return state


def win(state: State, winner: Seat, by: str, events: Events) -> State:
    events.append(Won(winner, by, state.points))
    return state._replace(result=Result(winner, by))
