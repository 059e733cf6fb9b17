"""What happens in Senjo, in the order in which cards move. See also the events in `core`."""

from typing import NamedTuple

from referee.engine.core import Seat, Unit, event


@event
class SetUp(NamedTuple):
    seat: Seat
    cards: tuple[str, ...]


class Force(NamedTuple):
    """What one adjacent unit adds. `why` is "strength", "bonus", "shield" or "blocked"."""

    card: str
    force: int
    why: str
    support: int  # from an archer behind it


@event
class Attack(NamedTuple):
    """An attack as it is reckoned, whether or not it succeeds."""

    target: Unit
    square: str
    forces: tuple[Force, ...]
    total: int
    need: int


@event
class Discarded(NamedTuple):
    """A hand card leaves the game."""

    seat: Seat


@event
class Scored(NamedTuple):
    """From the board to the enemy's score pile, which then comes to `total`."""

    unit: Unit
    square: str
    points: int
    total: int


@event
class Rescued(NamedTuple):
    """From the board to the top or bottom of its owner's deck, in place of a medic."""

    unit: Unit
    square: str


@event
class PushedOff(NamedTuple):
    """From the board to the top or bottom of its owner's deck."""

    unit: Unit
    square: str


@event
class Used(NamedTuple):
    seat: Seat
    card: str


@event
class Restored(NamedTuple):
    seat: Seat


@event
class Supplied(NamedTuple):
    """Provisions bring the turn's actions to `actions`."""

    seat: Seat
    actions: int


@event
class LastTurn(NamedTuple):
    """The seat's sacrifice has taken the enemy to the target: it must win in this turn."""

    seat: Seat


@event
class Passed(NamedTuple):
    seat: Seat


@event
class Refilled(NamedTuple):
    """This many cards go from the top of the seat's deck to its hand."""

    seat: Seat
    cards: int
