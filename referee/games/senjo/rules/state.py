"""What a spectator of Senjo knows."""

from typing import NamedTuple

from referee.engine.core import SEATS, SOUTH, RefusalError, Result, Seat, Unit, quick_to_copy
from referee.engine.terms import Terms
from referee.games.senjo.rules.cards import Rules, rules_of
from referee.games.senjo.rules.grid import BASELINE, NAMES

HAND_SIZE = 4
OPENING_UNITS = 8
ACTIONS_A_TURN = 2
BREAKTHROUGH = 3

Board = tuple[Unit | None, ...]
Cards = tuple[str, ...]


@quick_to_copy
class State(NamedTuple):
    rules: Rules
    decks: tuple[int, int]
    stratagems: tuple[Cards, Cards]  # face up, sorted
    hands: tuple[int, int] = (HAND_SIZE, HAND_SIZE)
    board: Board = (None,) * len(NAMES)
    piles: tuple[Cards, Cards] = ((), ())  # the enemy units that each seat has scored
    points: tuple[int, int] = (0, 0)
    ready: tuple[bool, bool] = (False, False)  # has set up
    turn: int = 0
    active: Seat = SOUTH
    actions: int = 0
    fresh: bool = False  # nothing has been done yet this turn
    attacked: int | None = None  # the square whose unit awaits a medic's answer
    result: Result | None = None

    def units(self) -> dict[str, Unit]:
        return {name: unit for name, unit in zip(NAMES, self.board, strict=True) if unit}

    def seen(self, seat: Seat) -> list[str]:
        """The seat's units that are on the board or scored."""
        fielded = [unit.card for unit in self.board if unit and unit.seat == seat]
        return [*fielded, *self.piles[1 - seat]]

    def unseen(self, seat: Seat, card: str) -> int:
        """How many copies of a unit are neither on the board nor scored."""
        seen = self.board.count(Unit(seat, card)) + self.piles[1 - seat].count(card)
        return self.rules.copies[card] - seen

    def holds(self, seat: Seat, squares: tuple[int, ...]) -> int:
        """How many of these squares have one of the seat's units."""
        board, count = self.board, 0
        for square in squares:
            if (unit := board[square]) and unit.seat == seat:
                count += 1
        return count

    def broken_through(self, seat: Seat) -> int:
        return self.holds(seat, BASELINE[1 - seat])

    def medics(self, target: int) -> list[int]:
        """The squares of the medics that could stand in for the defender on `target`."""
        role = self.rules.role
        return [
            at
            for at, unit in enumerate(self.board)
            if unit and unit.seat != self.active and role[unit.card] == "medic" and at != target
        ]


def start(terms: Terms) -> State:
    rules, dealt = rules_of(terms), OPENING_UNITS + HAND_SIZE
    if rules.army < dealt:
        raise RefusalError("senjo.setup", "too-few-cards", kind="unit", need=dealt)
    deck = rules.army - dealt
    return State(rules, decks=(deck, deck), stratagems=(rules.stratagems, rules.stratagems))


def counts(state: State) -> dict[str, object]:
    sides = {
        name: {
            "points": state.points[seat],
            "hand": state.hands[seat],
            "deck": state.decks[seat],
            "stratagems": list(state.stratagems[seat]),
        }
        for seat, name in enumerate(SEATS)
    }
    return {"actions": state.actions, **sides}
