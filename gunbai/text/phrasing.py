"""Where the phrases of Japanese and Chinese begin, by BudouX's models.

The verdicts are those of BudouX's own parser, which is several times slower. A model gives weights
to the one, two and three characters that start at each of six places around a position, and a
phrase begins where they add up to more than a threshold. So each character bears on six positions.
Its six weights are packed into one integer, a lane each, and one addition then serves all six.
"""

import json
from functools import cache
from importlib.util import find_spec
from itertools import repeat
from operator import add
from pathlib import Path
from typing import NamedTuple

_LANE = 22  # bits
_OVER_THRESHOLD = 1 << (_LANE - 1)
# Each feature's lane. In lane 0, its characters start two after the position; in 5, three before.
_LANES = {
    **{f"UW{n}": 6 - n for n in range(1, 7)},
    **{f"BW{n}": 5 - n for n in range(1, 4)},
    **{f"TW{n}": 6 - n for n in range(1, 5)},
}
_LEAD, _LAG = 5, 2


class _Model(NamedTuple):
    weights: dict[str, int]
    start: int  # what each position's lane starts with, so that its top bit is the verdict


def phrase_starts(text: str, language: str) -> list[int]:
    """The positions inside `text` at which a phrase begins. `language` names a BudouX model."""
    weights, start = _model(language)
    padded = "\0" * _LEAD + text + "\0" * (_LAG + 2)
    pairs = list(map(add, padded, padded[1:]))
    weight, nothing = weights.get, repeat(0)
    starts, lanes, at = [], 0, -_LEAD - _LAG
    for one, two, three in zip(
        map(weight, padded, repeat(start)),
        map(weight, pairs, nothing),
        map(weight, map(add, pairs, padded[2:]), nothing),
        strict=False,
    ):
        lanes = (lanes >> _LANE) + one + (two + three)
        if lanes & _OVER_THRESHOLD and at > 0:
            starts.append(at)
        at += 1
    return starts


@cache
def _model(language: str) -> _Model:
    # Importing the package would cost more time than a hundred cards do.
    package = find_spec("budoux")
    assert package
    assert package.origin
    path = Path(package.origin).with_name("models") / f"{language.lower()}.json"
    features: dict[str, dict[str, int]] = json.loads(path.read_bytes())
    threshold = sum(sum(weights.values()) for weights in features.values()) // 2
    start = (_OVER_THRESHOLD - threshold - 1) << (5 * _LANE)
    packed: dict[str, int] = {}
    for feature, weights in features.items():
        shift = _LANES[feature] * _LANE
        for characters, weight in weights.items():
            first = start if len(characters) == 1 else 0
            packed[characters] = packed.get(characters, first) + (weight << shift)
    return _Model(packed, start)
