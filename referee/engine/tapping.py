"""How a game's entries are made by tapping cards, squares and words.

A tap is a word of the notation. Several words with spaces between them are one tap, such as the
squares of a block, or a card and its square. A game subclasses `Tapping` where tapping its entries
word by word is clumsy.
"""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from referee.engine.core import Game
from referee.engine.grammar import Entry

Taps = tuple[str, ...]


class Tapping:
    """For one position. `real_cards` is false where the referee holds the cards."""

    backs: ClassVar[tuple[str, ...]] = ()  # words that stand for a face-down card of that kind
    fights: ClassVar[tuple[str, ...]] = ()  # verbs whose outcome is shown before they are entered

    def __init__(self, game: Game[Any], state: Any, real_cards: bool) -> None:
        self.game, self.state, self.real_cards = game, state, real_cards

    def ways(self, entry: Entry) -> Iterable[Taps]:
        """Each sequence of taps that makes a legal entry. No other entry may have the same."""
        return (entry,)

    def outcome(self, story: Sequence[str]) -> Sequence[str]:
        """The part of a fight's story that is worth reading beforehand."""
        return story

    def set_up_squares(self) -> Sequence[str]:
        """The squares that the cards of a set-up go to, in the order in which they are named."""
        return ()
