"""The parts that both games' boards are drawn from.

Frames are ASCII, because a Japanese terminal may draw box characters at either width.
"""

from collections.abc import Iterable, Mapping

from referee.engine.core import NORTH, SEATS, Position, Unit
from referee.table.voice import Voice
from referee.terminal.screen import bold, in_colour, padded, width

_CELL = 16
_MARGIN = "   "


def title(voice: Voice, state: Position, stage: str) -> str:
    """The game, the turn and whose it is. `stage` says how far the turn has gone."""
    if state.result:
        status = voice.say("title-won", turn=state.turn, seat=state.result[0], by=state.result.by)
    elif state.turn:
        status = voice.say("title-turn", turn=state.turn, seat=state.active, stage=stage)
    else:
        status = voice.say("title-setup")
    return bold(f"{voice.say('game')}  {status}")


def side(voice: Voice, state: Position, seat: int, facts: Iterable[str]) -> str:
    """One player's line, with a pointer while it is their turn."""
    moving = state.turn and not state.result and seat == state.active
    name = in_colour(padded(voice.seat(seat), width(voice.seat(NORTH))), seat)
    return "  ".join((f"{'>>' if moving else '  '} {name}", *filter(None, facts)))


def letters(files: Iterable[str]) -> str:
    return bold(f"{_MARGIN} {' '.join(file.center(_CELL) for file in files)}".rstrip())


def border(files: tuple[str, ...], stroke: str = "-") -> str:
    return f"{_MARGIN}+" + f"{stroke * _CELL}+" * len(files)


def row(
    voice: Voice,
    units: Mapping[str, Unit],
    numbers: Mapping[str, int],
    files: Iterable[str],
    rank: str,
) -> str:
    cells = (_cell(voice, units.get(file + rank), numbers) for file in files)
    return f" {bold(rank)} |{'|'.join(cells)}|"


def _cell(voice: Voice, unit: Unit | None, numbers: Mapping[str, int]) -> str:
    """North's units stand in brackets, so that the sides differ at a glance without colour."""
    if unit is None:
        return " " * _CELL
    number = f" {numbers[unit.card]}"
    name = f"{voice.part(f'initial-{SEATS[unit.seat]}')} {voice.card(unit.card)}"
    text = padded(name, _CELL - 2 - len(number)) + number
    return in_colour(f"[{text}]" if unit.seat == NORTH else f" {text} ", unit.seat)
