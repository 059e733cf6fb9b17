"""How a game is shown to its players, and the looser ways in which they may type its entries.

A game subclasses `Presenter`, and `DealtPresenter` if it asks other things of a player when the
referee holds the cards.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from referee.engine.core import Events, Game, Position, RefusalError
from referee.engine.grammar import Entry, Form, Grammar
from referee.engine.scene import Face, Pile, Player, Scene
from referee.engine.voice import Format, Voice

_CHANCE = ("seed", "saw", "rolled")


class Told(Enum):
    """When a sentence is worth saying."""

    STORY = auto()  # always
    CARDS = auto()  # always, and it tells people with real cards what to do with them
    CHORE = auto()  # only to people with real cards
    ENDING = auto()  # always, and last


class Sentence(NamedTuple):
    text: str
    told: Told = Told.STORY


class Question(NamedTuple):
    """What is expected next. `how` to type it is of use only at the prompt."""

    asked: tuple[str, ...]
    how: tuple[str, ...] = ()


class Reading(NamedTuple):
    """What something typed comes to: entries of the record, or choices in a dealt game."""

    entries: tuple[Entry, ...]
    replaces: bool = False  # takes the place of the last move


class Fight(NamedTuple):
    """What `judge` was asked. Each unit is a card's id, and those joined to it by a +."""

    units: tuple[tuple[str, ...], ...]
    by: tuple[tuple[str, ...], ...] = ()  # those that were named after "by"
    flags: frozenset[str] = frozenset()


class Verdict(NamedTuple):
    sentences: tuple[str, ...]
    rule: str


class Presenter(ABC):
    phrases: ClassVar[Path | None] = None  # the folder of the game's own phrase files
    formats: ClassVar[Mapping[str, Format]] = {}  # for the fields of those phrases
    # Entries that only keep the books. A tap enters one by itself if there is no other choice.
    clerical: ClassVar[tuple[str, ...]] = ()
    fight_flags: ClassVar[tuple[str, ...]] = ()  # words that `judge` takes besides cards

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    @abstractmethod
    def scene(self, voice: Voice, state: Any, viewer: int | None) -> Scene:
        """The table, without the cards that `viewer` may not see. None is a spectator."""

    @abstractmethod
    def question(self, voice: Voice, state: Any, verbs: Sequence[str], spoken: bool) -> Question:
        """`verbs` have a legal entry. For `spoken`, see `reading`."""

    @abstractmethod
    def narrate(self, voice: Voice, steps: Sequence[Events]) -> Iterator[list[Sentence]]:
        """The sentences for each entry's events. A chore that entries share may be given once."""

    def has_real_cards(self, state: Any) -> bool:
        """False where the record itself deals the cards, and the players share the screen."""
        return True

    def fighters(self) -> Sequence[str]:
        """The cards that `judge` takes."""
        raise RefusalError(None, "no-fights")

    def attacks(self, voice: Voice, state: Any) -> list[str]:
        """A paragraph for each attack that could be made now."""
        raise RefusalError(None, "no-fights")

    def judge(self, voice: Voice, state: Any, fight: Fight) -> Verdict:
        """Settle one fight by the rules and numbers of `state`, whatever its position."""
        raise RefusalError(None, "no-fights")

    def examples(self, voice: Voice) -> Mapping[str, str]:
        """An example of every form of entry, and what it means."""
        return voice.phrases.examples

    def loose_grammar(self, grammar: Grammar) -> Grammar:
        """`grammar`, and the other forms that `plain_words` and `reading` take."""
        return grammar

    def unsaid_verbs(self, state: Any, spoken: bool) -> Iterable[str]:
        """The verbs that may be left out now, besides the awaited one."""
        return ()

    def unguessed_verbs(self) -> Iterable[str]:
        """The verbs that must be typed far enough to be the only one that fits."""
        return ()

    def plain_words(self, state: Any, words: Entry) -> Entry:
        """A loose form in the words of the notation. Raises RefusalError if it has none."""
        return words

    def reading(self, state: Any, words: Entry, last_move: Entry | None) -> Reading:
        """The entries that words come to at a real table.

        People who talk as they play say some things late and others never. For them `last_move`
        is given: the last entry that was not merely clerical.
        """
        return Reading((words,))


