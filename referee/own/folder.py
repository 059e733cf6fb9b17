"""What the referee reads in the folder of a designer's own game. Reading it runs no code."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.cards import Card
from gunbai.cardset.game import Game
from gunbai.cardset.headings import field_key
from gunbai.cardset.load import SETTINGS_FILE, named_file, read_game
from gunbai.inputs.faults import printable, raise_errors, short_path
from gunbai.inputs.nodes import read_document
from gunbai.text.markup import plain_text
from referee.engine.core import RefusalError
from referee.engine.terms import HouseRule, Numbers, is_number
from referee.engine.words import LANGUAGES, as_word

LONGEST_CELL = 60
MOST_CARDS = 5000


class Contents(NamedTuple):
    rows: Mapping[str, Numbers]  # by id: the cells that the rules can read
    names: Mapping[tuple[str, str], str]  # as they are shown, by id and language
    listed_names: Mapping[str, str]  # as the list has them, by id
    house_rules: Mapping[str, HouseRule]
    titles: Mapping[str, str]  # by language


def has_script(folder: Path) -> bool:
    """Whether this is the folder of a game with rules of its own."""
    settings = folder / SETTINGS_FILE
    return settings.is_file() and read_document(settings).get("referee").given


def script_in(folder: Path) -> Path:
    path = named_file(read_document(folder / SETTINGS_FILE).get("referee"), folder)
    if path is None:
        raise RefusalError(None, "no-script", folder=printable(short_path(folder)))
    return path.resolve()


def read_folder(source: Path) -> Contents:
    """`source` may also be a bare card list."""
    printed = read_game(source)
    # A text that refers to a missing card or number cannot be printed, but the game can be played.
    raise_errors(fault for fault in printed.faults if fault.check != "reference")
    if printed.total > MOST_CARDS:
        raise RefusalError(None, "too-many-to-play", most=MOST_CARDS)
    cards = cards_by_id(printed)
    rows = {card: _cells(printed, row, component) for card, (row, component) in cards.items()}
    listed = {card: row for card, (row, _) in cards.items()}
    names = {
        (card, language): name
        for language in LANGUAGES
        for card, name in _shown_names(printed, listed, language).items()
    }
    listed_names = {card: _name(printed, row, LANGUAGES[0]) or card for card, row in listed.items()}
    titles = {language: plain_text(text) for language, text in printed.title.texts.items()}
    return Contents(_short_columns(rows), names, listed_names, dict(_house_rules(printed)), titles)


def _shown_names(printed: Game, rows: Mapping[str, Card], language: str) -> dict[str, str]:
    """No two are alike: a name that is shared takes its set's after it, or else the card's id."""
    names = {card: name for card, row in rows.items() if (name := _name(printed, row, language))}
    for endings in (
        {card: _one_line(_set_name(row)) for card, row in rows.items()},
        {card: f"({card})" for card in rows},
    ):
        uses = Counter(names.values())
        names = {
            card: f"{name} {endings[card]}".strip() if uses[name] > 1 else name
            for card, name in names.items()
        }
    return {card: name[:LONGEST_CELL].strip() for card, name in names.items()}


def _name(printed: Game, row: Card, language: str) -> str:
    return _one_line(printed.fields(row, language).get("name") or row.label)


def _set_name(row: Card) -> str:
    return next(iter(row.set.fields.values())) if row.set else ""


def _one_line(cell: str) -> str:
    """In a record, # would begin a comment."""
    text = printable(plain_text(" ".join(cell.split())))
    return " ".join(text.replace("#", " ").replace("＃", " ").split())


def cards_by_id(printed: Game) -> dict[str, tuple[Card, str]]:
    """Each row, with its component.

    Without an `id` column a card goes by its name. In a set, that set's first cell follows.
    """
    cards: dict[str, tuple[Card, str]] = {}
    for component in printed.components:
        for row in component.rows:
            typed = printed.typed_fields(row, "").get("id") or _name(printed, row, LANGUAGES[0])
            card = as_word(f"{typed} {_set_name(row)}")
            if not card or card in cards:
                place = {"file": printable(short_path(row.file)), "at": row.line}
                raise RefusalError(None, "id-needed", **place, word=typed)
            cards[card] = (row, component.name if printed.components[1:] else "")
    return cards


def _cells(printed: Game, row: Card, component: str) -> dict[str, str]:
    """Not the names and texts, which are for people."""
    cells = printed.fields(row, "")
    skipped = ("id", "name", "text", field_key(row.quantity_column))
    suffixes = tuple(f"_{language}" for language in printed.written_in)
    kept = {
        key: cell
        for key, cell in cells.items()
        if key not in skipped and not key.endswith(suffixes)
    }
    return {"copies": "", **kept, **({"component": component} if component else {})} | {
        "copies": str(row.quantity)
    }


def _short_columns(rows: Mapping[str, Numbers]) -> dict[str, Numbers]:
    """Without the columns of long texts, and without blank cells but in an empty column."""
    cells = [pair for row in rows.values() for pair in row.items()]
    long = {column for column, cell in cells if len(cell) > LONGEST_CELL}
    used = {column for column, cell in cells if cell}
    return {
        card: {
            key: cell for key, cell in row.items() if key not in long and (cell or key not in used)
        }
        for card, row in rows.items()
    }


def _house_rules(printed: Game) -> Iterator[tuple[str, HouseRule]]:
    for name, rule in printed.rulebook.house_rules.items():
        choices = tuple(rule.choices)
        words = (name, *choices)
        if any(word != as_word(word) for word in words) or not (choices or is_number(rule.default)):
            raise RefusalError(None, "house-rule-shape", word=name)
        yield name, HouseRule(rule.rule, rule.default, choices, least=0)
