"""The values that a layout gets for a card: its cells, and what Gunbai works out from them."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from functools import cached_property
from typing import Any

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game, columns_by_field
from gunbai.cardset.headings import field_key
from gunbai.cardset.languages import stem
from gunbai.cardset.roles import Choices, Roles, find_roles
from gunbai.inputs.faults import Fault, Place, excerpt
from gunbai.layout.expressions.numerals import numeral
from gunbai.phrases import say
from gunbai.text.markup import as_typed

# The values that every layout gets, in place of any columns of these names.
BUILT_IN = frozenset(
    (
        "language",
        "ink_saver",
        "game_title",
        "layout_width",
        "layout_height",
        "layout_bleed",
        "layout_cut",
    )
)
# The values that come from the columns' roles, each with the role whose cells it holds.
ROLE_OF = {
    "auto_title": "title",
    "auto_type": "type",
    "auto_picture": "picture",
    "auto_numbers": "numbers",
    "auto_filled_numbers": "numbers",
    "auto_text": "text",
    "auto_rules": "rules",
    "auto_flavor": "flavor",
    "auto_body": "text",
    "auto_type_index": "type",
    "auto_type_count": "type",
}

_FIRST_WIDE = "\u2e80"  # where Chinese and Japanese begin in Unicode
_LONGEST_LABEL = 28

_Cells = Mapping[str, str]
_Maker = Callable[[Card, _Cells], Any]


class CardValues:
    """For the cards of `game`, and layouts that use the values `names`.

    `constants` holds those that are the same for every card, and `of` gives the rest.
    """

    def __init__(self, game: Game, language: str, names: Collection[str], chosen: Choices) -> None:
        self._game, self._language = game, language
        has_roles = not ROLE_OF.keys().isdisjoint(names)
        self.roles = find_roles(game, language, chosen) if has_roles else None
        headers = tuple(column for table in game.tables for column in table.columns)
        self._columns = columns_by_field(headers, language)
        # With several lists, a column that one of them lacks is empty there.
        self._blank = dict.fromkeys(self._columns, "")
        self._used_fields = [name for name in self._columns if name in names]
        makers = self._deck_makers() | (self._role_makers(self.roles) if self.roles else {})
        self.constants = {name: value for name, value in self._constants() if name in names}
        wanted = set(names).difference(self.constants)
        self._makers = [(name, make) for name, make in makers.items() if name in wanted]

    def of(self, card: Card) -> dict[str, Any]:
        cells = self._blank | self._game.fields(card, self._language)
        for name in self._used_fields:
            cells[name] = numeral(cells[name])
        return cells | {name: make(card, cells) for name, make in self._makers}

    def warnings(self) -> Iterator[Fault]:
        """One for each column that a layout seems to want, but that a built-in value hides."""
        for name in sorted(BUILT_IN.intersection(self._used_fields)):
            message = say(
                'in a layout, "{name}" is a value of Gunbai\'s own and not this column. '
                'Rename the column, or write fields["{column}"].',
                name=name,
                column=self._columns[name],
            )
            place = Place(self._game.tables[0].path, field=self._columns[name])
            yield Fault(place, message, "warning")

    def _constants(self) -> Iterator[tuple[str, Any]]:
        # A list's own column of such a name comes first.
        counts = {"card_count": len(self._game.cards), "deck_size": self._game.total}
        yield from (pair for pair in counts.items() if pair[0] not in self._columns)
        if self.roles:
            yield "auto_type_count", len(self._types)
            lacking = (
                role for role in ("title", "type", "picture") if not getattr(self.roles, role)
            )
            yield from ((f"auto_{role}", "") for role in lacking)
            if not self.roles.type:
                yield "auto_type_index", 0

    def _deck_makers(self) -> dict[str, _Maker]:
        makers: dict[str, _Maker] = {"fields": _by_spelling}
        if "card_number" not in self._columns:
            makers["card_number"] = lambda card, _: self._numbers.get(_identity(card), 0)
        return makers

    def _role_makers(self, roles: Roles) -> dict[str, _Maker]:
        def one(column: str) -> _Maker:
            key = field_key(column)
            return lambda _, cells: numeral(cells[key])

        numbers = [(column, field_key(column)) for column in roles.numbers]
        labels = [(self._label(column), key) for column, key in numbers]
        text = _paragraphs([("", field_key(column)) for column in roles.text], "\n\n")
        rules = _paragraphs([(self._heading(c, roles), field_key(c)) for c in roles.rules], "\n\n")
        flavor = _paragraphs([("", field_key(column)) for column in roles.flavor], "\n")
        type_key = field_key(roles.type)
        body: _Maker = lambda *both: _with_flavor(rules(*both), flavor(*both))  # noqa: E731
        return {
            "auto_title": one(roles.title),
            "auto_type": one(roles.type),
            "auto_picture": one(roles.picture),
            "auto_numbers": lambda _, cells: tuple([(c, numeral(cells[k])) for c, k in numbers]),
            "auto_filled_numbers": lambda _, cells: [
                (label, numeral(cells[key])) for label, key in labels if cells[key]
            ],
            "auto_text": text,
            "auto_rules": rules,
            "auto_flavor": flavor,
            "auto_body": body if roles.flavor else rules,
            "auto_type_index": lambda _, cells: self._types.get(cells.get(type_key, ""), 0),
        }

    def _heading(self, column: str, roles: Roles) -> str:
        """Markup for the column's name, if its cells print under it."""
        if column not in roles.headed:
            return ""
        name = self._label(column)
        return f"<b>{name}:</b> " if name[-1:] < _FIRST_WIDE else f"<b>{name}：</b>"

    def _label(self, column: str) -> str:
        """Markup for a column's name as a card shows it: `hit_points_en` is "Hit points"."""
        name = (stem(field_key(column), self._language) or column).replace("_", " ").strip(" :：")
        return as_typed(excerpt(name[:1].upper() + name[1:], _LONGEST_LABEL))

    @cached_property
    def _types(self) -> dict[str, int]:
        """The number of each type, in the order of the list."""
        if not (self.roles and (column := self.roles.type)):
            return {"": 0}
        types = dict.fromkeys(card.fields.get(column, "").strip() for card in self._game.cards)
        return {name: index for index, name in enumerate(types)}

    @cached_property
    def _numbers(self) -> dict[Hashable, int]:
        return {_identity(card): number for number, card in enumerate(self._game.cards, 1)}


def _identity(card: Card) -> Hashable:
    return card.place(), card.set and card.set.line


def _by_spelling(card: Card, cells: _Cells) -> dict[str, str]:
    return {column: numeral(cells[field_key(column)]) for column in card.fields}


def _paragraphs(parts: list[tuple[str, str]], between: str) -> _Maker:
    """The cells of some fields, each after its heading, with the empty ones left out."""
    if len(parts) == 1 and not parts[0][0]:
        key = parts[0][1]
        return lambda _, cells: cells[key]
    return lambda _, cells: between.join([head + cells[key] for head, key in parts if cells[key]])


def _with_flavor(rules: str, flavor: str) -> str:
    if not flavor:
        return rules
    # A stray brace in the flavour would end its style early.
    is_balanced = flavor.count("{") == flavor.count("}") and not flavor.endswith("\\")
    styled = f"{{style:flavour|{flavor}}}" if is_balanced else f"<i>{flavor} </i>"
    return f"{rules}\n\n{styled}" if rules else styled
