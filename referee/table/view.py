"""What the console needs of each game."""

import importlib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from referee.engine.core import Event
from referee.engine.grammar import Entry
from referee.record.match import Match, Step

if TYPE_CHECKING:
    from referee.table.voice import Voice

Phrases = Mapping[str, tuple[str, str]]  # English, then Japanese
Paragraph = list[str]  # of sentences


class Reading(NamedTuple):
    """What something typed comes to in the record."""

    entries: tuple[Entry, ...]
    replaces: bool = False  # takes the place of the last entry

    def play(self, match: Match) -> tuple[Match, list[Step]]:
        before = match.with_entries(match.entries[:-1]) if self.replaces else match
        return before.play(self.entries)


class View(NamedTuple):
    phrases: Phrases
    # An example of every form of entry, and what it means.
    examples: Phrases
    # The Japanese for each word of the notation; the usual one first. A card's comes from
    # its list, so only its other names stand here.
    japanese: Mapping[str, tuple[str, ...]]
    # Whether English writes a card's name as a common noun.
    common_nouns: tuple[str, ...]
    board: Callable[["Voice", Any], list[str]]
    # Whose choice it is, and what they may enter; given whether `as_spoken` applies.
    expected: Callable[["Voice", Match, bool], Paragraph]
    # The sentences for one event. An empty one starts a new paragraph.
    narrate: Callable[["Voice", Event], Iterator[str]]
    attacks: Callable[["Voice", Any], list[Paragraph]]
    # The game's own formats for the fields of its phrases.
    formats: Mapping[str, Callable[["Voice", Any], str]] = {}
    # Everyday words that an entry may begin with, and the notation's own for them.
    idioms: Mapping[Entry, Entry] = {}
    # What words mean when they come in the order in which players say them, if that differs.
    as_spoken: Callable[[Match, Entry], Reading | None] = lambda match, words: None


@cache
def find_view(game: str) -> View:
    view: View = importlib.import_module(f"referee.games.{game}.table").VIEW
    return view
