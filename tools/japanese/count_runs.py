"""Writes the model of gunbai/proof/words/japanese_runs.py: runs of up to five characters.

    python tools/japanese/count_runs.py CORPUS_FOLDER

Only runs that several sources share are kept, and of those the ones that tell most.
"""

import io
import lzma
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from corpus import is_game, sources
from numpy.typing import NDArray

from gunbai.proof.words import japanese_runs
from gunbai.proof.words.japanese_runs import LONGEST, STEP, code_points, joined

KEPT = 640_000
BITS = 12  # of each character in a run's key
DISCOUNT = 0.7

Keys, Floats = NDArray[np.uint64], NDArray[np.float64]


class Runs(NamedTuple):
    """The runs of one length, in order."""

    keys: Keys
    counts: Floats
    witnesses: Floats  # how many sources have it


def count(texts: list[tuple[Keys, float]], length: int) -> Runs:
    keys, counts = [], []
    for characters, weight in texts:
        runs = characters.copy()
        for back in range(1, length):
            runs |= np.roll(characters, back) << np.uint64(BITS * back)
        different, uses = np.unique(runs, return_counts=True)
        keys.append(different)
        counts.append(weight * uses)
    different, places = np.unique(np.concatenate(keys), return_inverse=True)
    return Runs(different, np.bincount(places, np.concatenate(counts)), np.bincount(places))


def parents(levels: list[Runs], level: int) -> NDArray[np.intp]:
    """Where each run stands in the level below, without its last character."""
    return np.searchsorted(levels[level - 1].keys, levels[level].keys >> np.uint64(BITS))


def tails(levels: list[Runs], level: int) -> NDArray[np.intp]:
    """The same, without its first character."""
    mask = np.uint64((1 << BITS * level) - 1)
    return np.searchsorted(levels[level - 1].keys, levels[level].keys & mask)


def chances(levels: list[Runs]) -> list[Floats]:
    """Of each run's last character, by absolute discounting."""
    result = [levels[0].counts / levels[0].counts.sum()]
    for level in range(1, LONGEST):
        counts, parent = levels[level].counts, parents(levels, level)
        given = np.minimum(counts * DISCOUNT, DISCOUNT)
        spare, total = (np.bincount(parent, each)[parent] for each in (given, counts))
        result.append((counts - given + spare * result[-1][tails(levels, level)]) / total)
    return result


def telling(levels: list[Runs], chance: list[Floats]) -> list[NDArray[np.bool_]]:
    """The runs whose loss would cost most, and the shorter runs inside them."""
    worth = [np.full(len(levels[0].keys), np.inf)]
    for level in range(1, LONGEST):
        runs, gain = levels[level], np.log(chance[level] / chance[level - 1][tails(levels, level)])
        worth.append(np.sqrt(runs.counts * runs.witnesses) * gain * (runs.witnesses > 1))
    for level in range(LONGEST - 1, 0, -1):
        for inside in (parents, tails):
            np.maximum.at(worth[level - 1], inside(levels, level), worth[level])
    least = np.partition(np.concatenate(worth), -KEPT)[-KEPT]
    return [each > least for each in worth]


def stored(levels: list[Runs], chance: list[Floats]) -> dict[str, NDArray[np.generic]]:
    arrays = {"children1": np.array([len(levels[0].keys)])}
    surprises = [np.zeros(len(each.keys)) for each in levels]
    for level in range(1, LONGEST):
        parent, size = parents(levels, level), len(levels[level - 1].keys)
        arrays[f"children{level + 1}"] = np.bincount(parent, minlength=size).astype(np.uint16)
        left, left_below = (
            (1 - np.bincount(parent, each, size)).clip(1e-6)
            for each in (chance[level], chance[level - 1][tails(levels, level)])
        )
        surprises[level - 1] = np.log(left_below / left).clip(0)
    for length, runs in enumerate(levels, start=1):
        arrays[f"last{length}"] = (runs.keys % (1 << BITS)).astype(np.uint16)
        arrays[f"costs{length}"] = np.round(-np.log(chance[length - 1]) / STEP).astype(np.uint8)
        arrays[f"surprises{length}"] = np.round(surprises[length - 1] / STEP).astype(np.uint8)
    return arrays


def main(folder: str) -> None:
    texts = {name: code_points(joined(each)) for name, each in sources(Path(folder)).items()}
    uses = np.bincount(np.concatenate(list(texts.values())).astype(np.intp))
    alphabet = np.argsort(-uses, kind="stable")[: (1 << BITS) - 1]
    ranks = np.full(len(uses), len(alphabet), np.uint64)  # all rarer characters share the last
    ranks[alphabet] = np.arange(len(alphabet))
    # A large source would drown the others, so its counts are scaled down.
    weighted = [
        (ranks[text], min(3e6 / len(text), 4) ** 0.5 * (1 if is_game(name) else 0.6))
        for name, text in texts.items()
    ]
    levels = [count(weighted, length) for length in range(1, LONGEST + 1)]
    chance = chances(levels)
    kept = telling(levels, chance)
    arrays = stored(
        [Runs(*(each[keep] for each in runs)) for runs, keep in zip(levels, kept, strict=True)],
        [each[keep] for each, keep in zip(chance, kept, strict=True)],
    )
    file = io.BytesIO()
    np.savez(file, alphabet=np.append(alphabet, 0), **arrays)
    japanese_runs.MODEL.write_bytes(lzma.compress(file.getvalue(), preset=9))


if __name__ == "__main__":
    main(sys.argv[1])
