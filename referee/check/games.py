"""Random games, with a look at every position."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from referee.check import own_rules
from referee.check.own_rules import Found
from referee.check.problems import Problem
from referee.check.watchdog import PATIENCE, Watchdog, watching
from referee.engine.core import RefusalError
from referee.engine.grammar import Entry
from referee.games import find_dealer
from referee.own.bot import ratings
from referee.own.play import apply
from referee.own.position import Position
from referee.own.script import last_line_in, place_of
from referee.record.header import Header
from referee.record.match import begin
from referee.simulate.bots import random_choice
from referee.simulate.bout import play_out, turn_cap

LONGEST_GAME = 3000  # moves
_CLOSELY_WATCHED = 300  # the moves of a game in which the views are tried
_TRIES_IN_A_RECORD = 50  # at its last position, where a view was found at fault
_SEEDS = 10**9


def bundled_problems(header: Header, seeds: Iterable[str]) -> list[Problem]:
    """A bundled game's rules are sound, but other numbers may keep every game from ending."""
    dealer, has_ended = find_dealer(header.rules()), False
    for seed in seeds:
        story = list(play_out(dealer, header.terms, [random_choice] * len(header.seats()), seed))
        has_ended = has_ended or bool(story[-1].deal.state.result)
    entries = tuple(entry for progress in story for entry, _ in progress.steps)
    what = RefusalError(None, "turns-go-on", turn=turn_cap(dealer))
    return [] if has_ended else [Problem("endless", what, header, entries)]


def own_problems(header: Header, seed: str, recorded: Sequence[Entry] = ()) -> list[Problem]:
    """The first problem of each kind in one game, played at random or as `recorded`."""
    problems: dict[str, Problem] = {}
    entries: list[Entry] = []
    start: Position = begin(header).state

    def note(kind: str, what: RefusalError) -> None:
        problems.setdefault(kind, Problem(kind, what, header, tuple(entries)))

    with watching() as dog:
        try:
            for kind, what in _play(start, Random(seed), recorded, entries, dog):
                note(kind, what)
        except RefusalError as refusal:
            note("crash" if refusal.reason == "mistake" else "refused", refusal)
        except KeyboardInterrupt as interrupt:
            if not dog.has_barked:
                raise
            path = start.script.path
            place = place_of(path, last_line_in(path, interrupt) or 1)
            note("endless", RefusalError(None, "loop-goes-on", **place, count=round(PATIENCE)))
    return list(problems.values())


def _play(
    start: Position, chance: Random, recorded: Sequence[Entry], entries: list[Entry], dog: Watchdog
) -> Iterator[Found]:
    """Each entry goes into `entries` before it is made, so a crash leaves the record of itself."""
    entries.append(recorded[0] if recorded else ("seed", str(int(chance.random() * _SEEDS))))
    state, _ = apply(start, entries[0])
    while True:
        dog.feed()
        tries = _TRIES_IN_A_RECORD if len(entries) == len(recorded) else 1
        for _ in range(tries if len(entries) < _CLOSELY_WATCHED else 0):
            yield from own_rules.leaks(state, chance)
        yield from (stuck := list(_stuck(state, len(entries))))
        if stuck or state.result or len(entries) == len(recorded):
            break
        entries.append(recorded[len(entries)] if recorded else _any_move(state, chance))
        before, state = state, apply(state, entries[-1])[0]
        yield from own_rules.miscount(before, entries[-1], state)
        ratings(
            state.script, state.game
        )  # or a mistake in `rate` would be left for the bots to find
    if state.result and not _repeats(start, entries, state):
        yield "chance", RefusalError(None, "does-not-repeat", **state.script.place("setup"))


def _stuck(state: Position, length: int) -> Iterator[Found]:
    if state.result:
        return
    if not state.offers:
        yield "no-move", state.dead_end()
    elif length > LONGEST_GAME:
        place = state.script.place("moves")
        yield "endless", RefusalError(None, "game-goes-on", **place, count=LONGEST_GAME)


def _any_move(state: Position, chance: Random) -> Entry:
    """Any kind of move, and then any move of that kind, so that the rare kinds are tried too."""
    verb = chance.choice(sorted({entry[0] for entry in state.offers}))
    return chance.choice([entry for entry in state.offers if entry[0] == verb])


def _repeats(start: Position, entries: list[Entry], end: Position) -> bool:
    state = start
    try:
        for entry in entries:
            state, _ = apply(state, entry)
    except RefusalError:
        return False
    return (state.result, state.board(None)) == (end.result, end.board(None))
