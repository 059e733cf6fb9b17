"""The hidden cards of a game, as a layer above the engine that referees the table.

A *deal* is the engine's state and every hidden card. A *view* is what one seat may know of it. A
*choice* is one decision of a player: an entry, or something that no spectator would write down,
such as which card to discard.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from referee.engine.core import Event, Events, Game, Position, Seat
from referee.engine.grammar import Entry
from referee.engine.terms import Terms

Cards = tuple[str, ...]
Choice = tuple[str, ...]
Reason = tuple[str, dict[str, object]]  # a phrase's key, and what fills it in
Steps = list[tuple[Entry, Events]]  # what a spectator saw come of a choice


class Deal(Protocol):
    @property
    def state(self) -> Position: ...


class View(Protocol):
    @property
    def state(self) -> Position: ...

    @property
    def seat(self) -> Seat: ...

    @property
    def hand(self) -> Cards:
        """Sorted."""


D = TypeVar("D", bound=Deal)
V = TypeVar("V", bound=View)


class Dealer(NamedTuple, Generic[D, V]):
    game: Game[Any]
    endings: tuple[str, ...]  # how a game between bots can be won; () if that is not known
    start: Callable[[Terms, Random], D]
    # Who chooses next, or None when the game is over.
    chooser: Callable[[D], Seat | None]
    view: Callable[[D, Seat], V]
    # As in `Game`, but for the chooser's view, and only what the real hand allows.
    verbs: Callable[[V], Sequence[str]]
    options: Callable[[V, str], Sequence[Choice]]
    # Takes one of those options.
    play: Callable[[D, Choice, Random], tuple[D, Steps]]
    # A deal, chosen at random, that would give this view.
    guess: Callable[[V, Random], D]
    # The bots' judgement: the seat's advantage now, and after a choice. See `WON` for the scale.
    value: Callable[[V], float]
    appraise: Callable[[V, Choice], float]
    # Whether a search would be wasted on this decision, or its delay would betray a card.
    is_snap: Callable[[V], bool]
    # For the balance report: the cards that an event puts into play, and who played each.
    cards_played: Callable[[Event], Sequence[tuple[Seat, str]]]
    # For a hint: why a choice is good, in the game's own terms.
    reasons: Callable[[V, Choice], list[Reason]] = lambda view, choice: []
    # The kind of card that a seat picks for the whole game, if any, and who has picked which.
    leader_kind: str = ""
    leaders: Callable[[D], Mapping[str, Seat]] = lambda deal: {}
    # Each seat's score at the end, where the report is to give them.
    scores: Callable[[D], tuple[float, ...]] = lambda deal: ()
    # Makes a seat's choice, plays on, and rates its prospects from 0 to 1. Without it, the search
    # plays on by `appraise` to the seat's next turn.
    playout: Callable[[D, Choice, Seat, Random], float] | None = None
    turn_cap: int = 0  # when games between bots are given up, if not at the usual turn

    def choices(self, view: V) -> list[Choice]:
        return [choice for verb in self.verbs(view) for choice in self.options(view, verb)]

    def offers(self, view: V, choice: Choice) -> bool:
        return choice[0] in self.verbs(view) and choice in self.options(view, choice[0])


# An advantage is roughly the log-odds of winning, and this much is a game that is over.
WON = 100.0


def pack(copies: Mapping[str, int], names: Iterable[str]) -> list[str]:
    return [name for name in names for _ in range(copies[name])]


def take_any(cards: list[str], chance: Random) -> str:
    """Remove a card at random.

    A saved game is dealt again from its seed, and of all Random's methods only `random` is promised
    to give the same numbers in every version of Python.
    """
    return cards.pop(int(chance.random() * len(cards)))


def shuffled(cards: Iterable[str], chance: Random) -> Cards:
    rest = list(cards)
    return tuple([take_any(rest, chance) for _ in range(len(rest))])


def less(cards: Iterable[str], gone: Iterable[str]) -> list[str]:
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return rest


def holds(hand: Cards, cards: Sequence[str]) -> bool:
    return all(hand.count(card) >= cards.count(card) for card in cards)
