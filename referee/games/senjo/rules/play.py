"""One entry of Senjo: whether it may come now, and what it does."""

from referee.engine.core import SEAT, Events, RefusalError, Unit, plus, with_item
from referee.engine.grammar import Entry
from referee.games.senjo.rules import combat, flow, moves
from referee.games.senjo.rules.corrections import correct
from referee.games.senjo.rules.events import Discarded, LastTurn, Passed, Rescued, SetUp, Supplied
from referee.games.senjo.rules.grid import BASELINE, INDEX, NAMES, SECOND_RANK
from referee.games.senjo.rules.state import State

WIN_RULES = {
    "points": "senjo.points",
    "breakthrough": "senjo.breakthrough",
    "rout": "senjo.rout",
    "resignation": "senjo.resign",
}
_MOVES = {
    "enter": moves.enter,
    "flank": moves.flank,
    "weave": moves.weave,
    "ambush": moves.ambush,
    "ram": moves.ram,
    "wheel": moves.wheel,
}


def apply(state: State, entry: Entry) -> tuple[State, Events]:
    events: Events = []
    return _step(state, entry, events), events


def _step(state: State, entry: Entry, events: Events) -> State:
    verb = entry[0]
    if verb == "set":
        return correct(state, entry, events)
    if state.result:
        raise RefusalError(WIN_RULES[state.result.by], "game-over")
    if not state.turn:
        return _set_up(state, entry, events)
    if verb == "resign":
        return flow.win(state, 1 - SEAT[entry[1]], "resignation", events)
    if state.attacked is not None:
        return _rescue(state, state.attacked, entry, events)
    return _act(state, entry, events)


def _act(state: State, entry: Entry, events: Events) -> State:
    verb = state.rules.role.get(entry[0], entry[0])
    if verb in _MOVES:
        return flow.after_action(_MOVES[verb](_spend(state), entry, events), events)
    if verb == "attack":
        return _attack(_spend(state), entry[1], events)
    if verb == "sacrifice":
        return _sacrifice(state, entry[1], events)
    if verb == "pass":
        events.append(Passed(state.active))
        return flow.after_action(state._replace(actions=0, fresh=False), events)
    if verb == "rescue":
        raise RefusalError("senjo.medic", "no-rescue-due")
    raise RefusalError("senjo.setup", "begun-already")


def _spend(state: State) -> State:
    return state._replace(actions=state.actions - 1, fresh=False)


def _set_up(state: State, entry: Entry, events: Events) -> State:
    if entry[0] not in ("setup", "first"):
        raise RefusalError("senjo.resign" if entry[0] == "resign" else "senjo.setup", "phase-setup")
    seat, cards = SEAT[entry[1]], entry[2:]
    if entry[0] == "first":
        if not all(state.ready):
            raise RefusalError("senjo.setup", "not-set-up", seat=state.ready.index(False))
        return flow.begin_turn(state, 1, seat, events)
    if state.ready[seat]:
        raise RefusalError("senjo.setup", "set-up-already", seat=seat)
    board = list(state.board)
    for square, card in zip(BASELINE[seat] + SECOND_RANK[seat], cards, strict=True):
        board[square] = Unit(seat, card)
    state = state._replace(board=tuple(board), ready=with_item(state.ready, seat, True))
    for card in cards:
        if state.unseen(seat, card) < 0:
            copies = state.rules.copies[card]
            raise RefusalError("senjo.components", "no-copy", card=card, count=copies)
    events.append(SetUp(seat, cards))
    return state


def _attack(state: State, name: str, events: Events) -> State:
    us, square = state.active, INDEX[name]
    target = moves.unit_on(state, name, "senjo.surround")
    if target.seat == us:
        raise RefusalError("senjo.surround", "not-enemy", square=name, seat=us)
    around = combat.attackers(state, square)
    attack = combat.attack_on(state, square, target, around)
    combat.require_success(attack, combat.surrounds(state.rules, square, around))
    if not state.hands[us]:
        raise RefusalError("senjo.discard", "hand-empty", seat=us)
    events += (attack, Discarded(us))
    return flow.await_rescue(state._replace(hands=plus(state.hands, us, -1)), square, events)


def _rescue(state: State, target: int, entry: Entry, events: Events) -> State:
    owner, saved = 1 - state.active, moves.unit_on(state, NAMES[target], "senjo.medic")
    if entry[0] != "rescue":
        raise RefusalError("senjo.medic", "rescue-due", seat=owner)
    if entry[1] == "none":
        return flow.destroy(state, target, events)
    if INDEX[entry[1]] not in state.medics(target):
        raise RefusalError("senjo.medic", "no-medic", square=entry[1], seat=owner)
    events.append(Rescued(saved, NAMES[target]))
    board = moves.with_square(state.board, target, None)
    state = state._replace(board=board, decks=plus(state.decks, owner, 1))
    return flow.destroy(state, INDEX[entry[1]], events)


def _sacrifice(state: State, name: str, events: Events) -> State:
    us, rules = state.active, state.rules
    unit = moves.own_unit_on(state, name, "senjo.from-board")
    if fault := sacrifice_fault(state, unit.card):
        raise RefusalError(*fault, card=unit.card)
    state = combat.score(state, INDEX[name], unit, "sacrificed", events)
    is_free = rules.role[unit.card] == "provisions"
    if is_free:
        state = state._replace(actions=state.actions + rules.value[unit.card], fresh=False)
        events.append(Supplied(us, state.actions))
    else:
        state = _spend(state)
    if state.points[1 - us] >= rules.target and state.actions:
        events.append(LastTurn(us))
    return state if is_free else flow.after_action(state, events)


def sacrifice_fault(state: State, card: str) -> tuple[str, str] | None:
    """The rule and the reason that forbid sacrificing this unit now, if any do."""
    role = state.rules.role[card]
    if role == "provisions":
        return None if state.fresh else ("senjo.provisions", "provisions-late")
    if role != "strategist":
        return ("senjo.sacrifice", "cannot-sacrifice")
    if state.rules.house["strategist"] == "destroyed":
        return ("senjo.strategist", "cannot-sacrifice")
    return None
