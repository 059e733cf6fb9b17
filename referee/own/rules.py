"""The class that a designer's rules are written in."""

from collections.abc import Callable, Collection, Iterable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, NamedTuple, ParamSpec, TypeVar

from referee.engine.core import Result, quick_to_copy
from referee.own.cards import Card
from referee.own.piles import Pile, exchange
from referee.own.run import Backs, Seat, current_run

P = ParamSpec("P")
Method = TypeVar("Method", bound=Callable[..., None])
IS_MOVE = "_is_a_move"


def move(method: Method) -> Method:
    """Marks a method as a kind of move. Its name and arguments are what a player types."""
    setattr(method, IS_MOVE, True)
    return method


class Move:
    """A legal move: a `@move` method and its arguments, as in `Move(self.play, card)`."""

    __slots__ = ("arguments", "name")

    def __init__(self, method: Callable[P, None], *arguments: P.args, **named: P.kwargs) -> None:
        if named:
            raise TypeError("give a move's arguments in order, without their names")
        if not hasattr(method, IS_MOVE):
            if callable(method):
                raise TypeError(f'write @move on the line above "def {method.__name__}"')
            raise TypeError(
                f"Move needs a method that is marked @move, not a {type(method).__name__}. "
                "Write Move(self.play, card), and give no pile or number the name of a move"
            )
        self.name: str = method.__name__
        self.arguments: tuple[object, ...] = arguments


class Setting(NamedTuple):
    """What stays the same through one game."""

    cards: Mapping[str, Card]
    seats: tuple[Seat, ...]
    house_rules: Mapping[str, int | str]


@quick_to_copy
class Progress(NamedTuple):
    """What the referee keeps of a game besides the designer's own attributes."""

    seed: int | None  # None at a real table
    draws: int = 0
    backs: Backs = MappingProxyType({})
    turn: int = 1
    active: int = 0
    result: Result | None = None


class CardGame:
    """The rules of a game. Keep all that changes in attributes, and give them values in `setup`."""

    players: ClassVar[int | Collection[int]] = 2  # how many may play; the first is the usual number
    _setting: Setting
    _progress: Progress

    # To be written by the designer.

    def setup(self) -> None:
        """Make the piles and counters, and deal."""
        raise NotImplementedError("the game needs a method setup(self)")

    def moves(self) -> Iterable[Move]:
        """Every move that the active seat may make now. It must change nothing."""
        raise NotImplementedError("the game needs a method moves(self)")

    def view(self, seat: Seat | None) -> Mapping[str, object]:
        """What a seat, or with None an onlooker, sees: the board's parts by their labels.

        A pile shows only as much as that seat may see of it. Unless this is rewritten, the board
        has every attribute whose name does not begin with `_`.
        """
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def rate(self, seat: Seat) -> float:
        """How well a seat is doing, such as its score. It guides the bots, and may be left out."""
        return 0

    # To be used by the designer.

    @property
    def cards(self) -> list[Card]:
        """Every card of the list, each as often as it has copies."""
        return [card for card in self._setting.cards.values() for _ in range(card.copies)]

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Clockwise, from South."""
        return self._setting.seats

    @property
    def turn(self) -> int:
        """Counts each player's turn, from 1."""
        return self._progress.turn

    @property
    def active(self) -> Seat:
        """The seat that is to move. South starts, unless `setup` sets this."""
        return self._setting.seats[self._progress.active]

    @active.setter
    def active(self, seat: Seat) -> None:
        self._progress = self._progress._replace(active=self._index(seat))

    def after(self, seat: Seat, steps: int = 1) -> Seat:
        """The next seat clockwise. With -1, the one before."""
        return self.seats[(self._index(seat) + steps) % len(self.seats)]

    def end_turn(self, to: Seat | None = None) -> None:
        """Begin the turn of the next seat, or of the seat `to`. After `finish` there is none."""
        if self._progress.result:
            return
        active = self._index(to or self.after(self.active))
        self._progress = self._progress._replace(turn=self.turn + 1, active=active)
        current_run().log.append(("turn", self.turn, active))

    def pass_round(self, piles: Mapping[Seat, Pile], steps: int = 1) -> None:
        """Pass each seat's pile to the next seat clockwise, all at once. -1 goes the other way."""
        exchange((piles[seat], piles[self.after(seat, steps)]) for seat in self.seats)

    def finish(
        self, winners: Seat | Iterable[Seat], by: str = "points", team: bool = False
    ) -> None:
        """End the game. Several winners draw, unless they are a `team`. With none, all lose."""
        named = (
            winners if isinstance(winners, Iterable) and not isinstance(winners, str) else [winners]
        )
        seats = tuple(sorted({self._index(seat) for seat in named}))
        winner = seats[0] if len(seats) == 1 or (seats and team) else None
        result = Result(winner, str(by), seats if len(seats) > 1 else ())
        self._progress = self._progress._replace(result=self._progress.result or result)

    def rule(self, name: str) -> Any:
        """The value of a house rule of the rules file: a number, or one of its choices."""
        house_rules = self._setting.house_rules
        if name not in house_rules:
            known = ", ".join(house_rules) or "none"
            raise LookupError(f'the rules file has no house rule "{name}". It has: {known}')
        return house_rules[name]

    def roll(self, sides: int = 6) -> int:
        """A die, from 1 to `sides`. Use this and `shuffle` for all chance, so that games repeat."""
        run = current_run()
        number = run.roll(sides)
        run.log.append(("rolled", number))
        return number

    def tell(self, text: str, only: Seat | None = None) -> None:
        """Say what has happened: to everyone, or `only` to one seat."""
        current_run().log.append(("told", str(text), only and (self._index(only),)))

    def _index(self, seat: str) -> int:
        if seat not in self.seats:
            raise ValueError(f"{seat!r} is not one of the seats: {', '.join(self.seats)}")
        return self.seats.index(seat)


def highest(values: Mapping[Seat, Any]) -> list[Seat]:
    """The seat with the highest value, or all those that tie for it."""
    return [seat for seat, value in values.items() if value == max(values.values())]


def lowest(values: Mapping[Seat, Any]) -> list[Seat]:
    """The seat with the lowest value, or all those that tie for it."""
    return [seat for seat, value in values.items() if value == min(values.values())]
