"""What players of Senjo say, where that is not what the record holds."""

from typing import Any

from referee.engine.core import Game, RefusalError
from referee.engine.grammar import Entry, Grammar, forms
from referee.engine.presenter import with_forms
from referee.games.senjo.rules import grid
from referee.games.senjo.rules.grid import INDEX, NAMES
from referee.games.senjo.rules.state import State

_FORMS = forms(
    ("enter UNIT SQUARE", "senjo.enter"),
    ("flank RIDER SQUARE", "senjo.side-entry"),
    ("attack UNIT SQUARE", "senjo.surround"),
    ("sacrifice UNIT SQUARE", "senjo.sacrifice"),
    ("rescue YES-NO", "senjo.medic"),
    ("ram SQUARE WAY", "senjo.ram"),
    ("wheel SQUARE SQUARE CW-CCW", "senjo.weave-wheel"),
    ("wheel SQUARE SQUARE SQUARE SQUARE", "senjo.weave-wheel"),
    ("wheel SQUARE SQUARE SQUARE SQUARE CW-CCW", "senjo.weave-wheel"),
)
# By seat, as that player faces the field.
_WAYS = {"forward": grid.FORWARD, "left": (grid.WEST, grid.EAST), "right": (grid.EAST, grid.WEST)}


def grammar(game: Game[Any], plain: Grammar) -> Grammar:
    return with_forms(game, plain, _FORMS, {"YES-NO": ("yes", "no"), "WAY": tuple(_WAYS)})


def plain_words(state: State, words: Entry) -> Entry:
    verb, role = words[0], state.rules.role.get(words[0], words[0])
    if role == "enter" and words[2] in INDEX:
        return (*words[:2], _file_entered(state, words[2]))
    if role in ("attack", "sacrifice") and words[2:]:
        return (verb, _square_of(state, *words[1:]))
    if role == "flank" and len(state.rules.riders) == 1:
        return (verb, words[-1])
    if role == "rescue" and words[1] in ("yes", "no"):
        return (verb, _only_medic(state) if words[1] == "yes" else "none")
    if role == "ram" and words[2] in _WAYS:
        ahead = grid.line(INDEX[words[1]], _WAYS[words[2]][state.active])[1:]
        if not ahead:
            raise RefusalError("senjo.ram", "ram-off")
        return (*words[:2], NAMES[ahead[0]])
    if role == "wheel" and words[3:]:
        return (verb, *_wheel(words[1:]))
    return words


def _file_entered(state: State, square: str) -> str:
    file = square[0]
    baseline = NAMES[grid.FILE_LINES[state.active][file][0]]
    if square != baseline and state.turn and state.attacked is None and not state.result:
        raise RefusalError(
            "senjo.enter", "not-baseline", square=square, baseline=baseline, seat=state.active
        )
    return file


def _square_of(state: State, card: str, square: str) -> str:
    """The square, once it is sure that the card which was named with it stands there."""
    unit = state.board[INDEX[square]]
    if unit and unit.card != card:
        raise RefusalError(None, "other-unit", square=square, card=card, unit=unit)
    return square


def _only_medic(state: State) -> str:
    medics = [] if state.attacked is None else state.medics(state.attacked)
    if medics[1:]:
        raise RefusalError("senjo.medic", "which-medic", squares=[NAMES[at] for at in medics])
    return NAMES[medics[0]] if medics else "none"


def _wheel(words: Entry) -> Entry:
    """From the block's four squares, or two opposite corners.

    Squares that go round the block need no direction, since they give it.
    """
    squares = [INDEX[word] for word in words if word in INDEX]
    corner = NAMES[min(squares)]
    if len(squares) == 2:  # which may be the other two corners
        corner = min(word[0] for word in words[:2]) + min(word[1] for word in words[:2])
    ring = grid.BLOCKS.get(corner, ())
    if set(squares) not in ({*ring}, {*ring[::2]}, {*ring[1::2]}) or len({*squares}) < len(squares):
        raise RefusalError("senjo.weave-wheel", "not-a-block")
    if words[-1] not in INDEX:
        return corner, words[-1]
    start = ring.index(squares[0])
    for way, step in (("cw", 1), ("ccw", -1)):
        if squares == [ring[(start + step * far) % len(ring)] for far in range(len(ring))]:
            return corner, way
    raise RefusalError("senjo.weave-wheel", "which-way")
