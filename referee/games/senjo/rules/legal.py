"""Who is to move in Senjo, and every entry that they may make."""

from collections.abc import Callable, Sequence

from referee.engine.core import SEATS, Seat
from referee.engine.grammar import Entry
from referee.games.senjo.rules import combat, grid
from referee.games.senjo.rules.cards import UNITS
from referee.games.senjo.rules.grid import NAMES
from referee.games.senjo.rules.moves import is_shielded, side_entry_fault
from referee.games.senjo.rules.play import sacrifice_fault
from referee.games.senjo.rules.state import State

_ALWAYS = ("enter", "flank", "attack", "sacrifice", "pass")
_ENTERINGS = {card: [("enter", card, file) for file in grid.FILES] for card in UNITS}
_WEAVES = [(a, b, ("weave", NAMES[a], NAMES[b])) for a, b in grid.ADJACENT_PAIRS]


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
    return (*_ALWAYS, *dict.fromkeys(state.stratagems[state.active]))


def entries(state: State, verb: str) -> Sequence[Entry]:
    """Set-ups are not listed: there are tens of millions."""
    return _LISTS[verb](state) if verb in verbs(state) else ()


def _in_hand(state: State) -> list[str]:
    """The units that the active player may be holding."""
    us, copies = state.active, state.rules.copies
    seen = state.seen(us)
    return [card for card in UNITS if seen.count(card) < copies[card]] if state.hands[us] else []


def _sides(state: State) -> list[str]:
    return [name for name, line in grid.SIDE_LINES.items() if not side_entry_fault(state, line)]


def _flanks(state: State) -> list[Entry]:
    if not state.hands[state.active] or state.unseen(state.active, "cavalry") < 1:
        return []
    sides = _sides(state)
    return [("flank", name) for name in sides if not is_shielded(state, grid.SIDE_LINES[name])]


def _ambushes(state: State) -> list[Entry]:
    sides = _sides(state)
    return [("ambush", card, name) for card in _in_hand(state) for name in sides]


def _attacks(state: State) -> list[Entry]:
    held = state.hands[state.active]
    return [("attack", NAMES[square]) for square in combat.targets(state, state.active) if held]


def _rescues(state: State) -> list[Entry]:
    medics = [] if state.attacked is None else state.medics(state.attacked)
    return [*(("rescue", NAMES[square]) for square in medics), ("rescue", "none")]


def _rams(state: State) -> list[Entry]:
    board, us, pushes = state.board, state.active, state.rules.house["ram"] == "push"
    return [
        ("ram", NAMES[origin], NAMES[square])
        for origin, unit in enumerate(board)
        if unit and unit.seat == us
        for square in grid.RAM_LINES[us][origin]
        if pushes or not board[square]
    ]


def _wheels(state: State) -> list[Entry]:
    return [
        ("wheel", name, way)
        for name, block in grid.BLOCKS.items()
        if state.holds(state.active, block) >= state.rules.value["wheel"]
        for way in ("cw", "ccw")
    ]


def _sacrifices(state: State) -> list[Entry]:
    return [
        ("sacrifice", NAMES[square])
        for square, unit in enumerate(state.board)
        if unit and unit.seat == state.active and not sacrifice_fault(state, unit.card)
    ]


_LISTS: dict[str, Callable[[State], Sequence[Entry]]] = {
    "setup": lambda state: (),
    "first": lambda state: [("first", seat) for seat in SEATS],
    "enter": lambda state: [entry for card in _in_hand(state) for entry in _ENTERINGS[card]],
    "flank": _flanks,
    "attack": _attacks,
    "rescue": _rescues,
    "weave": lambda state: [entry for a, b, entry in _WEAVES if state.board[a] and state.board[b]],
    "ambush": _ambushes,
    "ram": _rams,
    "wheel": _wheels,
    "sacrifice": _sacrifices,
    "pass": lambda state: (("pass",),),
}
