"""Setting every card of a game: a deck for each of its components, in each language."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from gunbai.cardset.components import MAIN
from gunbai.cardset.game import Component, Game
from gunbai.inputs.faults import Fault, InputError, Place, choices_hint, refusal
from gunbai.layout.blame import folded
from gunbai.layout.deck import Deck, Look, SetCard
from gunbai.phrases import say

T = TypeVar("T")


class Progress(Protocol):
    """Gives back `items` one by one, and may show how far it has come if there are `at_least`."""

    def __call__(self, items: Sequence[T], label: str, at_least: int = 0) -> Iterable[T]: ...


def no_progress(items: Sequence[T], label: str, at_least: int = 0) -> Iterable[T]:
    return items


class SetDeck(NamedTuple):
    deck: Deck
    cards: tuple[SetCard, ...]  # one for each row that is printed, whatever its quantity

    @property
    def copies(self) -> list[SetCard]:
        return [each for each in self.cards for _ in range(each.card.quantity)]

    @property
    def faults(self) -> list[Fault]:
        """Those of the settings, of the layouts read so far, and of each card."""
        blamed = [
            list(zip(card.front.problems + card.back.problems, card.faults, strict=True))
            for card in self.cards
            if card.faults
        ]
        on_cards = folded(blamed, len(self.cards))
        of_icons = self.deck.typesetter.icons.warnings
        return [*self.deck.faults, *on_cards, *of_icons, *self.deck.unused_choices()]


def set_decks(
    game: Game, languages: Iterable[str], look: Look, progress: Progress = no_progress
) -> list[SetDeck]:
    """Language by language, each chosen component. Raises InputError if there is no card."""
    if not game.cards:
        message = say("there is no card to print. Add a row, or give one a quantity above 0.")
        raise refusal(Place(game.tables[0].path), message)
    return [set_deck(deck, progress) for deck in open_decks(game, languages, look)]


def open_decks(game: Game, languages: Iterable[str], look: Look) -> list[Deck]:
    """The same decks as `set_decks`, with no card set yet."""
    components = chosen_components(game, look.components)
    decks: list[Deck] = []
    faults: list[Fault] = []
    for language in languages:
        for component in components:
            try:
                decks.append(open_deck(game, component, language, look))
            except InputError as error:
                faults += error.faults
    if faults:
        raise InputError(*faults)
    return decks


def open_deck(game: Game, component: Component, language: str, look: Look) -> Deck:
    return Deck(game, language, component_look(game, component, look), component)


def component_look(game: Game, component: Component, look: Look) -> Look:
    """A size or a column that is chosen for the main deck is not meant for the tokens beside it."""
    is_main = not component.declared or component.name == MAIN or len(game.components) == 1
    return look if is_main or look.components else Look(look.ink_saver, bleed=look.bleed)


def set_deck(deck: Deck, progress: Progress = no_progress) -> SetDeck:
    name = " ".join(filter(None, (deck.game.name, deck.name, deck.language)))
    cards = progress(deck.component.cards, say("Setting {name}", name=name), at_least=500)
    return SetDeck(deck, tuple(map(deck.set_card, cards)))


def deck_faults(decks: Iterable[SetDeck]) -> list[Fault]:
    """The faults of all `decks`. An error at a line that several of them share is told once."""
    faults: list[Fault] = []
    for deck in decks:
        told = {
            f.place for f in faults if f.severity == "error" and not f.place.card and f.place.line
        }
        faults += [fault for fault in deck.faults if fault.place not in told]
    return faults


def chosen_components(game: Game, names: Sequence[str]) -> list[Component]:
    """Those of `names`, which may also name mats; with no names, all that have a card."""
    known = [*(each.name for each in game.components), *(mat.name for mat in game.mats)]
    for name in names:
        if name.casefold() not in map(str.casefold, known):
            hint = choices_hint(name, known)
            message = say('this game has no component "{name}". {hint}', name=name, hint=hint)
            raise refusal(Place(Path(game.name)), message)
    printed = [each for each in game.components if each.cards] or list(game.components)
    return [each for each in printed if is_chosen(each.name, names)]


def is_chosen(name: str, names: Sequence[str]) -> bool:
    return not names or name.casefold() in map(str.casefold, names)
