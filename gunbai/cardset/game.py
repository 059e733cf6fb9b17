"""A game as its designer wrote it, and its words in one language."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from gunbai.cardset.cards import Card
from gunbai.cardset.components import COMPONENT_KEYS, Mat
from gunbai.cardset.headings import field_key
from gunbai.cardset.languages import LANGUAGE_CODE, implied_languages, stem
from gunbai.cardset.references import Fields, fill_references
from gunbai.cardset.rules import Rulebook, Wording
from gunbai.cardset.table import Table
from gunbai.inputs.faults import Fault, Place, choices_hint, refusal
from gunbai.inputs.nodes import Node
from gunbai.phrases import say


@dataclass(frozen=True, eq=False)
class Component:
    """A deck or a set of tokens: pieces of one size and cut, with their own list and layouts."""

    name: str
    tables: tuple[Table, ...]  # its lists
    rows: tuple[Card, ...]  # every card, even those that a quantity of 0 leaves out
    settings: Node  # its keys in game.yaml
    declared: bool = False  # whether it stands under `components:`

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card in self.rows if card.quantity)

    @cached_property
    def total(self) -> int:
        return sum(card.quantity for card in self.cards)


@dataclass(frozen=True)
class Game:
    """`tables`, `rows`, `cards` and `total` are those of all its components together."""

    name: str  # the folder's or the list's name, which output files take
    source: Path  # the folder or the bare list
    folder: Path
    title: Wording
    languages: tuple[str, ...]  # those that the game declares, each of which gets its own files
    components: tuple[Component, ...]  # at least one
    mats: tuple[Mat, ...]
    rulebook: Rulebook
    settings: Node  # game.yaml, from which each later stage reads its own keys
    faults: tuple[Fault, ...] = ()  # what was wrong, or worth telling, when the files were read
    whole: "Game | None" = None  # the game that `only` took this one from

    @property
    def notes(self) -> tuple[Fault, ...]:
        """The faults that stop nothing."""
        return tuple(fault for fault in self.faults if fault.severity != "error")

    @cached_property
    def tables(self) -> tuple[Table, ...]:
        return tuple(table for component in self.components for table in component.tables)

    @cached_property
    def rows(self) -> tuple[Card, ...]:
        return tuple(card for component in self.components for card in component.rows)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for component in self.components for card in component.cards)

    @property
    def total(self) -> int:
        return sum(component.total for component in self.components)

    def only(self, component: Component) -> "Game":
        """The game as if `component` were all that it had, with its keys as the top-level ones."""
        pairs = self.settings.mapping().items()
        common = {key: node for key, node in pairs if key not in COMPONENT_KEYS}
        settings = component.settings._replace(value={**common, **component.settings.mapping()})
        return replace(self, components=(component,), settings=settings, whole=self)

    @cached_property
    def written_in(self) -> tuple[str, ...]:
        """The declared languages, or else those that the columns' names imply."""
        return self.languages or implied_languages(c for t in self.tables for c in t.columns)

    def chosen_languages(self, lang: str | None) -> tuple[str, ...]:
        """The languages to work in. A game that declares none gets one, which may be ""."""
        if lang is None:
            return self.languages or self.written_in[:1] or ("",)
        if chosen := tuple(code for code in self.written_in if code.lower() == lang.lower()):
            return chosen
        if not self.written_in and LANGUAGE_CODE.fullmatch(lang):
            return (lang.lower(),)
        hint = choices_hint(lang, self.written_in or ("ja", "en"))
        message = say('this game has no language "{lang}". {hint}', lang=lang, hint=hint)
        raise refusal(Place(Path(self.name)), message)

    def columns(self, card: Card, language: str) -> Mapping[str, str]:
        """The column behind each field. In Japanese, `name` is the column `name_ja`."""
        return columns_by_field(tuple(card.fields), language)

    def fields(self, card: Card, language: str) -> dict[str, str]:
        """The card's cells by field name, with references filled in."""
        fields = self.typed_fields(card, language)
        if any("{=" in cell for cell in card.fields.values()):
            return {key: self.shown(cell, language, fields) for key, cell in fields.items()}
        return fields

    def typed_fields(self, card: Card, language: str) -> dict[str, str]:
        """The card's cells by field name, with references as they were typed."""
        columns = self.columns(card, language)
        return {key: card.fields[column].strip() for key, column in columns.items()}

    def say(self, wording: Wording, language: str) -> str:
        """A rule's or title's text, with references filled in."""
        return self.shown(wording.text(language), language)

    def shown(self, text: str, language: str, own: Fields | None = None) -> str:
        """As `fill`, but as typed if a reference is broken: reading the game has reported that."""
        try:
            return self.fill(text, language, own)
        except ValueError:
            return text

    def fill(self, text: str, language: str, own: Fields | None = None) -> str:
        """`text` with references to `own`, house rules and cards filled in, or ValueError."""
        if "{=" not in text:
            return text
        known = {**self._house_defaults, **(own or {})}
        return fill_references(text, known, self.fields_by_id(language))

    def fields_by_id(self, language: str) -> Mapping[str, Fields]:
        """The typed fields of each card that has an id; of its first copy, where there are sets."""
        if self.whole:
            return self.whole.fields_by_id(language)
        if language not in self._by_id:
            every = (self.typed_fields(card, language) for card in self.rows)
            by_id = self._by_id[language] = {}
            for fields in every:
                if fields.get("id"):
                    by_id.setdefault(fields["id"], fields)
        return self._by_id[language]

    @cached_property
    def _by_id(self) -> dict[str, dict[str, Fields]]:
        return {}

    @cached_property
    def _house_defaults(self) -> Fields:
        house_rules = self.rulebook.house_rules
        return {field_key(name): rule.default for name, rule in house_rules.items()}


@cache
def columns_by_field(columns: tuple[str, ...], language: str) -> Mapping[str, str]:
    by_key = {field_key(column): column for column in columns}
    translated = {name: column for key, column in by_key.items() if (name := stem(key, language))}
    return by_key | translated
