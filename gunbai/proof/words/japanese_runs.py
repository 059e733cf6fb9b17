"""How likely a character is after the four before it, in Japanese games at large and in one deck.

Text is handled as arrays of code points, so that thousands of trial mends are weighed at once.
A run of characters is known by its hash. tools/japanese/count_runs.py writes the general model.
"""

import io
import lzma
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MODEL = Path(__file__).parent / "models/japanese-runs.xz"
LONGEST = 5
EDGE = "\n"
MARGIN = EDGE * (LONGEST - 1)  # stands before and after a sentence
STEP = 0.5  # nats to each unit of a stored cost

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_UNKNOWN = 15  # the cost of a character that the model has never seen
_OWN_CHARACTERS = 0.15  # the share that is drawn from the deck's own, whatever precedes them
_NOVELTY = 2  # how readily a run that the deck has is followed by something new

Hashes = NDArray[np.uint64]
Numbers = NDArray[np.float32]
Flags = NDArray[np.bool_]


class General(NamedTuple):
    """A back-off model. Each list has an array for each length of run."""

    runs: list[Hashes]
    costs: list[Numbers]  # of the last character, after the others
    surprises: list[Numbers]  # what it costs more to follow the run with a character not listed


class Deck(NamedTuple):
    runs: list[Hashes]
    uses: list[Numbers]
    followers: list[Numbers]  # how many different characters come after the run


class Reading(NamedTuple):
    """What the models say of each character of a text. Costs are in nats."""

    at_large: Numbers
    in_deck: Numbers
    known: Numbers  # the length of the longest run that ends here and is known at large
    uses: Numbers  # for each length: how often other sentences have the run that ends here


def code_points(text: str) -> Hashes:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.uint64)


def joined(sentences: Iterable[str]) -> str:
    return MARGIN + MARGIN.join(sentences) + MARGIN


def deck_of(sentences: Iterable[str]) -> Deck:
    deck, runs = Deck([], [], []), _runs_ending(code_points(joined(sentences)))
    for length, ending in enumerate(runs):
        different, firsts, uses = np.unique(ending, return_index=True, return_counts=True)
        deck.runs.append(different)
        deck.uses.append(uses.astype(np.float32))
        if length:
            _, followers = np.unique(runs[length - 1][firsts - 1], return_counts=True)
            deck.followers.append(followers.astype(np.float32))
    return deck


def read(characters: Hashes, deck: Deck, is_new: Flags | None = None) -> Reading:
    """`is_new` marks, for each length, the runs that a mend has made.

    The others count once less than the deck has them, since a sentence cannot vouch for itself.
    """
    at_large, known = read_at_large(characters)
    places = _places(characters, deck.runs)
    counts = np.array([each[at] * (at >= 0) for each, at in zip(deck.uses, places, strict=True)])
    uses = (counts - (1 if is_new is None else ~is_new)).clip(0)
    own = uses[0] / deck.uses[0].sum()
    chance = (1 - _OWN_CHARACTERS) * np.exp(-at_large) + _OWN_CHARACTERS * own
    for length in range(1, LONGEST):
        seen = np.roll(uses[length - 1], 1)
        novel = _NOVELTY * (np.roll(deck.followers[length - 1][places[length - 1]], 1) + 1)
        chance = (np.minimum(uses[length], seen) + novel * chance) / (seen + novel)
    return Reading(at_large, -np.log(chance), known, uses)


def read_at_large(characters: Hashes) -> tuple[Numbers, Numbers]:
    """`Reading.at_large` and `Reading.known`."""
    model = _general()
    places = _places(characters, model.runs)
    costs = np.where(places[0] >= 0, model.costs[0][places[0]], _UNKNOWN)
    for length in range(1, LONGEST):
        shorter, found = np.roll(places[length - 1], 1), places[length]
        surprise = model.surprises[length - 1][shorter] * (shorter >= 0)
        costs = np.where(found >= 0, model.costs[length][found], costs + surprise)
    return costs, (np.array(places) >= 0).sum(axis=0, dtype=np.float32)


def _runs_ending(characters: Hashes) -> list[Hashes]:
    """For each length, the run that ends at each character."""
    runs = [characters]
    while len(runs) < LONGEST:
        runs.append(np.roll(runs[-1], 1) * _MULTIPLIER + characters)
    return runs


def _places(characters: Hashes, listed: list[Hashes]) -> list[NDArray[np.intp]]:
    """Where each run is listed, or -1. It can only be if the shorter runs inside it are."""
    places, possible = [], np.ones(len(characters), bool)
    for wanted, known in zip(_runs_ending(characters), listed, strict=True):
        nearest = np.searchsorted(known, wanted[possible]).clip(max=len(known) - 1)
        found = np.full(len(wanted), -1)
        found[possible] = np.where(known[nearest] == wanted[possible], nearest, -1)
        places.append(found)
        possible = (found >= 0) & np.roll(found >= 0, 1)
    return places


@cache
def _general() -> General:
    """The file is a tree: each level lists its runs' last characters, parent by parent."""
    stored = np.load(io.BytesIO(lzma.decompress(MODEL.read_bytes())))
    alphabet = stored["alphabet"].astype(np.uint64)
    model, runs = General([], [], []), np.zeros(1, np.uint64)
    for length in range(1, LONGEST + 1):
        parents = np.repeat(runs, stored[f"children{length}"])
        runs = parents * _MULTIPLIER + alphabet[stored[f"last{length}"]]
        order = np.argsort(runs)
        model.runs.append(runs[order])
        model.costs.append(stored[f"costs{length}"][order] * np.float32(STEP))
        model.surprises.append(stored[f"surprises{length}"][order] * np.float32(STEP))
    return model
