"""What a spectator of Hoisen knows."""

from typing import Literal, NamedTuple

from referee.engine.core import SEATS, SOUTH, RefusalError, Result, Seat, Unit, quick_to_copy
from referee.engine.terms import Terms
from referee.games.hoisen.rules.cards import Rules, rules_of

UNIT, ACTION = 0, 1
DECKS = ("unit", "action")
DECK = {"unit": UNIT, "action": ACTION}
LANES = ("a", "b", "c")
LANE = {"a": 0, "b": 1, "c": 2}
RANKS = (("3", "2", "1"), ("4", "5", "6"))  # by seat, from the front
DEPTH = 3
OPENING_HAND = 4  # of each deck

# SQUARES[seat][lane][depth] is a square's name, and SPOT leads back.
SQUARES = tuple(tuple(tuple(lane + rank for rank in ranks) for lane in LANES) for ranks in RANKS)
SPOT = {
    square: (seat, lane, depth)
    for seat, side in enumerate(SQUARES)
    for lane, squares in enumerate(side)
    for depth, square in enumerate(squares)
}

Counts = tuple[int, int]  # units and actions
Lanes = tuple[tuple[str, ...], ...]  # one side's units, each lane from the front

# In "ability" the player may use the general or go straight on to deploy.
# "lose" and "effect-draw" are the steps of an action that is not yet complete.
Phase = Literal["setup", "draw", "ability", "deploy", "tactics", "lose", "effect-draw"]


@quick_to_copy
class State(NamedTuple):
    rules: Rules
    decks: Counts
    hands: tuple[Counts, Counts]
    lanes: tuple[Lanes, Lanes] = (((), (), ()), ((), (), ()))
    points: tuple[int, int] = (0, 0)
    generals: tuple[str, str] = ("", "")
    turn: int = 0
    active: Seat = SOUTH
    phase: Phase = "setup"
    played: tuple[str, ...] = ()  # names used this turn, the enemy's counter among them
    resolving: tuple[str, ...] = ()  # played cards that are in no hand and no deck
    picks: tuple[int, int] = (0, 0)  # cards that each seat has still to lose
    fierce: bool = False  # the hand was small enough after this turn's draw
    silenced: tuple[bool, bool] = (False, False)  # until the end of that seat's next turn
    result: Result | None = None

    def units(self) -> dict[str, Unit]:
        return {
            square: Unit(seat, card)
            for seat, side in enumerate(self.lanes)
            for squares, lane in zip(SQUARES[seat], side, strict=True)
            for square, card in zip(squares, lane, strict=False)
        }

    def general(self, seat: Seat) -> str:
        """The seat's general, or "" while it is switched off."""
        return "" if self.silenced[seat] and seat == self.active else self.generals[seat]

    def ability(self, seat: Seat) -> str:
        """The standard general whose ability the seat has now, or ""."""
        return self.rules.role.get(self.general(seat), "")

    def is_raid(self) -> bool:
        """Whether the action that is being resolved is a raid, or a card like it."""
        return bool(self.resolving) and self.rules.role[self.resolving[0]] == "raid"

    def fielded(self) -> tuple[str, ...]:
        """The units of both sides."""
        (a, b, c), (d, e, f) = self.lanes
        return a + b + c + d + e + f

    def unseen(self, card: str) -> int:
        """How many copies of a unit are off the board, and so may be in a hand."""
        return self.rules.copies[card] - self.fielded().count(card)

    def contested(self) -> list[int]:
        south, north = self.lanes
        return [lane for lane in (0, 1, 2) if south[lane] and north[lane]]

    def drawer(self) -> Seat:
        countered = len(self.resolving) > 1
        return 1 - self.active if countered else self.active

    def draw_range(self) -> tuple[int, int]:
        """The fewest and most cards of the draw that is due. (0, 0) if there is none."""
        left = self.decks[UNIT] + self.decks[ACTION]
        if not self.resolving:
            return (1, 1) if left else (0, 0)
        card = self.resolving[-1]
        most = self.rules.draw.get(card, 0)
        fewest = min(most, 1) if self.rules.role[card] == "supply" else most
        if most and self.ability(self.drawer()) == "chancellor":
            most += self.rules.draw[self.generals[self.drawer()]]
        return min(fewest, left), min(most, left)


def start(terms: Terms) -> State:
    rules = rules_of(terms)
    for deck, total in zip(DECKS, rules.totals, strict=True):
        if total < 2 * OPENING_HAND:
            raise RefusalError("hoisen.setup", "too-few-cards", kind=deck, need=2 * OPENING_HAND)
    if sum(rules.copies[general] > 0 for general in rules.generals) < len(SEATS):
        raise RefusalError("hoisen.setup", "too-few-cards", kind="general", need=len(SEATS))
    units, actions = (total - 2 * OPENING_HAND for total in rules.totals)
    hand = (OPENING_HAND, OPENING_HAND)
    return State(rules, decks=(units, actions), hands=(hand, hand))


def counts(state: State) -> dict[str, object]:
    sides = {
        name: {
            "points": state.points[seat],
            "hand": dict(zip(DECKS, state.hands[seat], strict=True)),
            "general": state.generals[seat] or None,
        }
        for seat, name in enumerate(SEATS)
    }
    return {"decks": dict(zip(DECKS, state.decks, strict=True)), **sides}
