"""Where the phrases of Japanese and Chinese begin, by BudouX's models.

The verdicts are those of BudouX's own parser, which is several times slower. A model gives weights
to the one, two and three characters that start at each of six places around a position, and a
phrase begins where they add up to more than a threshold. So each character bears on six positions.
Its six weights are packed into one integer, a lane each, and one addition then serves all six.
"""

import json
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

_LANE = 22  # bits
_OVER_THRESHOLD = 1 << (_LANE - 1)
# Each feature's lane. In lane 0, its characters start two after the position; in 5, three before.
_LANES = {
    **{f"UW{n}": 6 - n for n in range(1, 7)},
    **{f"BW{n}": 5 - n for n in range(1, 4)},
    **{f"TW{n}": 6 - n for n in range(1, 5)},
}
BEFORE, AFTER = 3, 3  # how many characters on each side of a position bear on it
_LEAD, _LAG = 5, 2


def phrase_starts(text: str, language: str) -> list[int]:
    """The positions inside `text` at which a phrase begins. `language` names a BudouX model."""
    padded = list("\0" * _LEAD + text + "\0" * (_LAG + 2))
    weighed = map(_weigher(language), padded, padded[1:], padded[2:])
    starts, lanes = [], 0
    for at, weights in enumerate(weighed, -_LEAD - _LAG):
        lanes = (lanes >> _LANE) + weights
        if lanes & _OVER_THRESHOLD and at > 0:
            starts.append(at)
    return starts


@cache
def _weigher(language: str) -> Callable[[str, str, str], int]:
    """Gives the packed weights of a character, from it and the two after it."""
    # Importing the package would cost more time than a hundred cards do.
    package = find_spec("budoux")
    assert package
    assert package.origin
    path = Path(package.origin).with_name("models") / f"{language.lower()}.json"
    features: dict[str, dict[str, int]] = json.loads(path.read_bytes())
    threshold = sum(sum(weights.values()) for weights in features.values()) // 2
    # Each position's lane starts with this, so that its top bit is the verdict.
    start = (_OVER_THRESHOLD - threshold - 1) << (5 * _LANE)
    packed: dict[str, int] = {}
    for feature, weights in features.items():
        shift = _LANES[feature] * _LANE
        for characters, weight in weights.items():
            packed[characters] = packed.get(characters, 0) + (weight << shift)

    @lru_cache(maxsize=1 << 16)
    def weigh(a: str, b: str, c: str) -> int:
        return start + packed.get(a, 0) + packed.get(a + b, 0) + packed.get(a + b + c, 0)

    return weigh
