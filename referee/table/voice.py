"""Phrases, filled in and spoken in one language.

A field's format says what its value is: `{seat:seat}`, `{card:card}`, `{card:a}` (with its
article), `{unit:unit}`, `{kind:word}`, `{word:typed}`, `{items:or}`, `{items:and}`.
`{count:is|are}` chooses by number. What stands in «» is a chore for the players, which a story
leaves out.
"""

import locale
import os
import re
import string
from collections.abc import Iterable
from typing import Any

from gunbai.inputs.faults import excerpt, printable
from referee.engine.core import SEATS
from referee.engine.grammar import Entry
from referee.record.header import LANGUAGES, Header
from referee.table.names import printed_names
from referee.table.phrase_files import pairs
from referee.table.view import View, find_view

PHRASES = pairs("", "say")
_CHORE = re.compile("«(.*?)»")
_UNCOUNTED = ("infantry", "cavalry", "provisions")


def locale_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    except ValueError:  # a locale that Python has no name for
        name = ""
    return "ja" if name.lower().startswith("ja") else "en"


class Voice(string.Formatter):
    """Given a header, it also knows that game's phrases and cards."""

    def __init__(self, language: str, header: Header | None = None, chores: bool = True) -> None:
        self.language, self.chores = language, chores
        self._game = header.game if header else ""
        self._phrases = {**PHRASES, **self.view.phrases} if header else PHRASES
        self.names = {**printed_names(header.game), **header.names} if header else {}

    @property
    def view(self) -> View:
        return find_view(self._game)

    def knows(self, key: str) -> bool:
        return key in self._phrases

    def part(self, key: str, /, **details: object) -> str:
        template = self._phrases[key][LANGUAGES.index(self.language)]
        return self.vformat(_CHORE.sub(r"\1" if self.chores else "", template), (), details)

    def say(self, key: str, /, **details: object) -> str:
        """A phrase that begins a sentence."""
        text = self.part(key, **details)
        return text[:1].upper() + text[1:] if self.language == "en" else text

    def seat(self, seat: int) -> str:
        return self.part(SEATS[seat])

    def card(self, card: str) -> str:
        name = printable(self.names.get((card, self.language), card))
        return name.lower() if self.language == "en" and card in self.view.common_nouns else name

    def word(self, word: str) -> str:
        """A word of the notation, as a speaker of the language would type it."""
        if self.language == "en":
            return word
        if word in self.view.japanese and (word, self.language) not in self.names:
            return self.view.japanese[word][0]
        return "".join(self.card(word).split())

    def entry(self, entry: Entry) -> str:
        return " ".join(map(self.word, entry))

    def listing(self, items: Iterable[str], conjunction: str = "comma") -> str:
        *others, last = [*items] or [self.part("nothing")]
        return self.part("comma").join(others) + self.part(conjunction) + last if others else last

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "seat":
                return self.seat(value)
            case "card":
                return self.card(value)
            case "a":
                return self._with_article(self.card(value))
            case "unit":
                return self.part("owned", seat=value.seat, card=value.card)
            case "word":
                return self.part(f"word-{value}")
            case "typed":
                return self.part("quoted", text=printable(excerpt(value)))
            case "or" | "and" | "comma":
                return self.listing(value, format_spec)
        if self._game and format_spec in self.view.formats:
            return self.view.formats[format_spec](self, value)
        one, bar, several = format_spec.partition("|")
        return (one if value == 1 else several) if bar else format(value, format_spec)

    def _with_article(self, name: str) -> str:
        if self.language != "en" or name in _UNCOUNTED:
            return name
        return f"an {name}" if name[0] in "aeiou" else f"a {name}"
