"""The rows and rules of two versions of a game, each paired with what it became."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import NamedTuple

from gunbai.cardset.cards import Card
from gunbai.cardset.components import MAIN
from gunbai.cardset.game import Game
from gunbai.cardset.headings import field_key, means
from gunbai.cardset.names import card_title
from gunbai.cardset.rules import Example, HouseRule, Rule, Wording
from gunbai.revisions.words import words

QUANTITY = "quantity"
_MOST_GUESSES = 250_000  # pairs that are tried for a likeness


class Entry(NamedTuple):
    kind: str  # card, set, rule, house rule or example
    name: str
    id: str
    line: int | None
    cells: Mapping[str, str]  # by column, without the empty ones
    component: str = ""  # for a row of any component but the main one

    @property
    def group(self) -> tuple[str, str]:
        """An entry can only have become another of the same group."""
        return self.kind, self.component

    @property
    def content(self) -> frozenset[tuple[str, str]]:
        return frozenset((field_key(column), cell) for column, cell in self.cells.items())


class Change(NamedTuple):
    old: Entry | None
    new: Entry | None

    def cells(self) -> Iterator[tuple[str, str, str]]:
        """The column, the old text and the new text of each cell that differs."""
        old, new = (entry.cells if entry else {} for entry in self)
        before, after = ({field_key(c): cell for c, cell in side.items()} for side in (old, new))
        for key, column in {field_key(column): column for column in (*new, *old)}.items():
            if before.get(key) != after.get(key):
                yield column, before.get(key, ""), after.get(key, "")


# From the surest sign that two entries are one to the weakest. An id may be a mere row number.
_SIGNS: tuple[Callable[[Entry], Hashable], ...] = (
    lambda entry: entry.content,
    lambda entry: entry.id and (entry.id, entry.name),
    lambda entry: entry.name,
    lambda entry: entry.id,
)


def changes(earlier: Game, today: Game, language: str) -> list[Change]:
    """In today's order, and then whatever is gone. A row that only moved is no change."""
    old, new = (list(_entries(game, language)) for game in (earlier, today))
    origins: dict[int, int] = {}
    for sign in _SIGNS:
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index in _unpaired(old, set(origins.values())):
            waiting[old[index].group, sign(old[index])].append(index)
        for index in _unpaired(new, set(origins)):
            if (key := sign(new[index])) and (alike := waiting[new[index].group, key]):
                origins[index] = alike.popleft()
    _pair_by_likeness(old, new, origins)
    found = [Change(old[origins[n]] if n in origins else None, now) for n, now in enumerate(new)]
    found += [Change(old[index], None) for index in _unpaired(old, set(origins.values()))]
    return [change for change in found if any(change.cells())]


def _unpaired(entries: list[Entry], paired: set[int]) -> list[int]:
    return [index for index in range(len(entries)) if index not in paired]


def _pair_by_likeness(old: list[Entry], new: list[Entry], origins: dict[int, int]) -> None:
    """A card with a new name is still the same card if most of its words are."""
    gone, come = _unpaired(old, set(origins.values())), _unpaired(new, set(origins))
    if len(gone) * len(come) > _MOST_GUESSES:
        return
    before, after = {n: _words(old[n]) for n in gone}, {n: _words(new[n]) for n in come}
    pairs = [
        (-len(before[was] & after[now]) / max(len(before[was] | after[now]), 1), now, was)
        for now in come
        for was in gone
        if old[was].group == new[now].group
    ]
    for likeness, now, was in sorted(pairs):
        if likeness <= -0.5 and now not in origins and was in before:
            origins[now] = was
            del before[was]


def _words(entry: Entry) -> set[str]:
    cells = (cell for column, cell in entry.cells.items() if column != QUANTITY)
    return {word for cell in cells for word in words(cell) if word.isalnum()}


def _entries(game: Game, language: str) -> Iterator[Entry]:
    """Each row once, though a game with sets has a card of it in every set."""
    for component in game.components:
        name = "" if component.name == MAIN else component.name
        rows = {(card.file, card.line): card for card in component.rows}
        sets = {card.set.line: card.set for card in component.rows if card.set}
        for kind, cards in (("card", rows.values()), ("set", sets.values())):
            for card in cards:
                yield _row(kind, card, card_title(game, card, language))._replace(component=name)
    book = game.rulebook
    yield from (_written("rule", *each) for each in book.rules.items())
    yield from (_written("house rule", *each) for each in book.house_rules.items())
    yield from (_written("example", *each) for each in book.examples.items())


def _written(kind: str, name: str, entry: Rule | HouseRule | Example) -> Entry:
    parts = {key: value for key, value in entry._asdict().items() if key not in ("id", "name")}
    return Entry(kind, name, name, None, dict(_flattened("", parts)))


def _flattened(path: str, value: object) -> Iterator[tuple[str, str]]:
    """Each text within `value` that is not empty, under a name such as `title ja`."""
    if isinstance(value, Wording):
        value = value.texts
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _flattened(f"{path} {key}".strip(), inner)
    elif isinstance(value, tuple) and value:
        yield path, "; ".join(value)
    elif value:
        yield path, "yes" if value is True else str(value)


def _row(kind: str, card: Card, name: str) -> Entry:
    others = {card.quantity_column, *(card.set.fields if card.set else ())}
    typed = {column: cell.strip() for column, cell in card.fields.items() if column not in others}
    cells = {column: cell for column, cell in typed.items() if cell}
    # Under its own name if a column that does not count cards is called "quantity".
    counted = QUANTITY if QUANTITY not in map(field_key, typed) else "copies printed"
    own_id = next((cell for column, cell in cells.items() if means(column, "id")), "")
    return Entry(kind, name, own_id, card.line, {counted: str(card.quantity), **cells})
