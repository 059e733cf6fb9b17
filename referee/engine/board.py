"""The board and the events of a game that has no scene or wording of its own, as plain data.

Labels and sentences are the designer's. Cards are given by their ids.
"""

from collections.abc import Mapping
from typing import NamedTuple

from referee.engine.core import Seat, event
from referee.engine.grammar import Entry


class Item(NamedTuple):
    """A fact, or a pile with the cards that can be seen and the number that cannot."""

    label: str
    text: str = ""
    cards: tuple[str, ...] = ()
    hidden: int = 0
    is_pile: bool = False


class Spot(NamedTuple):
    """The top card of a square, whose it is, and how many cards lie there."""

    card: str
    seat: Seat | None
    depth: int


class GridPlan(NamedTuple):
    label: str
    files: tuple[str, ...]
    ranks: tuple[str, ...]  # from the top of the board
    squares: Mapping[str, Spot]  # the occupied ones


class Board(NamedTuple):
    shared: tuple[Item, ...]
    seats: tuple[tuple[Item, ...], ...]
    grids: tuple[GridPlan, ...]


class Where(NamedTuple):
    """A pile, by its label and the seat that it belongs to."""

    label: str
    seat: Seat | None = None


class Question(NamedTuple):
    """What the referee must be told of the real table before the rules can go on."""

    verb: str  # "saw" or "rolled"
    place: Where  # for "saw"
    count: int  # type: ignore[assignment]  # how many cards, or how many sides the die has


@event
class Chose(NamedTuple):
    """A seat makes a move. In `public`, a "?" stands for each card that stays hidden."""

    seat: Seat
    entry: Entry
    public: Entry


@event
class Told(NamedTuple):
    text: str
    seen_by: tuple[Seat, ...] | None = None  # None: everyone


@event
class CardsMoved(NamedTuple):
    origin: Where
    to: Where
    count: int  # type: ignore[assignment]
    cards: tuple[str, ...]  # empty where they are not known
    seen_by: tuple[Seat, ...] | None = None  # who may know `cards`; None: everyone


@event
class Shuffled(NamedTuple):
    where: Where


@event
class Rolled(NamedTuple):
    number: int
