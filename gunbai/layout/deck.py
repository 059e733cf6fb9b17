"""One component's cards in one language, each with its front and back drawn."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from gunbai.cardset.cards import Card
from gunbai.cardset.components import MAIN
from gunbai.cardset.game import Component, Game, columns_by_field
from gunbai.cardset.headings import field_key
from gunbai.cardset.languages import stem
from gunbai.cardset.names import card_title
from gunbai.cardset.roles import ROLES, Choices, Roles, find_roles
from gunbai.graphics.cuts import Cut, parse_cut, parse_margin
from gunbai.graphics.units import BLEED, CARD_SIZES, Size, parse_size
from gunbai.inputs.faults import Fault, InputError, Place, short_path
from gunbai.inputs.files import BUNDLED_LAYOUTS
from gunbai.layout.drawing import NOTHING, Drawing, Problem
from gunbai.layout.layout import Layout
from gunbai.layout.typesetter import BUILT_IN, Typesetter
from gunbai.phrases import say

DEFAULT_FRONT = "default/front.yaml"
_ROLE_NAMES = frozenset(f"auto_{role}" for role in (*ROLES, "type_index"))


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
    """Sets cards on request. `faults` holds those of the settings and the layout files."""

    def __init__(
        self, game: Game, language: str, look: Look, component: Component | None = None
    ) -> None:
        self.game = game
        self.component = component or game.components[0]
        # What tells its files and messages from those of the game's other decks.
        self.name = "" if self.component.name == MAIN else self.component.name
        self.language = language
        self.look = look
        self.faults: list[Fault] = []
        self.game_settings = game.settings.reporting_to(self.faults)
        self.settings = self.component.settings.reporting_to(self.faults)
        self.cut: Cut = look.cut or self.settings.get("cut").parsed(parse_cut, "rect")
        self.gap = self.settings.get("gap").parsed(parse_margin, 0.0)
        usual_bleed = self.game_settings.get("bleed").parsed(parse_margin, BLEED)
        own_bleed = self.settings.get("bleed").parsed(parse_margin, usual_bleed)
        self.bleed = own_bleed if look.bleed is None else look.bleed
        self.typesetter = Typesetter(game, language, look.ink_saver, self.faults)
        alone = game.only(replace(self.component, settings=self.settings))
        self._front = self.layout("front", DEFAULT_FRONT)
        self._back = self.layout("back")
        self.size = look.size or self.settings.get("size").parsed(parse_size, None) or self._size()
        names = {name for side in (self._front, self._back) if side for name in side.names()}
        self.roles = find_roles(alone, language, look.roles) if names & _ROLE_NAMES else None
        self._by_spelling = "fields" in names
        columns = columns_by_field(tuple(c for t in alone.tables for c in t.columns), language)
        # With several lists, a column that one of them lacks is empty there.
        self._blank = dict.fromkeys(columns, "")
        for name in sorted(names & columns.keys() & BUILT_IN):
            self.faults.append(_hidden(name, columns[name], alone))
        column = self.roles.type if self.roles else ""
        types = dict.fromkeys(card.fields.get(column, "").strip() for card in alone.cards)
        self._type_index = {name: index for index, name in enumerate(types)}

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
            self.typesetter.game, self.typesetter.faults = self.game, self.faults

    def layout(self, key: str, default: str = "") -> Layout | None:
        """The layout that game.yaml names under `key`, unless it is absent or unreadable."""
        node = self.settings.get(key)
        try:
            name = node.text() or default
            return self.typesetter.layout(name, node.place) if name else None
        except InputError as error:
            self.faults += error.faults
            return None

    def set_card(self, card: Card) -> SetCard:
        values = self._values(card)
        front, back = (
            self.typesetter.draw(layout, values, self.size) if layout else NOTHING
            for layout in (self._front, self._back)
        )
        problems = front.problems + back.problems
        return SetCard(card, front, back, tuple(self._blamed(card, each) for each in problems))

    def place_of(self, card: Card, names: frozenset[str], culprit: str = "") -> Place | None:
        """The cell most likely behind something that a layout made from the values `names`."""
        columns = self.game.columns(card, self.language)
        suspects = [columns[name] for name in sorted(names) if name in columns]
        for role in ROLES:
            if self.roles and f"auto_{role}" in names:
                chosen = getattr(self.roles, role)
                suspects += [chosen] if isinstance(chosen, str) else chosen
        if "fields" in names:
            suspects += card.fields
        cells = {column: card.fields[column] for column in suspects if column in card.fields}
        if not cells:
            return None
        column = max(cells, key=lambda c: (culprit in cells[c], len(cells[c])))
        if not stem(field_key(column), self.language):
            return card.place(column)
        return card.place(column)._replace(card=card_title(self.game, card, self.language))

    def unused_choices(self) -> Iterator[Fault]:
        """A warning for each choice that draws nothing. Ask once the cards are set."""
        place = self.settings.get("front").place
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

    def _size(self) -> Size:
        """A front of the designer's own was drawn for their cards' size."""
        return (self._front and self._front.size) or CARD_SIZES["standard"]

    def _values(self, card: Card) -> dict[str, Any]:
        fields = self._blank | self.game.fields(card, self.language)
        values: dict[str, Any] = dict(fields)
        if self._by_spelling:
            values["fields"] = {column: fields[field_key(column)] for column in card.fields}
        if self.roles:
            values |= _role_values(self.roles, fields)
            values["auto_type_index"] = self._type_index.get(values["auto_type"], 0)
        return values

    def _blamed(self, card: Card, problem: Problem) -> Fault:
        fault = problem.fault
        place = self.place_of(card, problem.names, problem.culprit)
        if place is None:
            return fault
        file = fault.place.file
        is_bundled = file.is_relative_to(BUNDLED_LAYOUTS)
        name = f"Gunbai's {file.relative_to(BUNDLED_LAYOUTS)}" if is_bundled else short_path(file)
        layout = f"{name}, line {fault.place.line}"
        return fault._replace(place=place, message=f"{fault.message} (Layout: {layout}.)")


def _hidden(name: str, column: str, game: Game) -> Fault:
    message = say(
        'in a layout, "{name}" is a value of Gunbai\'s own and not this column. '
        'Rename the column, or write fields["{column}"].',
        name=name,
        column=column,
    )
    return Fault(Place(game.tables[0].path, field=column), message, "warning")


def _role_values(roles: Roles, fields: Mapping[str, str]) -> dict[str, Any]:
    def cell(column: str) -> str:
        return fields[field_key(column)] if column else ""

    return {
        "auto_title": cell(roles.title),
        "auto_numbers": tuple((column, cell(column)) for column in roles.numbers),
        "auto_type": cell(roles.type),
        "auto_text": "\n\n".join(filter(None, map(cell, roles.text))),
        "auto_picture": cell(roles.picture),
    }
