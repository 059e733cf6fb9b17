"""Who is to move in Senjo, and every entry that they may make."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import product

from referee.engine.core import SEATS, Seat
from referee.engine.grammar import Entry
from referee.games.senjo.rules import combat, grid
from referee.games.senjo.rules.grid import NAMES
from referee.games.senjo.rules.moves import is_shielded
from referee.games.senjo.rules.play import sacrifice_fault
from referee.games.senjo.rules.state import State

_ALWAYS = ("enter", "flank", "attack", "sacrifice", "pass")

Own = dict[int, str]  # the active player's units, by square


def actor(state: State) -> Seat:
    if not all(state.ready):
        return state.ready.index(False)
    return state.active if state.attacked is None else 1 - state.active


def awaited(state: State) -> Entry:
    if not state.turn:
        return ("first",) if all(state.ready) else ("setup", SEATS[actor(state)])
    return () if state.result or state.attacked is None else ("rescue",)


def verbs(state: State) -> Sequence[str]:
    if state.result:
        return ()
    if not state.turn or state.attacked is not None:
        return awaited(state)[:1]
    return _with_stratagems(state.stratagems[state.active])


@lru_cache(maxsize=1024)
def _with_stratagems(face_up: tuple[str, ...]) -> tuple[str, ...]:
    return (*_ALWAYS, *dict.fromkeys(face_up))


def entries(state: State, verb: str) -> Sequence[Entry]:
    """Set-ups are not listed: there are tens of millions."""
    if verb not in verbs(state):
        return ()
    return _LISTS[state.rules.role.get(verb, verb)](state, _own_squares(state), verb)


def every_entry(state: State) -> list[Entry]:
    role, ours = state.rules.role, _own_squares(state)
    found: list[Entry] = []
    for verb in verbs(state):
        found += _LISTS[role.get(verb, verb)](state, ours, verb)
    return found


def _own_squares(state: State) -> Own:
    us = state.active
    return {at: unit.card for at, unit in enumerate(state.board) if unit and unit.seat == us}


def _in_hand(state: State, ours: Own, cards: tuple[str, ...]) -> tuple[str, ...]:
    """Those of these units that the active player may be holding."""
    if not state.hands[state.active]:
        return ()
    seen, copies = [*ours.values(), *state.piles[1 - state.active]], state.rules.copies
    return tuple([card for card in cards if seen.count(card) < copies[card]])


def _sides(state: State, ours: Own) -> tuple[str, ...]:
    """Where a unit may enter from the side."""
    return _ends_of_ranks(state.active, frozenset([square // grid.SIZE for square in ours]))


@cache
def _ends_of_ranks(seat: Seat, ranks: frozenset[int]) -> tuple[str, ...]:
    return tuple(
        name
        for name, line in grid.SIDE_LINES.items()
        if line[0] // grid.SIZE in ranks and line[0] not in grid.BASELINE[1 - seat]
    )


@lru_cache(maxsize=4096)
def _each_with_each(verb: str, cards: tuple[str, ...], places: tuple[str, ...]) -> Sequence[Entry]:
    return tuple(product([verb], cards, places))


def _enterings(state: State, ours: Own, verb: str) -> Sequence[Entry]:
    return _each_with_each(verb, _in_hand(state, ours, state.rules.units), grid.FILES)


def _flanks(state: State, ours: Own, verb: str) -> Sequence[Entry]:
    """The card is named only where there could be a doubt."""
    riders = _in_hand(state, ours, state.rules.riders)
    if not riders:
        return ()
    sides = [name for name in _sides(state, ours) if not is_shielded(state, grid.SIDE_LINES[name])]
    return list(product([verb], riders, sides) if riders[1:] else product([verb], sides))


def _ambushes(state: State, ours: Own, verb: str) -> Sequence[Entry]:
    return _each_with_each(verb, _in_hand(state, ours, state.rules.units), _sides(state, ours))


def _attacks(state: State, ours: Own, verb: str) -> list[Entry]:
    held = state.hands[state.active]
    return [(verb, NAMES[square]) for square in combat.targets(state, state.active) if held]


def _rescues(state: State, ours: Own, verb: str) -> list[Entry]:
    medics = [] if state.attacked is None else state.medics(state.attacked)
    return [*((verb, NAMES[square]) for square in medics), (verb, "none")]


def _weaves(state: State, ours: Own, verb: str) -> list[Entry]:
    board = state.board
    return [(verb, NAMES[a], NAMES[b]) for a, b in grid.ADJACENT_PAIRS if board[a] and board[b]]


def _rams(state: State, ours: Own, verb: str) -> list[Entry]:
    board, lines = state.board, grid.RAM_LINES[state.active]
    pushes = state.rules.house["ram"] == "push"
    return [
        (verb, NAMES[origin], NAMES[square])
        for origin in ours
        for square in lines[origin]
        if pushes or not board[square]
    ]


def _wheels(state: State, ours: Own, verb: str) -> list[Entry]:
    need = state.rules.value[verb]
    return [
        (verb, name, way)
        for name, (a, b, c, d) in grid.BLOCKS.items()
        if (a in ours) + (b in ours) + (c in ours) + (d in ours) >= need
        for way in ("cw", "ccw")
    ]


def _sacrifices(state: State, ours: Own, verb: str) -> list[Entry]:
    role = state.rules.role
    return [
        (verb, NAMES[at])
        for at, card in ours.items()
        if role[card] in ("provisions", "strategist") and not sacrifice_fault(state, card)
    ]


# By the verb's role.
_LISTS: dict[str, Callable[[State, Own, str], Sequence[Entry]]] = {
    "setup": lambda state, ours, verb: (),
    "first": lambda state, ours, verb: [(verb, seat) for seat in SEATS],
    "enter": _enterings,
    "flank": _flanks,
    "attack": _attacks,
    "rescue": _rescues,
    "weave": _weaves,
    "ambush": _ambushes,
    "ram": _rams,
    "wheel": _wheels,
    "sacrifice": _sacrifices,
    "pass": lambda state, ours, verb: ((verb,),),
}
