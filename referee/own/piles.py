"""Where cards lie: piles, decks, hands and grids. A card leaves one only by going to another."""

from collections.abc import Iterable, Iterator, Mapping
from string import ascii_lowercase
from typing import Any, Self, cast

from referee.engine.core import RefusalError
from referee.own.cards import UNNAMED, Card
from referee.own.run import FaceDown, Seat, Stack, current_run


class Square(str):
    """A place on a grid, by its name: "a1" is the corner at South's left hand."""

    __slots__ = ()


class Pile(Stack):
    """Cards that lie face up, for all to see. It is read like a list, from the bottom up."""

    owner: Seat | None = None  # shown on a grid

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.slots, self.seen_by = list(cards), None
        for card in self.slots:
            if not isinstance(card, Card):
                raise TypeError(f"a pile holds cards from self.cards, and {card!r} is not one")
        current_run().stacks.append(self)

    def __len__(self) -> int:
        return len(self.slots)

    def __iter__(self) -> Iterator[Card]:
        """Over the cards that are there now, so they may be moved meanwhile."""
        return iter(self._faces(len(self.slots)))

    def __getitem__(self, index: int) -> Card:
        return self._faces(len(self.slots))[index]

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.slots})"

    @property
    def top(self) -> Card:
        """The card that was put here last, or that would be dealt first."""
        if not self.slots:
            raise IndexError("an empty pile has no top card")
        return self._faces(1)[0]

    def count(self, card: str) -> int:
        """How many copies of a card are here."""
        return self._faces(len(self.slots)).count(cast(Card, card))

    def move(self, card: Card, to: "Pile") -> None:
        """Put this card, from anywhere in the pile, on top of another."""
        run = current_run()
        if card is UNNAMED:
            self._give_unnamed(to)
            return
        if card not in self.slots and not run.find(self, card):
            if FaceDown in map(type, self.slots):
                raise RefusalError(None, "no-unseen-copy", card=card)
            raise ValueError(f'"{card}" is not in the pile that it is to be moved from')
        highest_copy = len(self.slots) - 1 - self.slots[::-1].index(card)
        _checked(to).slots.append(self.slots.pop(highest_copy))
        run.log.append(("moved", self, to, to.slots[-1:]))

    def deal(self, to: "Pile", count: int = 1) -> None:
        """Put cards from the top on another pile, one by one: `count`, or as many as there are."""
        self._give(to, count, keep_order=False)

    def move_all(self, to: "Pile") -> None:
        """Put the whole pile on top of another, in the order that it has."""
        self._give(to, len(self.slots), keep_order=True)

    def shuffle(self) -> None:
        run = current_run()
        run.log.append(("shuffled", self))
        run.shuffle(self)
        if self.seen_by is None:
            run.look(self, len(self.slots))

    def _give_unnamed(self, to: "Pile") -> None:
        """It may be any card of this pile, so the referee no longer knows one of them."""
        if self.seen_by is None or _checked(to).seen_by is None or not self.slots:
            raise RefusalError(None, "name-the-card")
        current_run().shuffle(self)
        self.deal(to)

    def _give(self, to: "Pile", count: int, keep_order: bool) -> None:
        run, left = current_run(), max(len(self.slots) - count, 0)
        self.slots, given = self.slots[:left], self.slots[left:]
        if given:
            _checked(to).slots += given if keep_order else given[::-1]
            run.log.append(("moved", self, to, given))
            if to.seen_by is None and run.seed is None:
                run.look(to, len(given))

    def _faces(self, depth: int) -> list[Card]:
        """The top cards. At a real table the players are asked for those not yet seen."""
        start = len(self.slots) - depth
        if FaceDown in map(type, self.slots[start:]):
            current_run().look(self, depth)
        return cast(list[Card], self.slots[start:])

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        twin.__dict__ = {**self.__dict__, "slots": self.slots[:]}
        return twin


class Deck(Pile):
    """Cards that lie face down, which nobody may see. Those that it starts with are shuffled."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        super().__init__(cards)
        self.seen_by = ()
        if self.slots:
            self.shuffle()


class Hand(Pile):
    """Cards that only these seats may see: usually one, its owner."""

    def __init__(self, *seats: Seat) -> None:
        if not all(isinstance(seat, str) and not isinstance(seat, Card) for seat in seats):
            raise TypeError("a Hand is given the seat that may see it: Hand(seat)")
        super().__init__()
        self.seen_by, self.owner = seats, seats[0] if seats else None


def exchange(takers: Iterable[tuple[Pile, Pile]]) -> None:
    """Move the whole of each pile to the one that it is paired with, all at the same moment."""
    run = current_run()
    parcels = [(_checked(giver), taker, giver.slots) for giver, taker in takers]
    for giver, _, _ in parcels:
        giver.slots = []
    for giver, taker, slots in parcels:
        taker.slots += slots
        if slots:
            run.log.append(("moved", giver, taker, slots))


def _checked(pile: Pile) -> Pile:
    if not isinstance(pile, Pile):
        raise TypeError(f"cards go to a Pile, a Deck or a Hand, not to a {type(pile).__name__}")
    return pile


class Grid(Mapping[Square, Pile]):
    """A board with a face-up pile on each square. It is read like a dictionary."""

    def __init__(self, width: int, height: int) -> None:
        if not (0 < width <= len(ascii_lowercase) and 0 < height <= len(ascii_lowercase)):
            raise ValueError("a grid is from 1 to 26 squares wide, and as many high")
        self.files = tuple(ascii_lowercase[:width])
        self.ranks = tuple(str(rank + 1) for rank in range(height))
        self._piles = {Square(file + rank): Pile() for rank in self.ranks for file in self.files}

    def __getitem__(self, square: str) -> Pile:
        return self._piles[cast(Square, square)]

    def __iter__(self) -> Iterator[Square]:
        return iter(self._piles)

    def __len__(self) -> int:
        return len(self._piles)

    def empty_squares(self) -> list[Square]:
        return [square for square, pile in self._piles.items() if not pile]

    def step(self, square: str, right: int, up: int) -> Square | None:
        """The square so far away, as South sees the board, or None beyond the edge."""
        name = Square(chr(ord(square[0]) + right) + str(int(square[1:]) + up))
        return name if name in self._piles else None

    def neighbours(self, square: str, diagonal: bool = False) -> list[Square]:
        steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        if diagonal:
            steps += [(1, 1), (1, -1), (-1, -1), (-1, 1)]
        return [near for right, up in steps if (near := self.step(square, right, up))]
