"""A game's terms, and the synonyms that must not stand in for them."""

import re
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.cardset.headings import field_key
from gunbai.cardset.load import named_file
from gunbai.cardset.table import ReadOptions, read_table
from gunbai.inputs.faults import Fault, Place, choices_hint, refusal

COLUMNS = ("term", "language", "avoid", "note")


class Term(NamedTuple):
    term: str
    language: str  # "" where it holds in every language
    avoid: tuple[str, ...]
    note: str
    place: Place


def game_glossary(game: Game, faults: list[Fault]) -> tuple[Term, ...]:
    """The terms of the glossary that the game's settings name, if they name one."""
    path = named_file(game.settings.get("glossary"), game.folder)
    return read_glossary(path, faults) if path else ()


def read_glossary(path: Path, faults: list[Fault]) -> tuple[Term, ...]:
    """The terms in a table of which only the column `term` is required."""
    table = read_table(path, ReadOptions())
    keys = {column: field_key(column) for column in table.columns}
    if "term" not in keys.values():
        raise refusal(
            Place(path, 1),
            f'a glossary needs a column "term". Make its first line {",".join(COLUMNS)}.',
        )
    for column, key in keys.items():
        if key not in COLUMNS:
            message = f"a glossary has no such column. {choices_hint(key, COLUMNS)}"
            faults.append(Fault(Place(path, field=column), f"{message} It is not used.", "note"))
    terms = []
    for row in table.rows:
        cells = {keys[column]: cell.strip() for column, cell in row.cells.items()}
        avoid = tuple(filter(None, map(str.strip, re.split("[;；\n]", cells.get("avoid", "")))))
        place = Place(path, row.line)
        if cells["term"]:
            language = cells.get("language", "").lower()
            terms.append(Term(cells["term"], language, avoid, cells.get("note", ""), place))
        elif avoid:
            faults.append(Fault(place, "this row has words to avoid but no term. Fill it in."))
    faults += _contradictions(terms)
    return tuple(terms)


def _contradictions(terms: list[Term]) -> list[Fault]:
    lines = {(term.language, term.term): term.place.line for term in terms}
    return [
        Fault(term.place, f'"{word}" is to be avoided, but is a term on line {line}. Remove one.')
        for term in terms
        for word in term.avoid
        if (line := lines.get((term.language, word)))
    ]
