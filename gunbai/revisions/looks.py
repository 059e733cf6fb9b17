"""Which printed cards are still right, judged by what is drawn on them and not by their cells."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from gunbai.graphics.cuts import Cut
from gunbai.graphics.marks import Marks, Placed, Shared
from gunbai.graphics.units import Size
from gunbai.layout.deck import SetCard


class Edition(NamedTuple):
    size: Size
    cut: Cut
    cards: Sequence[SetCard]


class Copies(NamedTuple):
    of: SetCard
    number: int


class Exchange(NamedTuple):
    """What turns a box of the earlier cards into a box of today's."""

    put_in: list[Copies]
    take_out: list[Copies]


def exchange(earlier: Edition, today: Edition, with_backs: bool) -> Exchange:
    prints = _Fingerprints()

    def looks(edition: Edition) -> list[tuple[Hashable, SetCard]]:
        shape = edition.size, edition.cut
        return [
            ((shape, prints.of(c.front.marks), with_backs and prints.of(c.back.marks)), c)
            for c in edition.cards
        ]

    old, new = looks(earlier), looks(today)
    return Exchange(list(_surplus(new, old)), list(_surplus(old, new)))


def _surplus(
    cards: list[tuple[Hashable, SetCard]], others: list[tuple[Hashable, SetCard]]
) -> Iterator[Copies]:
    """The copies among `cards` for which `others` has none that looks the same."""
    stock: Counter[Hashable] = Counter()
    for look, other in others:
        stock[look] += other.card.quantity
    for look, card in cards:
        matched = min(stock[look], card.card.quantity)
        stock[look] -= matched
        if matched < card.card.quantity:
            yield Copies(card, card.card.quantity - matched)


class _Fingerprints:
    """Marks with their shared art as numbers, so that a frame is compared once, not once a card."""

    def __init__(self) -> None:
        self._by_value: dict[Hashable, int] = {}
        self._by_identity: dict[int, int] = {}

    def of(self, marks: Marks) -> Hashable:
        return tuple(
            self._number(mark)
            if isinstance(mark, Shared)
            else (self.of(mark.marks), *mark[1:])
            if isinstance(mark, Placed)
            else mark
            for mark in marks
        )

    def _number(self, shared: Shared) -> int:
        if id(shared) not in self._by_identity:
            value = self.of(shared.marks)
            self._by_identity[id(shared)] = self._by_value.setdefault(value, len(self._by_value))
        return self._by_identity[id(shared)]
