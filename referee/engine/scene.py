"""What the table looks like, as plain data that the terminal and the page both draw."""

from collections.abc import Mapping
from typing import NamedTuple


class Face(NamedTuple):
    """One face-up card. `card` is its id, and `number` the figure in its corner."""

    card: str
    name: str
    number: str = ""
    seat: int | None = None


class Pile(NamedTuple):
    """A hand, a deck or any other group of cards. Those that `cards` leaves out are hidden."""

    key: str
    label: str
    count: int  # type: ignore[assignment]
    cards: tuple[Face, ...] = ()
    note: str = ""  # says more than the count does, such as how many of each back
    minor: bool = False  # left out where there is little room


class Board(NamedTuple):
    """A grid as the first seat sees it. A square's name is its file and then its rank."""

    files: tuple[str, ...]
    ranks: tuple[str, ...]  # from the top
    cards: Mapping[str, Face]
    middle: int = 0  # how many ranks lie above the line between two sides, if there is one


class Player(NamedTuple):
    id: str  # the seat's word in a record
    name: str
    to_move: bool
    facts: tuple[str, ...] = ()
    piles: tuple[Pile, ...] = ()
    score: int | None = None
    mark: str = ""  # a letter or so, which stands on this player's cards


class Scene(NamedTuple):
    title: str
    status: str
    board: Board | None
    players: tuple[Player, ...]
    piles: tuple[Pile, ...] = ()  # those that belong to nobody
    hand: Pile | None = None  # the viewer's own, where the referee holds the cards
