"""`set`: making the referee agree with the table.

A correction never wins the game, since several may be needed to reach the true position. The next
check of the rules does that.
"""

from collections.abc import Callable

from referee.engine.core import SEAT, Corrected, Events, RefusalError, TurnBegan, plus, with_item
from referee.engine.grammar import Entry
from referee.games.hoisen.rules import field, flow
from referee.games.hoisen.rules.state import ACTION, DECK, DECKS, SPOT, State


def correct(state: State, entry: Entry, events: Events) -> State:
    events.append(Corrected(entry))
    if entry[1] == "turn":
        return _turn(state, entry[2:], events)
    changed = (
        _square(state, entry[1:]) if entry[1] in SPOT else _SETTERS[entry[1]](state, entry[2:])
    )
    return _resume(_balance(state, changed), events)


def _square(state: State, words: Entry) -> State:
    square = words[0]
    seat, lane, depth = SPOT[square]
    if words[1] == "empty":
        return field.remove(state, (square,), [])
    card = words[2]
    if SEAT[words[1]] != seat:
        raise RefusalError("hoisen.table", "not-own", square=square, seat=1 - seat)
    if depth > len(state.lanes[seat][lane]):
        raise RefusalError("hoisen.table", "gap", square=square)
    state = field.with_card(state, square, card)
    if state.unseen(card) < 0:
        copies = state.rules.copies[card]
        raise RefusalError("hoisen.components", "no-copy", card=card, count=copies)
    return state


def _hand(state: State, words: Entry) -> State:
    seat = SEAT[words[0]]
    hand = with_item(state.hands[seat], DECK[words[1]], int(words[2]))
    return state._replace(hands=with_item(state.hands, seat, hand))


def _deck(state: State, words: Entry) -> State:
    deck, count = DECK[words[0]], int(words[1])
    if count > _spare(state)[deck]:
        raise _too_many(state, deck)
    return state._replace(decks=with_item(state.decks, deck, count))


def _general(state: State, words: Entry) -> State:
    return field.with_general(state, SEAT[words[0]], words[1])


def _silenced(state: State, words: Entry) -> State:
    return state._replace(silenced=with_item(state.silenced, SEAT[words[0]], words[1] == "yes"))


def _played(state: State, words: Entry) -> State:
    others = tuple(card for card in state.played if card != words[0])
    return state._replace(played=(*others, words[0]) if words[1] == "yes" else others)


def _turn(state: State, words: Entry, events: Events) -> State:
    """Also abandons an action that is not complete, and reopens a finished game."""
    turn, seat, phase = int(words[0]), SEAT[words[1]], words[2:]
    if not all(state.generals):
        raise RefusalError("hoisen.setup", "not-set-up", seat=state.generals.index(""))
    if not turn:
        raise RefusalError("hoisen.turn", "turn-zero")
    decks = plus(state.decks, ACTION, len(state.resolving))
    state = state._replace(decks=decks, resolving=(), picks=(0, 0), result=None)
    if state.turn and (turn, seat) == (state.turn + 1, 1 - state.active):  # as after `end`
        state = state._replace(silenced=with_item(state.silenced, state.active, False))
    if phase in ((), ("draw",)):
        return flow.begin_turn(state, turn, seat, events)
    events.append(TurnBegan(turn, seat))
    state = flow.after_turn_draw(state._replace(turn=turn, active=seat, played=()), events)
    return state._replace(phase="tactics") if phase == ("tactics",) else state


def _spare(state: State) -> tuple[int, int]:
    """How many units and actions are neither on the table nor in a hand."""
    (units, actions), (south, north) = state.rules.totals, state.hands
    return (
        units - len(state.units()) - south[0] - north[0],
        actions - len(state.resolving) - south[1] - north[1],
    )


def _too_many(state: State, deck: int) -> RefusalError:
    total = state.rules.totals[deck]
    held = sum(hand[deck] for hand in state.hands)
    return RefusalError(
        "hoisen.components", "too-many-with-hands", kind=DECKS[deck], count=total, held=held
    )


def _balance(before: State, after: State) -> State:
    """Cards that a correction removes go into the decks.

    Those that it adds come out of them, unless an earlier `set deck` has left some unaccounted for.
    """
    decks = after.decks
    for deck, (was, spare) in enumerate(zip(_spare(before), _spare(after), strict=True)):
        if spare < 0:
            raise _too_many(after, deck)
        decks = with_item(decks, deck, min(spare, decks[deck] + max(spare - was, 0)))
    return after._replace(decks=decks)


def _resume(state: State, events: Events) -> State:
    """Drop whatever the corrected position no longer calls for: a win, a pick or a draw."""
    if state.result:
        resigned = state.result.by == "resignation"
        return state if resigned else flow.check_win(state._replace(result=None), events)
    if state.resolving:
        return flow.await_picks(state, events)
    if state.phase == "draw":
        return flow.await_turn_draw(state, events)
    if state.phase == "ability":
        return flow.after_turn_draw(state, events)
    return state._replace(fierce=state.fierce and state.ability(state.active) == "fierce")


_SETTERS: dict[str, Callable[[State, Entry], State]] = {
    "hand": _hand,
    "deck": _deck,
    "general": _general,
    "silenced": _silenced,
    "played": _played,
}
