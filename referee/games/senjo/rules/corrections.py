"""`set`: making the referee agree with the table.

A correction never wins the game, since several may be needed to reach the true position. The next
check of the rules does that.
"""

from collections.abc import Callable

from referee.engine.core import SEAT, Corrected, Events, RefusalError, Unit, plus, with_item
from referee.engine.grammar import Entry
from referee.games.senjo.rules import flow
from referee.games.senjo.rules.grid import INDEX
from referee.games.senjo.rules.moves import with_square, without
from referee.games.senjo.rules.state import State


def correct(state: State, entry: Entry, events: Events) -> State:
    events.append(Corrected(entry))
    if entry[1] == "turn":
        return _turn(state, entry[2:], events)
    state = _square(state, entry[1:]) if entry[1] in INDEX else _SETTERS[entry[1]](state, entry[2:])
    return _resume(state, events)


def _square(state: State, words: Entry) -> State:
    square = INDEX[words[0]]
    if words[1] == "empty":
        return state._replace(board=with_square(state.board, square, None))
    seat, card = SEAT[words[1]], words[2]
    state = state._replace(board=with_square(state.board, square, Unit(seat, card)))
    if state.unseen(seat, card) >= 0:
        return state
    if card not in state.piles[1 - seat]:
        raise _no_copy(state, card)
    # The only copies left were thought to be scored, and the table says otherwise.
    pile = without(state.piles[1 - seat], card)
    return state._replace(piles=with_item(state.piles, 1 - seat, pile))


def _no_copy(state: State, card: str) -> RefusalError:
    return RefusalError("senjo.components", "no-copy", card=card, count=state.rules.copies[card])


def _count(state: State, word: str) -> int:
    if int(word) > state.rules.army:
        army = state.rules.army
        raise RefusalError("senjo.components", "too-many-cards", kind="unit", count=army)
    return int(word)


def _hand(state: State, words: Entry) -> State:
    return state._replace(hands=with_item(state.hands, SEAT[words[0]], _count(state, words[1])))


def _deck(state: State, words: Entry) -> State:
    return state._replace(decks=with_item(state.decks, SEAT[words[0]], _count(state, words[1])))


def _points(state: State, words: Entry) -> State:
    return state._replace(points=with_item(state.points, SEAT[words[0]], int(words[1])))


def _pile(state: State, words: Entry) -> State:
    """How many of an enemy unit a seat has scored. Its points follow."""
    seat, card, count = SEAT[words[0]], words[1], int(words[2])
    gain = count - state.piles[seat].count(card)
    if gain > state.unseen(1 - seat, card):
        raise _no_copy(state, card)
    pile = tuple(other for other in state.piles[seat] if other != card) + (card,) * count
    points = plus(state.points, seat, max(gain * state.rules.worth(card), -state.points[seat]))
    return state._replace(piles=with_item(state.piles, seat, pile), points=points)


def _stratagem(state: State, words: Entry) -> State:
    seat, card, face_up = SEAT[words[0]], words[1], state.stratagems[SEAT[words[0]]]
    if not state.rules.copies[card]:
        raise RefusalError("senjo.components", "not-in-game", card=card)
    if words[2] == "up" and face_up.count(card) < state.rules.copies[card]:
        face_up = tuple(sorted((*face_up, card)))
    elif words[2] == "down" and card in face_up:
        face_up = without(face_up, card)
    return state._replace(stratagems=with_item(state.stratagems, seat, face_up))


def _turn(state: State, words: Entry, events: Events) -> State:
    """Also ends the set-up, abandons a medic's answer, and reopens a finished game."""
    turn, seat = int(words[0]), SEAT[words[1]]
    actions = int(words[2]) if words[2:] else flow.actions_in(turn)
    if not turn or not actions:
        raise RefusalError("senjo.turn", "turn-zero")
    state = state._replace(ready=(True, True), attacked=None, result=None)
    state = flow.begin_turn(state, turn, seat, events)
    return state._replace(actions=actions, fresh=actions == state.actions)


def _resume(state: State, events: Events) -> State:
    """Drop whatever the corrected position no longer calls for: a win, or a medic's answer."""
    if state.result:
        resigned = state.result.by == "resignation"
        return state if resigned else flow.after_action(state._replace(result=None), events)
    if state.attacked is None:
        return state
    if state.holds(1 - state.active, (state.attacked,)):
        return flow.await_rescue(state, state.attacked, events)
    return flow.destroy(state, state.attacked, events)


_SETTERS: dict[str, Callable[[State, Entry], State]] = {
    "hand": _hand,
    "deck": _deck,
    "points": _points,
    "pile": _pile,
    "stratagem": _stratagem,
}
