"""One game, as far as it has been played."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from referee.engine.core import Events, Game, Result
from referee.engine.grammar import Entry
from referee.record.header import Header


class Step(NamedTuple):
    entry: Entry
    events: Events


class Comment(NamedTuple):
    after: int  # how many entries stand before it
    text: str  # without the `#`


class Match(NamedTuple):
    header: Header
    game: Game[Any]
    state: Any
    entries: tuple[Entry, ...] = ()
    comments: tuple[Comment, ...] = ()

    def play(self, entries: Iterable[Entry]) -> tuple["Match", list[Step]]:
        """The match after these entries. Raises RefusalError if one of them is illegal."""
        state, steps = self.state, []
        for entry in entries:
            state, events = self.game.apply(state, entry)
            steps.append(Step(entry, events))
        played = self.entries + tuple(step.entry for step in steps)
        return self._replace(state=state, entries=played), steps

    def with_entries(self, entries: Iterable[Entry]) -> "Match":
        """The match that these entries make from the start."""
        return begin(self.header)._replace(comments=self.comments).play(entries)[0]

    def steps(self) -> Iterator[Step]:
        state = begin(self.header).state
        for entry in self.entries:
            state, events = self.game.apply(state, entry)
            yield Step(entry, events)

    def summary(self) -> dict[str, object]:
        """The object that `replay --json` prints."""
        state, seats = self.state, self.game.seats
        units = sorted(state.units().items())
        return {
            "game": self.game.name,
            "turn": state.turn,
            "active": seats[state.active] if state.turn else None,
            "board": {square: f"{seats[unit.seat]} {unit.card}" for square, unit in units},
            "result": state.result and _result_json(state.result, seats),
            **self.game.counts(state),
        }


def _result_json(result: Result, seats: tuple[str, ...]) -> dict[str, object]:
    winner = None if result.winner is None else seats[result.winner]
    answer: dict[str, object] = {"winner": winner, "by": result.by}
    if result.sharing:
        answer["draw" if result.is_draw else "team"] = [seats[seat] for seat in result.sharing]
    return answer


def begin(header: Header) -> Match:
    """Raises RefusalError if the header leaves too few cards to play with."""
    game = header.rules()
    return Match(header, game, game.start(header.terms))
