"""The action cards."""

from collections.abc import Callable

from referee.engine.core import Events, RefusalError, Seat, plus, with_item
from referee.engine.grammar import Entry
from referee.games.hoisen.rules import field
from referee.games.hoisen.rules.battle import fight
from referee.games.hoisen.rules.events import Cancelled, Played, Silenced, Taken
from referee.games.hoisen.rules.flow import await_picks
from referee.games.hoisen.rules.shape import Shape, shape_of
from referee.games.hoisen.rules.state import ACTION, DEPTH, LANE, LANES, UNIT, State

_TARGET = "hoisen.needs-target"
BATTLE_CARDS = ("scout", "attack", "charge", "showdown")


def play_action(state: State, entry: Entry, events: Events) -> State:
    role = state.rules.role
    card = entry[1] if role[entry[0]] == "counter" else entry[0]
    if role[card] == "counter":
        raise RefusalError("hoisen.counter", "counter-own-turn")
    state = _lay_down(state, state.active, card, "hoisen.tactics", events)
    if lack := missing_target(state, shape_of(state), card):
        if role[card] == "formation":
            need = formation_size(state, card)
            raise RefusalError("hoisen.formation", lack, card=card, seat=state.active, need=need)
        raise RefusalError(_TARGET, lack, card=card, seat=state.active)
    return await_picks(_EFFECTS[role[entry[0]]](state, entry, events), events)


def missing_target(state: State, shape: Shape, card: str) -> str | None:
    """Why the action has nothing to act on, if so."""
    role = state.rules.role[card]
    if role in BATTLE_CARDS:
        return None if shape.contested else "nothing-contested"
    if role == "supply":
        return None if any(state.decks) else "decks-empty"
    if role == "muster":
        has_room = len(shape.ours) < DEPTH * len(LANES)
        return None if state.hands[state.active][UNIT] and has_room else "cannot-muster"
    if role == "formation":
        return None if len(shape.ours) >= formation_size(state, card) else "too-few-fielded"
    if role == "raid":
        return None if shape.ours else "none-fielded"
    return "none-fielded" if role == "messenger" and not shape.both else None


def formation_size(state: State, card: str) -> int:
    """How many units a player must have on the field to play a formation."""
    return 2 if state.rules.house["formation"] == "any" else state.rules.value[card]


def muster_limit(state: State, card: str) -> int:
    most = state.rules.value[card]
    return min(1, most) if state.points[state.active] > state.points[1 - state.active] else most


def _lay_down(state: State, seat: Seat, card: str, rule: str, events: Events) -> State:
    if not state.rules.copies[card]:
        raise RefusalError("hoisen.components", "not-in-game", card=card)
    if card in state.played:
        raise RefusalError(rule, "played-already", card=card)
    if not state.hands[seat][ACTION]:
        raise RefusalError(rule, "hand-short", seat=seat, kind="action", count=0)
    events.append(Played(seat, card))
    return state._replace(
        hands=with_item(state.hands, seat, plus(state.hands[seat], ACTION, -1)),
        played=(*state.played, card),
        resolving=(*state.resolving, card),
    )


def _require_at_most(state: State, count: int, card: str, rule: str) -> None:
    if count > (most := state.rules.value[card]):
        raise RefusalError(rule, "too-many-units", card=card, count=most)


def _battles(state: State, entry: Entry, events: Events) -> State:
    lanes = state.contested()
    if entry[1:]:
        if LANE[entry[1]] not in lanes:
            raise RefusalError(_TARGET, "not-contested", lane=entry[1])
        lanes = [LANE[entry[1]]]
    return fight(state, lanes, state.rules.role[entry[0]] in ("charge", "showdown"), events)


def _supply(state: State, entry: Entry, events: Events) -> State:
    return state  # its draw is an entry of its own


def _muster(state: State, entry: Entry, events: Events) -> State:
    cards, lanes = entry[1::2], entry[2::2]
    _require_at_most(state, len(cards), entry[0], "hoisen.muster")
    if len(cards) > muster_limit(state, entry[0]):
        raise RefusalError("hoisen.muster", "muster-leading", seat=state.active)
    field.require_in_hand(state, cards, "hoisen.muster")
    for card, lane in zip(cards, lanes, strict=True):
        state = field.place(state, card, lane, events)
    return state


def _formation(state: State, entry: Entry, events: Events) -> State:
    rule, moves = "hoisen.formation", entry[1:]
    _require_at_most(state, len(moves), entry[0], rule)
    origins, squares = zip(*(move.split("-") for move in moves), strict=True)
    field.require_different(origins, rule)
    targets = dict(zip(origins, squares, strict=True))
    if set(origins) != set(squares) or any(old == new for old, new in targets.items()):
        raise RefusalError(rule, "not-a-rearrangement")
    return field.rearrange(state, targets, rule, events)


def _raid(state: State, entry: Entry, events: Events) -> State:
    field.own_unit_on(state, entry[1], "hoisen.raid")
    state = field.send_back(state, entry[1:], events)
    return state._replace(picks=plus(state.picks, 1 - state.active, 1))


def _messenger(state: State, entry: Entry, events: Events) -> State:
    rule, squares = "hoisen.messenger", entry[1:]
    _require_at_most(state, len(squares), entry[0], rule)
    field.require_different(squares, rule)
    return field.send_back(state, squares, events)


def _stratagem(state: State, entry: Entry, events: Events) -> State:
    us, choice, words = state.active, entry[1], entry[2:]
    if choice == "take":
        events.append(Taken(us, field.unit_on(state, words[0], _TARGET), words[0]))
        return field.remove(field.change_hand(state, us, UNIT, 1), words, events)
    if choice == "swap":
        _require_at_most(state, len(words) // 2, entry[0], "hoisen.exchange")
        return field.exchange(state, words, events)
    events.append(Silenced(1 - us))
    return state._replace(silenced=with_item(state.silenced, 1 - us, True))


def _counter(state: State, entry: Entry, events: Events) -> State:
    state = _lay_down(state, 1 - state.active, entry[0], "hoisen.counter", events)
    events.append(Cancelled(state.active, entry[1]))
    return state


_EFFECTS: dict[str, Callable[[State, Entry, Events], State]] = {
    **dict.fromkeys(BATTLE_CARDS, _battles),
    "supply": _supply,
    "muster": _muster,
    "formation": _formation,
    "raid": _raid,
    "messenger": _messenger,
    "stratagem": _stratagem,
    "counter": _counter,
}