class DealtPresenter:
    """What a person is asked when the referee holds the cards. Methods take that seat's view."""

    # Whether the rules can tell a choice's outcome without looking at a hidden card.
    can_preview: ClassVar[bool] = False

    def __init__(self, game: Game[Any]) -> None:
        self.game = game

    def grammar(self) -> Grammar:
        """Nobody need say which seat resigns, or tell the referee what chance has brought."""
        forms = self.game.grammar.forms.items()
        plain = self.game.grammar._replace(forms={v: f for v, f in forms if v not in _CHANCE})
        alone = plain.forms["resign"][0]._replace(fixed=("resign",))
        return with_forms(self.game, plain, {"resign": (alone,)}, {})

    def awaited(self, view: Any) -> Entry:
        return self.game.awaited(view.state)

    def choices(self, view: Any, words: Entry) -> tuple[Entry, ...]:
        """The choices that words come to.

        Raises RefusalError where they are closed for a reason that the rules would not give.
        """
        return (words,)

    def public(self, view: Any, choice: Entry) -> Entry | None:
        """The entry that a spectator would see come of a choice at once, if any."""
        return choice

    def question(self, voice: Voice, view: Any) -> Question | None:
        """What to ask, where it is not what a real table is asked."""
        return None

    def scene(self, voice: Voice, view: Any, public: Scene) -> Scene:
        """The scene with what only this seat may see, where the state does not hold that."""
        return public


def hand_of(voice: Voice, cards: Iterable[Face]) -> Pile:
    """The viewer's own hand, in the order of the card list."""
    order = list(voice.cards)
    faces = tuple(sorted(cards, key=lambda face: order.index(face.card)))
    return Pile("hand", voice.say("your-hand"), len(faces), faces)


def seated(voice: Voice, state: Position, seats: Sequence[str], seat: int) -> Player:
    """A player, as yet without facts or piles."""
    to_move = bool(state.turn) and not state.result and seat == state.active
    return Player(seats[seat], voice.seat(seat), to_move, mark=voice.part(f"initial-{seats[seat]}"))


def require_copies(copies: Mapping[str, int], cards: Sequence[str], rule: str) -> None:
    """Refuse a fight that would take more copies of a card than there are."""
    for card in cards:
        if cards.count(card) > copies[card]:
            reason = "too-many-copies" if copies[card] else "not-in-game"
            raise RefusalError(rule, reason, card=card, count=copies[card], named=cards.count(card))


def standing(voice: Voice, state: Position, stage: str) -> str:
    """The turn and whose it is, or who has won. `stage` says how far the turn has gone."""
    if state.result:
        result = state.result
        return voice.say("title-won", turn=state.turn, seat=result.winner, by=result.by)
    if state.turn:
        return voice.say("title-turn", turn=state.turn, seat=state.active, stage=stage)
    return voice.say("title-setup")


def with_forms(
    game: Game[Any],
    grammar: Grammar,
    more: Mapping[str, tuple[Form, ...]],
    classes: Mapping[str, Collection[str]],
) -> Grammar:
    """`grammar` with more forms and classes. A new card gets the forms of the one it is like."""
    forms = dict(grammar.forms)
    for verb in dict.fromkeys((*grammar.forms, *more)):
        added = more.get(game.role(verb), ())
        own = (form._replace(fixed=(verb, *form.fixed[1:])) for form in added)
        forms[verb] = (*forms.get(verb, ()), *own)
    return grammar._replace(forms=forms, classes={**grammar.classes, **classes})
