"""The long lists of entries. Each depends on a few small numbers, so it is built only once."""

from functools import lru_cache
from itertools import chain, combinations, combinations_with_replacement, permutations, product
from typing import NamedTuple

from referee.engine.grammar import Entry
from referee.games.hoisen.rules.state import DEPTH, LANES

Entries = tuple[Entry, ...]
Squares = tuple[str, ...]


class Stock(NamedTuple):
    """What a hand can supply: at `most` this many units, with so many `copies` of each kind."""

    most: int
    copies: tuple[tuple[str, int], ...]


@lru_cache(maxsize=1024)
def _sequences(stock: Stock, count: int) -> list[tuple[str, ...]]:
    left = dict(stock.copies)
    return [
        cards
        for cards in product(left, repeat=count)
        if all(cards.count(card) <= left[card] for card in cards)
    ]


@lru_cache(maxsize=4096)
def _filled(start: Entry, places: Squares, stock: Stock, units_first: bool) -> Entries:
    """Each way to give these lanes or squares a unit each. Positions share these parts."""
    pairings = (
        zip(cards, places, strict=True) if units_first else zip(places, cards, strict=True)
        for cards in _sequences(stock, len(places))
    )
    return tuple((*start, *chain(*pairs)) for pairs in pairings)


@lru_cache(maxsize=1024)
def stock(copies: tuple[tuple[str, int], ...], fielded: tuple[str, ...], most: int) -> Stock:
    left = ((card, min(count - fielded.count(card), most)) for card, count in copies)
    return Stock(most, tuple((card, count) for card, count in left if count > 0))


@lru_cache(maxsize=1024)
def choices(verb: str, words: tuple[str, ...]) -> Entries:
    return tuple((verb, word) for word in words)


@lru_cache(maxsize=256)
def draws(fewest: int, most: int, units: int, actions: int) -> Entries:
    return tuple(
        ("draw",) + ("unit",) * count + ("action",) * (total - count)
        for total in range(fewest, most + 1)
        for count in range(min(total, units), max(total - actions, 0) - 1, -1)
    )


@lru_cache(maxsize=4096)
def placements(verb: str, depths: tuple[int, ...], stock: Stock) -> Entries:
    room = {lane: DEPTH - depth for lane, depth in zip(LANES, depths, strict=True)}
    return tuple(
        entry
        for count in range(1, min(stock.most, sum(room.values())) + 1)
        for lanes in combinations_with_replacement(LANES, count)
        if all(lanes.count(lane) <= room[lane] for lane in lanes)
        for entry in _filled((verb,), lanes, stock, units_first=True)
    )


@lru_cache(maxsize=4096)
def exchanges(start: Entry, squares: Squares, stock: Stock) -> Entries:
    return tuple(
        entry
        for count in range(1, min(stock.most, len(squares)) + 1)
        for chosen in combinations(sorted(squares), count)
        for entry in _filled(start, chosen, stock, units_first=False)
    )


@lru_cache(maxsize=256)  # A side has 64 shapes, and a full one 1,338 formations.
def formations(verb: str, squares: Squares, most: int) -> Entries:
    return tuple(
        entry
        for count in range(2, min(most, len(squares)) + 1)
        for origins in combinations(sorted(squares), count)
        for entry in _rearrangements(verb, origins)
    )


@lru_cache(maxsize=1024)
def _rearrangements(verb: str, origins: Squares) -> Entries:
    """Those in which every unit moves."""
    return tuple(
        (verb, *map("-".join, zip(origins, targets, strict=True)))
        for targets in permutations(origins)
        if all(map(str.__ne__, origins, targets))
    )


@lru_cache(maxsize=8192)
def selections(start: Entry, squares: Squares, most: int) -> Entries:
    return tuple(
        start + chosen
        for count in range(1, min(most, len(squares)) + 1)
        for chosen in combinations(sorted(squares), count)
    )
