"""The actions that move units: entering, and the four stratagems."""

from referee.engine.core import Events, Move, Moved, Placed, RefusalError, Unit, plus, with_item
from referee.engine.grammar import Entry
from referee.games.senjo.rules import grid
from referee.games.senjo.rules.events import PushedOff, Used
from referee.games.senjo.rules.grid import INDEX, NAMES, Line
from referee.games.senjo.rules.state import Board, State


def with_square(board: Board, square: int, unit: Unit | None) -> Board:
    return (*board[:square], unit, *board[square + 1 :])


def unit_on(state: State, name: str, rule: str) -> Unit:
    unit = state.board[INDEX[name]]
    if unit is None:
        raise RefusalError(rule, "empty-square", square=name)
    return unit


def own_unit_on(state: State, name: str, rule: str) -> Unit:
    unit = unit_on(state, name, rule)
    if unit.seat != state.active:
        raise RefusalError(rule, "not-own", square=name, seat=state.active)
    return unit


def enter(state: State, entry: Entry, events: Events) -> State:
    line = grid.FILE_LINES[state.active][entry[2]]
    return _from_hand(state, entry[1], line, "senjo.enter", events)


def flank(state: State, entry: Entry, events: Events) -> State:
    line = _side_line(state, entry[-1])
    if is_shielded(state, line):
        raise RefusalError("senjo.shield-stops-cavalry", "shield-in-the-way")
    card = entry[1] if entry[2:] else _only_rider(state, entry[1])
    return _from_hand(state, card, line, "senjo.side-entry", events)


def riders(state: State) -> list[str]:
    """The kinds of unit that the active player may be holding, and that may enter from the side."""
    return [card for card in state.rules.riders if state.unseen(state.active, card) > 0]


def _only_rider(state: State, square: str) -> str:
    card, *others = riders(state) or state.rules.riders[:1]
    if others:
        usual = ("flank", "cavalry", square)  # what it means in the standard game
        raise RefusalError("senjo.side-entry", "flank-which", choices=(card, *others), usual=usual)
    return card


def ambush(state: State, entry: Entry, events: Events) -> State:
    state = _use(state, entry[0], events)
    return _from_hand(state, entry[1], _side_line(state, entry[2]), "senjo.side-entry", events)


def weave(state: State, entry: Entry, events: Events) -> State:
    state = _use(state, entry[0], events)
    _, one, other = entry
    if INDEX[other] not in grid.NEIGHBOURS[INDEX[one]]:
        raise RefusalError("senjo.weave-wheel", "not-adjacent", square=one, other=other)
    for name in (one, other):
        unit_on(state, name, "senjo.weave-wheel")
    return _rotate(state, (INDEX[one], INDEX[other]), events)


def ram(state: State, entry: Entry, events: Events) -> State:
    state = _use(state, entry[0], events)
    _, origin, name = entry
    unit = own_unit_on(state, origin, "senjo.ram")
    line = grid.RAM_LINES[state.active][INDEX[origin]].get(INDEX[name])
    if line is None:
        raise RefusalError("senjo.ram", "ram-direction")
    if state.rules.house["ram"] == "empty-only" and state.board[line[0]]:
        raise RefusalError("senjo.ram", "ram-occupied", square=name)
    state = state._replace(board=with_square(state.board, INDEX[origin], None))
    state = _push(state, line, unit, events)
    events.append(Moved((Move(unit, origin, name),)))
    return state


def wheel(state: State, entry: Entry, events: Events) -> State:
    state = _use(state, entry[0], events)
    block, need = grid.BLOCKS.get(entry[1]), state.rules.value[entry[0]]
    if block is None:
        raise RefusalError("senjo.weave-wheel", "no-block", square=entry[1])
    if (count := state.holds(state.active, block)) < need:
        raise RefusalError("senjo.weave-wheel", "block-short", count=count, need=need)
    return _rotate(state, block if entry[2] == "cw" else block[::-1], events)


def is_shielded(state: State, line: Line) -> bool:
    """Whether cavalry's own side entry is stopped on this line."""
    if state.rules.house["shield-stops-cavalry"] == "no":
        return False
    for square in line:
        unit = state.board[square]
        if unit is None:
            break
        if unit.seat != state.active and state.rules.role[unit.card] == "shield":
            return True
    return False


def _side_line(state: State, name: str) -> Line:
    line = grid.SIDE_LINES.get(name)
    if line is None:
        raise RefusalError("senjo.side-entry", "not-a-side", square=name)
    if line[0] in grid.BASELINE[1 - state.active]:
        raise RefusalError("senjo.side-entry", "enemy-baseline", square=name, seat=state.active)
    if not state.holds(state.active, line):
        raise RefusalError("senjo.side-entry", "no-unit-in-rank", square=name, seat=state.active)
    return line


def _use(state: State, card: str, events: Events) -> State:
    us = state.active
    face_up = state.stratagems[us]
    if not state.rules.copies[card]:
        raise RefusalError("senjo.components", "not-in-game", card=card)
    if card not in face_up:
        raise RefusalError("senjo.stratagem", "face-down", seat=us, card=card)
    events.append(Used(us, card))
    return state._replace(stratagems=with_item(state.stratagems, us, without(face_up, card)))


def without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    """`cards` less one copy."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def _from_hand(state: State, card: str, line: Line, rule: str, events: Events) -> State:
    us = state.active
    if not state.hands[us]:
        raise RefusalError(rule, "hand-empty", seat=us)
    if state.unseen(us, card) < 1:
        copies = state.rules.copies[card]
        raise RefusalError("senjo.components", "no-copy", card=card, count=copies)
    unit = Unit(us, card)
    state = _push(state._replace(hands=plus(state.hands, us, -1)), line, unit, events)
    events.append(Placed(unit, NAMES[line[0]]))
    return state


def _run(board: Board, line: Line) -> list[Unit]:
    """The unbroken run of units from the start of a line."""
    units = []
    for square in line:
        if not (unit := board[square]):
            break
        units.append(unit)
    return units


def _push(state: State, line: Line, newcomer: Unit, events: Events) -> State:
    run, board, decks = _run(state.board, line), list(state.board), state.decks
    if len(run) == len(line):
        fallen = run.pop()
        events.append(PushedOff(fallen, NAMES[line[-1]]))
        decks = plus(decks, fallen.seat, 1)
    if run:
        moves = [Move(unit, NAMES[line[at]], NAMES[line[at + 1]]) for at, unit in enumerate(run)]
        events.append(Moved(tuple(reversed(moves))))
    for square, unit in zip(line, (newcomer, *run), strict=False):
        board[square] = unit
    return state._replace(board=tuple(board), decks=decks)


def _rotate(state: State, ring: Line, events: Events) -> State:
    """Move whatever is on each square of the ring to the next."""
    board, moves = list(state.board), []
    for origin, square in zip(ring, (*ring[1:], ring[0]), strict=True):
        unit = board[square] = state.board[origin]
        if unit:
            moves.append(Move(unit, NAMES[origin], NAMES[square]))
    events.append(Moved(tuple(moves)))
    return state._replace(board=tuple(board))
