"""What every game provides, and the words they share."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeVar

from referee.engine.grammar import Entry, Grammar
from referee.engine.terms import CardKind, HouseRule, Terms

T = TypeVar("T")

Seat = int  # an index into a game's `seats`
# The seats at a table for each number of players, clockwise.
SEATS_FOR = {
    1: ("south",),
    2: ("south", "north"),
    3: ("south", "west", "north"),
    4: ("south", "west", "north", "east"),
    5: ("south", "southwest", "west", "north", "east"),
    6: ("south", "southwest", "west", "north", "northeast", "east"),
}
# For games of two players, where the other seat is `1 - seat`.
SOUTH, NORTH = 0, 1
SEATS = SEATS_FOR[2]
SEAT = {"south": SOUTH, "north": NORTH}

Event = tuple[object, ...]  # a named tuple that is marked `@event`
Events = list[Event]


def event(kind: type[T]) -> type[T]:
    """Marks a named tuple as a kind of event, which is never equal to an event of another kind."""

    def same(one: Event, other: object) -> bool:
        return type(one) is type(other) and tuple.__eq__(one, other)

    def different(one: Event, other: object) -> bool:
        return not same(one, other)

    for name, comparison in (("__eq__", same), ("__ne__", different)):
        setattr(kind, name, comparison)
    return kind


def quick_to_copy(kind: type[T]) -> type[T]:
    """Gives a named tuple a `_replace` that takes time only for the fields that it changes."""
    places = {name: at for at, name in enumerate(vars(kind)["_fields"])}

    def replace(self: tuple[object, ...], **changes: object) -> tuple[object, ...]:
        values = list(self)
        for name in changes:
            values[places[name]] = changes[name]
        return tuple.__new__(type(self), values)

    kind._replace = replace  # type: ignore[attr-defined]
    return kind


class Unit(NamedTuple):
    seat: Seat
    card: str


class Result(NamedTuple):
    """How a game ended. `winner` is None in a draw, and where everyone has lost."""

    winner: Seat | None
    by: str
    sharing: tuple[Seat, ...] = ()  # the seats that drew, or the whole of a team that won

    @property
    def winners(self) -> tuple[Seat, ...]:
        return () if self.winner is None else self.sharing or (self.winner,)

    @property
    def is_draw(self) -> bool:
        return self.winner is None and bool(self.sharing)

    def share_of(self, seat: Seat) -> float:
        """1 for a win, 0 for a loss, and an equal part for each seat in a draw."""
        if self.is_draw:
            return (seat in self.sharing) / len(self.sharing)
        return float(seat in self.winners)


@event
class TurnBegan(NamedTuple):
    turn: int
    seat: Seat


@event
class Placed(NamedTuple):
    """From its owner's hand to the board."""

    unit: Unit
    square: str


class Move(NamedTuple):
    unit: Unit
    origin: str
    square: str


@event
class Moved(NamedTuple):
    """Units that change squares all at once."""

    moves: tuple[Move, ...]


@event
class Corrected(NamedTuple):
    entry: Entry


@event
class Ended(NamedTuple):
    result: Result


@event
class Won(NamedTuple):
    """The end of a game between two seats that keep a score."""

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
    def result(self) -> Result | None: ...

    def units(self) -> dict[str, Unit]:
        """The occupied squares."""


S = TypeVar("S", bound=Position)


def _openly(entry: Entry, events: Events, viewer: Seat | None) -> tuple[Entry, Events]:
    return entry, events


class Game(NamedTuple, Generic[S]):
    """A game's rules, as functions of an immutable state. Every game provides one."""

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
    # All the `entries` at once: not resignations, corrections or set-ups too many to list.
    legal: Callable[[S], list[Entry]]
    # This game with the cards and seats of other terms.
    under: "Callable[[Terms], Game[S]]"
    # The entries that lay out a worked example, from its `given` and its `before`.
    lay_out: Callable[[Mapping[str, str], Mapping[str, str]], list[Entry]]
    seats: tuple[str, ...] = SEATS
    seat_counts: tuple[int, ...] = (2,)  # how many may play
    # What a new card that is `like` no other starts from. None if there can be no such card.
    plain_card: CardKind | None = None
    # An entry and its events without what this seat, or an onlooker, may not know.
    as_seen: Callable[[Entry, Events, Seat | None], tuple[Entry, Events]] = _openly
    # Only for a designer's own game: where it is, its title by language, and what an example of
    # each move means.
    folder: Path | None = None
    titles: Mapping[str, str] = {}
    help: Mapping[str, str] = {}

    def role(self, word: str) -> str:
        """The standard card that a new one behaves as. Any other word is itself."""
        return self.cards[word].like or word if word in self.cards else word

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
