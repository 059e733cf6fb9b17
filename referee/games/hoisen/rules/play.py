"""One entry of Hoisen: whether it may come now, and what it does."""

from collections.abc import Callable

from referee.engine.core import SEAT, Events, RefusalError, Seat, plus, with_item
from referee.engine.grammar import Entry
from referee.games.hoisen.rules import field, flow
from referee.games.hoisen.rules.actions import play_action
from referee.games.hoisen.rules.cards import ACTIONS
from referee.games.hoisen.rules.corrections import correct
from referee.games.hoisen.rules.events import Appointed, Drew, GaveBack, Lost
from referee.games.hoisen.rules.state import DECK, LANES, RANKS, Phase, State

# The verbs of each phase, and the rule that any other breaks.
PHASES: dict[Phase, tuple[tuple[str, ...], str]] = {
    "setup": (("general", "first"), "hoisen.setup"),
    "draw": (("draw",), "hoisen.draw"),
    "ability": (("deploy", "return", "swap", "relieve"), "hoisen.turn"),
    "deploy": (("deploy", "return"), "hoisen.turn"),
    "tactics": ((*ACTIONS, "end"), "hoisen.turn"),
    "lose": (("lose",), "hoisen.archer"),
    "effect-draw": (("draw",), "hoisen.draw-choice"),
}
WIN_RULES = {
    "encirclement": "hoisen.encirclement",
    "starvation": "hoisen.starvation",
    "resignation": "hoisen.resign",
}


def apply(state: State, entry: Entry) -> tuple[State, Events]:
    events: Events = []
    verb = state.rules.role.get(entry[0], entry[0])
    if verb == "set":
        return correct(state, entry, events), events
    if state.result:
        raise RefusalError(WIN_RULES[state.result.by], "game-over")
    if verb not in PHASES[state.phase][0] and not (verb == "resign" and state.turn):
        raise _out_of_order(state, verb)
    return _STEPS[verb](state, entry, events), events


def _out_of_order(state: State, verb: str) -> RefusalError:
    rule = PHASES[state.phase][1]
    if verb == "resign":
        rule = "hoisen.resign"
    elif verb in PHASES["setup"][0]:
        rule = "hoisen.setup"
    elif state.is_raid():
        rule = "hoisen.raid"
    elif state.phase == "deploy" and verb in PHASES["ability"][0]:
        return RefusalError("hoisen.exchange", "ability-used")
    return RefusalError(rule, f"phase-{state.phase}", seat=state.drawer())


def _general(state: State, entry: Entry, events: Events) -> State:
    seat, card = SEAT[entry[1]], entry[2]
    if state.generals[seat]:
        raise RefusalError("hoisen.setup", "set-up-already", seat=seat)
    events.append(Appointed(seat, card))
    return field.with_general(state, seat, card)


def _first(state: State, entry: Entry, events: Events) -> State:
    if not all(state.generals):
        raise RefusalError("hoisen.setup", "not-set-up", seat=state.generals.index(""))
    return flow.begin_turn(state, 1, SEAT[entry[1]], events)


def _draw(state: State, entry: Entry, events: Events) -> State:
    seat, drawn, (fewest, most) = state.drawer(), entry[1:], state.draw_range()
    if not fewest <= len(drawn) <= most:
        rule = "hoisen.chancellor" if state.resolving else "hoisen.draw"
        if len(drawn) < fewest:
            raise RefusalError("hoisen.draw-choice", "draw-more", seat=seat, count=fewest)
        raise RefusalError(rule, "draw-fewer", seat=seat, count=most)
    hand, decks = state.hands[seat], state.decks
    for name in drawn:
        deck = DECK[name]
        if not decks[deck]:
            left = state.decks[deck]
            raise RefusalError("hoisen.draw-choice", "deck-short", kind=name, count=left)
        hand, decks = plus(hand, deck, 1), plus(decks, deck, -1)
    events.append(Drew(seat, drawn))
    state = state._replace(hands=with_item(state.hands, seat, hand), decks=decks)
    return (flow.complete_action if state.resolving else flow.after_turn_draw)(state, events)


