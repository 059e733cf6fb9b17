"""Which column is a card's title, numbers, type, text and picture, for the default layout."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.cardset.headings import field_key, means, rank
from gunbai.cardset.languages import stem
from gunbai.inputs.faults import Fault, InputError, Place, choices_hint, raise_errors
from gunbai.inputs.files import find_file

ROLES = ("title", "numbers", "type", "text", "flavor", "picture")
_MOST = {"title": 1, "numbers": 4, "type": 1, "text": 20, "flavor": 20, "picture": 1}
_SAMPLE = 500  # cards enough to tell what a column holds
_SHORT = 30  # the usual length of a title or a type is no more than this

_NUMBER = re.compile(r"[-+−±]?\d{1,6}([.,/]\d{1,3})?[+%]?|[-–—*?xX∞]")
_IMAGE = re.compile(r"[^\n]*\.(png|jpe?g|svg)", re.IGNORECASE)
_FILE = re.compile(r"\w\.(png|jpe?g|svg|gif|webp|html?|ya?ml|[ot]tf)\b|https?://", re.IGNORECASE)
_SETTING = re.compile(r"true|false|#[0-9a-f]{3,8}|[~^]", re.IGNORECASE)


class Roles(NamedTuple):
    """Columns in the header's own spelling; "" or () where a role has none."""

    title: str = ""
    numbers: tuple[str, ...] = ()
    type: str = ""
    text: tuple[str, ...] = ()  # all that goes in the text box: the rules, then the flavour
    picture: str = ""
    left_out: tuple[str, ...] = ()
    missing_art: tuple[str, ...] = ()  # columns that name pictures, none of which is there
    flavor: tuple[str, ...] = ()  # those of `text` that are flavour, and no rules
    headed: tuple[str, ...] = ()  # those of `text` that print under their column's name
    quantity: str = ""

    @property
    def rules(self) -> tuple[str, ...]:
        return tuple(column for column in self.text if column not in self.flavor)

    def by_column(self) -> dict[str, str]:
        """The role of each column that has one: one of `ROLES`, or "quantity"."""
        single = {self.quantity: "quantity", self.title: "title", self.type: "type"}
        roles = single | {self.picture: "picture"} | dict.fromkeys(self.numbers, "numbers")
        roles |= dict.fromkeys(self.text, "text") | dict.fromkeys(self.flavor, "flavor")
        return {column: role for column, role in roles.items() if column}


# For each role that the user has settled, its columns: in one text, as an option gives them, or
# one by one.
Choices = Mapping[str, str | Sequence[str]]


class _Column(NamedTuple):
    name: str
    key: str  # its field name, without the language
    cells: tuple[str, ...]  # those that are not empty
    filled: float  # the share of the cards that have one

    def holds(self, test: Callable[[str], object]) -> bool:
        """Whether four in five of its cells pass."""
        return bool(self.cells) and 5 * sum(map(bool, map(test, self.cells))) >= 4 * len(self.cells)

    @property
    def length(self) -> float:
        return sum(map(len, self.cells)) / max(len(self.cells), 1)

    @property
    def variety(self) -> float:
        return len(set(self.cells)) / max(len(self.cells), 1)


def find_roles(game: Game, language: str, chosen: Choices) -> Roles:
    """The roles as `chosen`, else as `columns:` in game.yaml has them, else as they seem."""
    columns = _columns(game, language)
    found = _settled(game, columns, chosen)
    found.setdefault("flavor", ())
    counts = {card.quantity_column for card in game.rows}
    taken = counts.union(*found.values())
    offered = [c for c in columns if c.cells and not _in_other_language(c, game, language)]
    free = [column for column in offered if column.name not in taken]

    named_art = [column for column in free if column.holds(_IMAGE.fullmatch)]
    art = [column for column in named_art if _any_picture(column, game)]
    found.setdefault("picture", tuple(c.name for c in (_named(art, "picture") or art)[:1]))
    _guess([column for column in free if _printable(column)], found)
    if not any(found.values()) and "title" not in _settled(game, columns, chosen):
        # Anything is better than a blank card.
        found["text"] = tuple(column.name for column in free if column.variety > 0.5)[:1]
        found["text"] = found["text"] or tuple(column.name for column in (free or offered)[:1])

    used = counts.union(*found.values())
    return Roles(
        title="".join(found["title"]),
        numbers=found["numbers"],
        type="".join(found["type"]),
        text=tuple(dict.fromkeys(found["text"] + found["flavor"])),
        flavor=found["flavor"],
        quantity=next((c.quantity_column for c in game.rows if c.quantity_column), ""),
        picture="".join(found["picture"]),
        left_out=tuple(column.name for column in offered if column.name not in used),
        missing_art=tuple(column.name for column in named_art if column not in art),
    )


def describe_roles(roles: Roles) -> list[str]:
    """Lines that say which column was used for what, and how to change that."""
    lines = []
    for role in ROLES:
        columns = roles.rules if role == "text" else getattr(roles, role)
        names = columns if isinstance(columns, str) else ", ".join(columns)
        lines.append(f"  {role:<9}{names or '(none)'}")
    if roles.left_out:
        lines.append(f"  left out {', '.join(roles.left_out)}")
    lines += [
        f'The pictures that "{column}" names were not found. Put them in the list\'s folder.'
        for column in roles.missing_art
    ]
    options = ", ".join(f"--{role}" for role in ROLES)
    return ["Columns:", *lines, f"To choose others, give a column's name, or none, to {options}."]


