"""Everything that `referee check` looks at, for a game or for one record."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from referee.check.examples import example_problems
from referee.check.games import bundled_problems, own_problems
from referee.check.problems import Problem
from referee.record.cardlist import load_cards
from referee.record.faults import file_error
from referee.record.header import Header
from referee.record.store import load_unplayed


def game_problems(headers: Sequence[Header], games: Iterable[int], seed: int) -> list[Problem]:
    """One of each kind and place, with the shortest record of it. The headers take turns."""
    if not headers[0].folder:
        return bundled_problems(headers[0], (f"{seed} {index}" for index in games))
    found: dict[object, Problem] = {}
    for index in games:
        for problem in own_problems(headers[index % len(headers)], f"{seed} {index}"):
            key = (problem.kind, problem.what.details.get("at"))
            if key not in found or len(problem.entries) < len(found[key].entries):
                found[key] = problem
        if any(problem.kind == "endless" for problem in found.values()):
            break  # Each further game would take as long.
    return list(found.values())


def sheet_problems(header: Header, source: Path | None) -> Iterator[Problem]:
    """In the worked examples of the folder that the cards were taken from."""
    return example_problems(header, load_cards(header.game, source).rulebook)


def record_problems(path: Path) -> list[Problem]:
    record = load_unplayed(path)
    if not record.header.folder or not record.entries or record.entries[0][0] != "seed":
        raise file_error(path, "not-checkable")
    return own_problems(record.header, "record", record.entries)
