"""What the piles need while the designer's set-up, or one of their moves, is running.

In a dealt game chance comes from a seed. At a real table the referee has not seen the face-down
cards, so each is a `FaceDown`. When the rules need to know one, the run stops to ask, and is made
again from its start once the players have answered.
"""

from collections import deque
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from random import Random
from typing import Any, NamedTuple

from referee.engine.core import RefusalError
from referee.own.cards import Card


class Seat(str):
    """A player's place at the table, by its name: "south", "west", "north", "east"..."""

    __slots__ = ()


class FaceDown(NamedTuple):
    """A card that the referee has not seen.

    Together the stand-ins are exactly the unseen cards, but any two may be in each other's places.
    """

    stand_in: Card


Slot = Card | FaceDown
# For each card, those that it has been shuffled with, and so cannot be told from by its back.
Backs = Mapping[Card, frozenset[Card]]


class Stack:
    """The part of a pile that the referee works on. The top card is the last."""

    slots: list[Slot]
    seen_by: tuple[Seat, ...] | None  # None: everyone


class Asking(BaseException):
    """The run cannot go on without an answer. A designer's `except Exception` lets it through."""

    def __init__(self, verb: str, count: int, stack: Stack | None = None) -> None:
        self.verb, self.count, self.stack = verb, count, stack


class Run:
    def __init__(self, seed: int | None, draws: int, backs: Backs, stacks: list[Any]) -> None:
        self.seed = seed  # None at a real table
        self.draws = draws  # how often chance has been called on
        self.backs = backs
        self.stacks: list[Stack] = stacks  # every pile of the game
        self.answers: deque[Card | int] = deque()
        self.log: list[tuple[Any, ...]] = []  # what was done, for `referee.own.events`

    def chance(self) -> Random:
        """A stream for one shuffle or roll, so that a changed rule leaves the others alone."""
        self.draws += 1
        return Random((self.seed or 0) << 20 | self.draws)

    def shuffle(self, stack: Stack) -> None:
        cards = [card_in(slot) for slot in stack.slots]
        self._mix(set(cards))
        if self.seed is None:
            stack.slots = [FaceDown(card) for card in cards]
        else:
            shuffle(stack.slots, self.chance())

    def roll(self, sides: int) -> int:
        if self.seed is not None:
            return 1 + int(self.chance().random() * sides)
        if not self.answers:
            raise Asking("rolled", sides)
        number = self.answers.popleft()
        if not isinstance(number, int) or not 1 <= number <= sides:
            raise RefusalError(None, "rolled-due", count=sides)
        return number

    def look(self, stack: Stack, depth: int) -> None:
        """Learn the faces of this many cards, from the top down."""
        top = len(stack.slots) - 1
        unseen = [at for at in range(top, top - depth, -1) if type(stack.slots[at]) is FaceDown]
        for done, at in enumerate(unseen):
            if not self.answers:
                raise Asking("saw", len(unseen) - done, stack)
            card = self.answers.popleft()
            if isinstance(card, int) or not self.turn_up(stack, at, card):
                raise RefusalError(None, "no-unseen-copy", card=card)

    def find(self, stack: Stack, card: Card) -> bool:
        """Make one of the pile's unseen cards this one, if it can be."""
        return any(self.turn_up(stack, at, card) for at in range(len(stack.slots)))

    def turn_up(self, stack: Stack, at: int, card: Card) -> bool:
        """Make the unseen card at this place the given one, if a copy of that could lie there."""
        slot, wanted = stack.slots[at], FaceDown(card)
        if not isinstance(slot, FaceDown) or self.backs.get(slot.stand_in) != self.backs.get(card):
            return False
        for other in (stack, *self.stacks):
            if wanted in other.slots:
                other.slots[other.slots.index(wanted)] = slot
                stack.slots[at] = card
                return True
        return False

    def _mix(self, cards: set[Card]) -> None:
        together = frozenset(cards).union(*{self.backs.get(card, ()) for card in cards})
        if cards and self.backs.get(next(iter(cards))) != together:
            self.backs = {**self.backs, **dict.fromkeys(together, together)}


RUN: ContextVar[Run] = ContextVar("run")


def current_run() -> Run:
    run = RUN.get(None)
    if run is None:
        raise RuntimeError(
            "the game can be changed only in setup() and in a @move. "
            "In moves(), write Move(self.play, card), and not self.play(card)"
        )
    return run


def card_in(slot: Slot) -> Card:
    return slot.stand_in if isinstance(slot, FaceDown) else slot


def seen_cards(slots: Iterable[Slot]) -> tuple[Card, ...]:
    return tuple([slot for slot in slots if not isinstance(slot, FaceDown)])


def shuffle(items: list[Any], chance: Random) -> None:
    """Only `random` is promised to give the same numbers in every version of Python."""
    items.sort(key=lambda _: chance.random())
