"""One component's cards in one language, each with its front and back drawn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from gunbai.cardset.cards import Card
from gunbai.cardset.components import MAIN
from gunbai.cardset.game import Component, Game
from gunbai.cardset.roles import Choices
from gunbai.graphics.cuts import Cut, parse_cut, parse_margin
from gunbai.graphics.units import BLEED, CARD_SIZES, MM, Size, parse_size
from gunbai.inputs.faults import Fault, InputError, Place
from gunbai.inputs.nodes import Node
from gunbai.layout.blame import Blame
from gunbai.layout.card_values import CardValues
from gunbai.layout.drawing import NOTHING, Drawing
from gunbai.layout.layout import Layout
from gunbai.layout.typesetter import DrawCard, Typesetter
from gunbai.phrases import say

_SMALLEST_CARD = 36 * MM


class Look(NamedTuple):
    """What the user may choose over the game's own settings."""

    ink_saver: bool = False
    size: Size | None = None
    roles: Choices = MappingProxyType({})
    bleed: float | None = None
    cut: Cut | None = None
    components: tuple[str, ...] = ()  # the names of those that are wanted, if not all


class SetCard(NamedTuple):
    card: Card
    front: Drawing
    back: Drawing  # without marks if the card has no back
    faults: tuple[Fault, ...]


class Deck:
    """Sets cards on request. Raises InputError if a column that is chosen for a role is absent.

    `faults` holds those of its settings and of its two layouts' files.
    """

    def __init__(
        self, game: Game, language: str, look: Look, component: Component | None = None
    ) -> None:
        self.game = game
        self.component = component or game.components[0]
        # What tells its files and messages from those of the game's other decks.
        self.name = "" if self.component.name == MAIN else self.component.name
        self.language = language
        self.look = look
        game_settings, settings = game.settings.afresh(), self.component.settings.afresh()
        self.cut: Cut = look.cut or settings.get("cut").parsed(parse_cut, "rect")
        self.gap = settings.get("gap").parsed(parse_margin, 0.0)
        usual_bleed = game_settings.get("bleed").parsed(parse_margin, BLEED)
        own_bleed = settings.get("bleed").parsed(parse_margin, usual_bleed)
        self.bleed = own_bleed if look.bleed is None else look.bleed
        self.typesetter = Typesetter(game, language, look.ink_saver, self.bleed, self.cut)
        alone = game.only(replace(self.component, settings=settings))
        size = look.size or settings.get("size").parsed(parse_size, None)
        self._front, front_faults = self._layout(
            settings.get("front"), default_front(size, self.cut)
        )
        self._back, back_faults = self._layout(settings.get("back"))
        self.size = size or self._size()
        names = {name for side in (self._front, self._back) if side for name in side.names}
        self._values = CardValues(alone, language, names, look.roles)
        self.roles = self._values.roles
        self._blame = Blame(game, language, self.roles)
        self.faults = (
            *game_settings.faults,
            *settings.faults,
            *self.typesetter.faults,
            *front_faults,
            *back_faults,
            *self._values.warnings(),
        )

    def setting_place(self, key: str) -> Place:
        """Where game.yaml gives this component's `key`, or would."""
        return self.component.settings.get(key).place

    def reuse(self, earlier: "Deck") -> None:
        """Take over what `earlier` has drawn, if it still holds. The settings must be the same."""
        same_title = earlier.typesetter.title == self.typesetter.title
        if (
            same_title
            and not earlier.typesetter.uses("game_data")
            and earlier.typesetter.is_fresh()
        ):
            self.typesetter = earlier.typesetter
            self._front, self._back = earlier._front, earlier._back
            self.typesetter.game = self.game

    def set_card(self, card: Card) -> SetCard:
        values = self._values.of(card)
        draw_front, draw_back = self._sides
        front, back = draw_front(values), draw_back(values)
        problems = front.problems + back.problems
        faults = tuple([self._blame.fault(card, each) for each in problems]) if problems else ()
        return SetCard(card, front, back, faults)

    def place_of(self, card: Card, names: frozenset[str], culprit: str = "") -> Place | None:
        """The cell most likely behind something that a layout made from the values `names`."""
        return self._blame.place_of(card, names, culprit)

    def unused_choices(self) -> Iterator[Fault]:
        """A warning for each choice that draws nothing. Ask once the cards are set."""
        place = self.setting_place("front")
        if self.look.ink_saver and not self.typesetter.uses("ink_saver"):
            message = say(
                '--ink-saver changes nothing here. Add "if: not ink_saver" to heavy elements.'
            )
            yield Fault(place, message, "warning")
        if self._front and not self._front.elements:
            message = say('this layout has no "elements", so the cards are blank. Add some.')
            yield Fault(Place(self._front.path), message, "warning")
        if self.look.roles and not self.roles:
            options = ", ".join(f"--{role}" for role in self.look.roles)
            message = say(
                "this layout names its own columns, so it ignores {options}.", options=options
            )
            yield Fault(place, message, "warning")

    def _layout(self, node: Node, default: str = "") -> tuple[Layout | None, tuple[Fault, ...]]:
        """The layout that the setting names, unless it is absent or unreadable."""
        if not (name := node.text() or default):
            return None, ()
        try:
            layout = self.typesetter.layout(name, node.place)
        except InputError as error:
            return None, error.faults
        return layout, layout.faults

    @cached_property
    def _sides(self) -> list[DrawCard]:
        """Compiled when the first card is set, which is after any `reuse`."""
        constants = self._values.constants
        return [
            self.typesetter.for_cards(side, self.size, constants) if side else lambda _: NOTHING
            for side in (self._front, self._back)
        ]

    def _size(self) -> Size:
        """A front of the designer's own was drawn for their cards' size."""
        return (self._front and self._front.size) or CARD_SIZES["standard"]


def default_front(size: Size | None, cut: Cut) -> str:
    """The layout of a list that names none."""
    is_token = cut != "rect" or (size is not None and min(size) < _SMALLEST_CARD)
    return "default/token.yaml" if is_token else "default/front.yaml"
