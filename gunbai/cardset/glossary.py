"""A game's terms, and the synonyms that must not stand in for them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.game import Game
from gunbai.cardset.headings import field_key
from gunbai.cardset.load import named_file
from gunbai.cardset.table import ReadOptions, read_table
from gunbai.inputs.faults import Fault, Place, choices_hint, refusal
from gunbai.phrases import say

COLUMNS = ("term", "language", "avoid", "note")
_SEPARATOR = re.compile(r"[;；、，|\n]|,(?!\d)|\s/\s|／")


class Term(NamedTuple):
    term: str
    language: str  # "" where it holds in every language
    avoid: tuple[str, ...]
    note: str
    place: Place


class Glossary(NamedTuple):
    terms: tuple[Term, ...] = ()
    columns: tuple[str, ...] = ()  # in the file's order, by their names in COLUMNS
    faults: tuple[Fault, ...] = ()


def game_glossary(game: Game) -> Glossary:
    """The glossary that the game's settings name. It is empty if they name none."""
    node = game.settings.afresh().get("glossary")
    path = named_file(node, game.folder)
    glossary = read_glossary(path) if path else Glossary()
    return glossary._replace(faults=(*node.faults, *glossary.faults))


def read_glossary(path: Path) -> Glossary:
    """A table of which only the column `term` is required."""
    table = read_table(path, ReadOptions())
    keys = {column: field_key(column) for column in table.columns}
    if "term" not in keys.values():
        message = say(
            'a glossary needs a column "term". Make its first line {header}.',
            header=",".join(COLUMNS),
        )
        raise refusal(Place(path, 1), message)
    faults = [_unused(Place(path, field=c), key) for c, key in keys.items() if key not in COLUMNS]
    terms = []
    for row in table.rows:
        cells = {keys[column]: cell.strip() for column, cell in row.cells.items()}
        avoid = tuple(filter(None, map(str.strip, _SEPARATOR.split(cells.get("avoid", "")))))
        place = Place(path, row.line)
        if cells["term"]:
            language = cells.get("language", "").lower()
            terms.append(Term(cells["term"], language, avoid, cells.get("note", ""), place))
        elif avoid:
            faults.append(Fault(place, say("this row has words to avoid but no term. Fill it in.")))
    return Glossary(tuple(terms), tuple(keys.values()), (*faults, *_contradictions(terms)))


def _unused(place: Place, key: str) -> Fault:
    hint = choices_hint(key, COLUMNS)
    return Fault(
        place, say("a glossary has no such column. {hint} It is not used.", hint=hint), "note"
    )


def _contradictions(terms: list[Term]) -> Iterator[Fault]:
    lines = {(term.language, term.term): term.place.line for term in terms}
    for term in terms:
        for word in term.avoid:
            if line := lines.get((term.language, word)):
                message = say(
                    '"{word}" is to be avoided, but is a term on line {line}. Remove one.',
                    word=word,
                    line=line,
                )
                yield Fault(term.place, message)
