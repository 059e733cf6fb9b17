"""The position that a worked example of the rule sheet starts from."""

from collections.abc import Mapping

from referee.engine.grammar import Entry


def lay_out(given: Mapping[str, str], before: Mapping[str, str]) -> list[Entry]:
    """South is to move. `given` holds corrections, as in `points south: 17`."""
    lines = [f"set {what} {value}" for what, value in {**given, **before}.items()]
    return [tuple(line.split()) for line in (*lines, "set turn 3 south")]
