"""What every game provides, and the words they share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Generic, NamedTuple, Protocol, TypeVar

from referee.engine.grammar import Entry, Grammar
from referee.engine.terms import CardKind, HouseRule, Terms

T = TypeVar("T")

Seat = int  # indexes any pair of values; the other seat is `1 - seat`
SOUTH, NORTH = 0, 1
SEATS = ("south", "north")
SEAT = {"south": SOUTH, "north": NORTH}

Event = tuple[object, ...]  # one of the named tuples here or in a game's `events`
Events = list[Event]


class Unit(NamedTuple):
    seat: Seat
    card: str


class Result(NamedTuple):
    winner: Seat
    by: str


class TurnBegan(NamedTuple):
    turn: int
    seat: Seat


class Placed(NamedTuple):
    """From its owner's hand to the board."""

    unit: Unit
    square: str


class Move(NamedTuple):
    unit: Unit
    origin: str
    square: str


class Moved(NamedTuple):
    """Units that change squares all at once."""

    moves: tuple[Move, ...]


class Corrected(NamedTuple):
    entry: Entry


class Won(NamedTuple):
    winner: Seat
    by: str
    points: tuple[int, int]


class RefusalError(Exception):
    """The entry breaks `rule`. `reason` and `details` say how, for someone else to put in words."""

    def __init__(self, rule: str | None, reason: str, **details: object) -> None:
        super().__init__(rule, reason)
        self.rule, self.reason, self.details = rule, reason, details


class Position(Protocol):
    """What the states of all games have in common."""

    @property
    def turn(self) -> int:
        """Counts each player's turn from 1, and is 0 during the set-up."""

    @property
    def active(self) -> Seat: ...

    @property
    def points(self) -> tuple[int, int]: ...

    @property
    def result(self) -> Result | None: ...

    def units(self) -> dict[str, Unit]:
        """The occupied squares."""


S = TypeVar("S", bound=Position)


class Game(NamedTuple, Generic[S]):
    """A game's rules, as functions of an immutable state."""

    name: str
    cards: Mapping[str, CardKind]
    house_rules: Mapping[str, HouseRule]
    grammar: Grammar
    start: Callable[[Terms], S]
    # Takes any entry that fits the grammar. Raises RefusalError if it is illegal.
    apply: Callable[[S, Entry], tuple[S, Events]]
    # The verbs worth asking `entries` about; some may turn out to have none.
    verbs: Callable[[S], Sequence[str]]
    # Every legal entry with one of those verbs, once each, in canonical form.
    entries: Callable[[S, str], Sequence[Entry]]
    # Who makes the next choice.
    actor: Callable[[S], Seat]
    # How the awaited entry begins, or () where the player has a free choice.
    awaited: Callable[[S], Entry]
    # The game's own keys of `replay --json`.
    counts: Callable[[S], dict[str, object]]

    def legal(self, state: S) -> Iterator[Entry]:
        """Every legal entry but resignations, corrections and Senjo's millions of set-ups."""
        return chain.from_iterable([self.entries(state, verb) for verb in self.verbs(state)])

    def allows(self, state: S, entry: Entry) -> bool:
        try:
            self.apply(state, entry)
        except RefusalError:
            return False
        return True


def with_item(pair: tuple[T, T], index: int, value: T) -> tuple[T, T]:
    return (pair[0], value) if index else (value, pair[1])


def plus(pair: tuple[int, int], index: int, amount: int) -> tuple[int, int]:
    return (pair[0], pair[1] + amount) if index else (pair[0] + amount, pair[1])
