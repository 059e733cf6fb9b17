"""The position that a worked example of the rule sheet starts from."""

from collections.abc import Mapping

from referee.engine.core import SEATS
from referee.engine.grammar import Entry
from referee.games.hoisen.rules.state import SPOT

# Neither general has an ability in the tactics phase.
_OPENING = ("general south veteran", "general north wise", "first south")
_FEW_UNITS = {f"{seat} hand": "3 unit" for seat in SEATS}  # so that the field has cards to spare


def lay_out(given: Mapping[str, str], before: Mapping[str, str]) -> list[Entry]:
    """South is in its tactics phase. `given` holds hands, as in `south hand: 2 unit 1 action`."""
    lines = list(_OPENING)
    for what, cards in (given or _FEW_UNITS).items():
        seat, words = what.removesuffix(" hand"), cards.split()
        counted = zip(words[::2], words[1::2], strict=False)
        lines += [f"set hand {seat} {deck} {count}" for count, deck in counted]
    front_first = sorted(before, key=lambda square: SPOT.get(square, (0, 0, 0))[2])
    lines += [f"set {square} {before[square]}" for square in front_first]
    return [tuple(line.split()) for line in (*lines, "set turn 3 south tactics")]