def _columns(game: Game, language: str) -> list[_Column]:
    cards = game.cards or game.rows
    sample = cards[:: len(cards) // _SAMPLE + 1]
    keys: dict[str, str] = {}
    for card in {tuple(card.fields): card for card in cards}.values():
        keys |= {name: key for key, name in game.columns(card, language).items()}
    fields = [game.typed_fields(card, language) for card in sample]
    columns: dict[str, _Column] = {}
    for name, key in keys.items():
        cells = tuple(cell for card in fields if (cell := card.get(key)))
        filled = len(cells) / len(sample)
        if not cells:  # a rare column can slip through the sample
            cells = tuple(cell for card in cards if (cell := card.fields.get(name, "").strip()))
        columns.setdefault(field_key(name), _Column(name, key, cells, filled))
    return list(columns.values())


def _in_other_language(column: _Column, game: Game, language: str) -> bool:
    others = (code for code in game.written_in if code != language) if language else ()
    return any(stem(column.key, code) for code in others)


def _settled(game: Game, columns: list[_Column], chosen: Choices) -> dict[str, tuple[str, ...]]:
    """The roles that the user has chosen."""
    stored = game.settings.get("columns").mapping(ROLES)
    known = {key: c.name for c in columns for key in (c.key, field_key(c.name))}
    faults: list[Fault] = []
    settled = {}
    for role in ROLES:
        given: tuple[str, ...]
        if (choice := chosen.get(role)) not in (None, ""):
            given = (choice,) if isinstance(choice, str) else tuple(choice or ())
            place = Place(game.tables[0].path)
        elif role in stored:
            given, place = stored[role].texts(), stored[role].place
        else:
            continue
        names = list(dict.fromkeys(name for each in given for name in _names(each, known)))
        for name in names:
            if field_key(name) not in known:
                hint = choices_hint(name, (column.name for column in columns))
                faults.append(Fault(place, f'there is no column "{name}" for the {role}. {hint}'))
        if len(names) > _MOST[role]:
            message = f"{len(names)} columns are too many for the {role}. Name {_MOST[role]}."
            faults.append(Fault(place, message))
        settled[role] = tuple(known.get(field_key(name), "") for name in names)
    raise_errors(faults)
    return settled


def _names(given: str, known: Mapping[str, str]) -> list[str]:
    if field_key(given) in known:  # its name may hold a comma, or be "none"
        return [given]
    names = [name.strip() for name in re.split("[,，、]", given)]
    return [name for name in names if name and name.lower() != "none"]


def _any_picture(column: _Column, game: Game) -> bool:
    return any(_exists(name, game.tables[0].path, game.folder) for name in set(column.cells))


def _exists(name: str, beside: Path, folder: Path) -> bool:
    try:
        return bool(find_file(name, folder, Place(beside)))
    except InputError:
        return False


def _printable(column: _Column) -> bool:
    """Whether it holds words for players, and not files, colours or the designer's remarks."""
    return not (
        means(column.key, "aside") or column.holds(_FILE.search) or column.holds(_SETTING.fullmatch)
    )


def _guess(columns: list[_Column], found: dict[str, tuple[str, ...]]) -> None:
    """Fill the open roles: first by the columns' names, then by what their cells look like."""
    figures = [column for column in columns if column.holds(_NUMBER.fullmatch)]
    words = [column for column in columns if column not in figures]

    def give(role: str, candidates: Iterable[_Column]) -> None:
        used = set().union(*found.values())
        names = tuple(column.name for column in candidates if column.name not in used)
        if names and role not in found:
            found[role] = names[: _MOST[role]]

    give("title", _named(words, "title") or _named(figures, "title"))
    give("type", _named(words, "type"))
    unnamed = [c for c in words if not any(means(c.key, name) for name in (*ROLES, "id"))]
    short = [column for column in unnamed if column.length <= _SHORT]
    give("title", (c for c in unnamed if c.filled > 0.8 and c.variety > 0.5 and c.length <= 60))
    give("text", (c for c in words if means(c.key, "text") or (c in unnamed and c not in short)))
    give("type", (column for column in short if column.variety <= 0.5 and column.filled > 0.25))
    stats = [c for c in columns if means(c.key, "numbers") and (c in figures or c.length <= 4)]
    stats += [column for column in figures if column not in stats and not means(column.key, "id")]
    best = (stats or figures)[: _MOST["numbers"]]
    give("numbers", (column for column in columns if column in best))
    give("text", (column for column in short if column.variety > 0.5 and column.filled > 0.5))
    if not found.get("text"):
        give("title", words)
    for role in ROLES:
        found.setdefault(role, ())


def _named(columns: list[_Column], meaning: str) -> list[_Column]:
    """The columns that have a usual name for `meaning`, the likeliest first."""
    named = [column for column in columns if means(column.key, meaning)]
    return sorted(named, key=lambda column: rank(column.key, meaning) or 0)