def _require_general(state: State, card: str) -> None:
    if state.rules.role[state.generals[state.active]] != card:
        raise RefusalError("hoisen.exchange", "other-general", seat=state.active, card=card)
    if not state.general(state.active):
        raise RefusalError("hoisen.silence", "silenced", seat=state.active)


def _swap(state: State, entry: Entry, events: Events) -> State:
    _require_general(state, "wise")
    held, need = sum(state.hands[state.active]), state.rules.value[state.generals[state.active]]
    if held < need:
        raise RefusalError("hoisen.exchange", "wise-hand", count=held, need=need)
    state = field.exchange(state, entry[1:], events)
    return flow.check_win(state._replace(phase="deploy"), events)


def _relieve(state: State, entry: Entry, events: Events) -> State:
    _require_general(state, "veteran")
    _, one, other = entry
    if one == other or not {one, other} <= set(full_ranks(state)):
        raise RefusalError("hoisen.exchange", "ranks-not-full", seat=state.active)
    pairs = ((one, other), (other, one))
    targets = {lane + old: lane + new for old, new in pairs for lane in LANES}
    state = field.rearrange(state, targets, "hoisen.exchange", events)
    return flow.check_win(state._replace(phase="deploy"), events)


def full_ranks(state: State) -> tuple[str, ...]:
    return RANKS[state.active][: min(map(len, state.lanes[state.active]))]


def _deploy(state: State, entry: Entry, events: Events) -> State:
    field.require_in_hand(state, entry[1:2], "hoisen.deploy")
    state = field.place(state, entry[1], entry[2], events)
    return flow.check_win(state._replace(phase="tactics"), events)


def _hand_to_deck(state: State, seat: Seat, name: str, rule: str) -> State:
    deck = DECK[name]
    if not state.hands[seat][deck]:
        raise RefusalError(rule, "hand-short", seat=seat, kind=name, count=0)
    hands = with_item(state.hands, seat, plus(state.hands[seat], deck, -1))
    return state._replace(hands=hands, decks=plus(state.decks, deck, 1))


def _return(state: State, entry: Entry, events: Events) -> State:
    state = _hand_to_deck(state, state.active, entry[1], "hoisen.deploy")
    events.append(GaveBack(state.active, entry[1]))
    return flow.check_win(state._replace(phase="tactics"), events)


def _lose(state: State, entry: Entry, events: Events) -> State:
    seat, raid = SEAT[entry[1]], state.is_raid()
    rule = "hoisen.raid" if raid else "hoisen.archer"
    if not state.picks[seat]:
        raise RefusalError(rule, "no-pick-due", seat=seat)
    state = _hand_to_deck(state, seat, entry[2], rule)._replace(picks=plus(state.picks, seat, -1))
    events.append(Lost(seat, entry[2], seen=raid and state.rules.house["raid"] == "open"))
    return state if any(state.picks) else flow.await_effect_draw(state, events)


def _end(state: State, entry: Entry, events: Events) -> State:
    if state.silenced[state.active]:
        state = state._replace(silenced=with_item(state.silenced, state.active, False))
    return flow.begin_turn(state, state.turn + 1, 1 - state.active, events)


def _resign(state: State, entry: Entry, events: Events) -> State:
    return flow.win(state, 1 - SEAT[entry[1]], "resignation", events)


_STEPS: dict[str, Callable[[State, Entry, Events], State]] = {
    "general": _general,
    "first": _first,
    "draw": _draw,
    "swap": _swap,
    "relieve": _relieve,
    "deploy": _deploy,
    "return": _return,
    **dict.fromkeys(ACTIONS, play_action),
    "lose": _lose,
    "end": _end,
    "resign": _resign,
}
