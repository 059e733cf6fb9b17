"""Which decks go into which box."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gunbai.inputs.nodes import Node
from gunbai.layout.deck import Deck, SetCard
from gunbai.layout.decks import SetDeck
from gunbai.press.box.measures import Boxing, wants_box


class Contents(NamedTuple):
    name: str  # the part of its file's name after the game's
    decks: tuple[SetDeck, ...]  # the box is made for the first one's size
    setting: Node  # the key `box` of game.yaml
    left_out: tuple[str, ...] = ()  # components that no box holds

    @property
    def deck(self) -> Deck:
        return self.decks[0].deck

    @property
    def cards(self) -> list[SetCard]:
        return [card for each in self.decks for card in each.cards]

    @property
    def total(self) -> int:
        return sum(each.deck.component.total for each in self.decks)


def box_contents(decks: Sequence[SetDeck], boxing: Boxing) -> Iterator[Contents]:
    """The game's box holds the first deck and those of its size. Others may have their own."""
    if not decks or boxing.wanted is False:
        return
    first = next(
        (each for each in decks if not each.deck.name or each.deck.cut == "rect"), decks[0]
    )
    others = [each for each in decks if each is not first]
    apart = [each for each in others if _setting(each).given]
    rest = [each for each in others if not _setting(each).given]
    alike = [each for each in rest if sorted(each.deck.size) == sorted(first.deck.size)]
    left_out = [each for each in rest if sorted(each.deck.size) != sorted(first.deck.size)]
    setting = _setting(first) if _setting(first).given else first.deck.game.settings.get("box")
    if wants_box(setting, boxing):
        names = tuple(each.deck.component.name for each in left_out)
        is_its_own = first.deck.name and (_setting(first).given or first.deck.look.components)
        name = f"{first.deck.name}-box" if is_its_own else "box"
        yield Contents(name, (first, *alike), setting, names)
    for each in apart:
        if wants_box(_setting(each), Boxing()):
            yield Contents(f"{each.deck.name}-box", (each,), _setting(each))


def _setting(each: SetDeck) -> Node:
    return each.deck.component.settings.get("box")
