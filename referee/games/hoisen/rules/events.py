"""What happens in Hoisen, in the order in which cards move. See also the events in `core`."""

from typing import NamedTuple

from referee.engine.core import Seat, Unit, event


@event
class Appointed(NamedTuple):
    seat: Seat
    card: str


@event
class Drew(NamedTuple):
    seat: Seat
    decks: tuple[str, ...]  # one for each card


@event
class DrawSkipped(NamedTuple):
    seat: Seat


@event
class Roused(NamedTuple):
    """The fierce general wins ties for the rest of this turn."""

    seat: Seat
    hand: int


@event
class GaveBack(NamedTuple):
    """A hand card of its holder's choice goes into its deck, in place of deploying."""

    seat: Seat
    deck: str


@event
class Played(NamedTuple):
    """From the hand to the table, where it lies until `Spent`."""

    seat: Seat
    card: str


@event
class Cancelled(NamedTuple):
    seat: Seat
    card: str


@event
class Spent(NamedTuple):
    """Played cards go into the action deck."""

    cards: tuple[str, ...]


@event
class Battle(NamedTuple):
    """`why` is "beats", "cavalry", "fierce" or "tie". `winner` is None in a tie."""

    lane: str
    attacker: Unit
    defender: Unit
    winner: Unit | None
    why: str


@event
class Returned(NamedTuple):
    """From the board into the unit deck."""

    unit: Unit
    square: str


@event
class Taken(NamedTuple):
    """From the board into the hand of `seat`."""

    seat: Seat
    unit: Unit
    square: str


@event
class Exchanged(NamedTuple):
    """`unit` goes to its owner's hand, and `card` from that hand takes its square."""

    unit: Unit
    square: str
    card: str


@event
class PicksDue(NamedTuple):
    """`seat` is to lose this many hand `cards`; `lapsed` more find the hand empty.

    `card` is "archer" or "raid", whichever card like them it was.
    """

    seat: Seat
    cards: int
    lapsed: int
    card: str


@event
class Lost(NamedTuple):
    """A hand card that the enemy picked goes into its deck. `seen`: the picker saw the faces."""

    seat: Seat
    deck: str
    seen: bool


@event
class Silenced(NamedTuple):
    seat: Seat
