"""Tapping Senjo's entries: a unit and then its square, or just the target of an attack."""

from collections.abc import Iterable, Sequence

from referee.engine.grammar import Entry
from referee.engine.tapping import Tapping, Taps
from referee.games.senjo.rules.grid import BASELINE, BLOCKS, FILE_LINES, NAMES, SECOND_RANK
from referee.games.senjo.rules.state import State


class SenjoTapping(Tapping):
    fights = ("attack",)
    state: State

    def ways(self, entry: Entry) -> Iterable[Taps]:
        verb, seat = entry[0], self.state.active
        match self.game.role(verb), *entry[1:]:
            case "enter", unit, file:
                return [(unit, NAMES[FILE_LINES[seat][file][0]])]
            case "attack", square:
                return [entry, (square,)]
            case "weave", one, other:
                return [entry, (verb, other, one)]
            case "wheel", corner, way:
                return [(verb, " ".join(NAMES[square] for square in BLOCKS[corner]), way)]
        return [entry]

    def set_up_squares(self) -> Sequence[str]:
        if self.state.turn or all(self.state.ready):
            return ()
        seat = self.game.actor(self.state)
        return [NAMES[square] for square in BASELINE[seat] + SECOND_RANK[seat]]


TAPPING = SenjoTapping
