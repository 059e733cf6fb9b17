"""Phrases, filled in for one language and one game.

The top of referee/phrases/en.toml describes the phrase files and the formats of their fields.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from gunbai.inputs.faults import excerpt, printable
from gunbai.phrases import PhraseFormatter
from referee.engine.core import Game
from referee.engine.grammar import Entry


class Phrases(NamedTuple):
    """The sections of one or more phrase files."""

    language: Mapping[str, Any] = {}
    say: Mapping[str, str] = {}
    words: Mapping[str, Sequence[str]] = {}
    commands: Mapping[str, Sequence[str]] = {}
    examples: Mapping[str, str] = {}
    search: Mapping[str, Sequence[str]] = {}

    def updated(self, other: "Phrases") -> "Phrases":
        return Phrases(*({**ours, **theirs} for ours, theirs in zip(self, other, strict=True)))


def merged_phrases(files: Sequence[Mapping[str, Any]], dealt: bool) -> Phrases:
    """Later files override earlier ones. With `dealt`, their [dealt] sections override both."""
    phrases = Phrases()
    for file in files:
        say = {key: text for part in file.get("say", {}).values() for key, text in part.items()}
        phrases = phrases.updated(_sections({**file, "say": say}))
    for file in files if dealt else ():
        own = _sections(file.get("dealt", {}))
        retold = {example.split()[0] for example in own.examples}
        kept = {key: text for key, text in phrases.examples.items() if key.split()[0] not in retold}
        phrases = phrases._replace(examples=kept).updated(own)
    return phrases


def _sections(file: Mapping[str, Any]) -> Phrases:
    return Phrases(*(file.get(name, {}) for name in Phrases._fields))


Format = Callable[["Voice", Any], str]


class Voice(PhraseFormatter):
    """Says phrases by their keys. `cards` and `seats` are the names to call them by."""

    def __init__(
        self,
        language: str,
        phrases: Phrases,
        cards: Mapping[str, str] = {},
        seats: Sequence[str] = (),
        formats: Mapping[str, Format] = {},
    ) -> None:
        self.language, self.phrases = language, phrases
        self.cards, self.seats, self._formats = cards, seats, formats

    def knows(self, key: str) -> bool:
        return key in self.phrases.say

    def part(self, key: str, /, **details: object) -> str:
        """A phrase that stands inside a sentence."""
        return self.vformat(self.phrases.say[key], (), details)

    def say(self, key: str, /, **details: object) -> str:
        """A phrase that begins a sentence. A player's name stays as it was typed."""
        text = self.part(key, **details)
        if not self.phrases.language["capitals"] or text.startswith(tuple(self.seats)):
            return text
        return text[:1].upper() + text[1:]

    def seat(self, seat: int) -> str:
        return self.seats[seat]

    def card(self, card: str) -> str:
        return self.cards.get(card, card)

    def word(self, word: str) -> str:
        """A word of the notation, as a speaker of the language would type it."""
        if word in self.cards:
            return word if self.phrases.language["types-ids"] else "".join(self.card(word).split())
        return self.phrases.words.get(word, (word,))[0]

    def entry(self, entry: Entry) -> str:
        return " ".join(map(self.word, entry))

    def command(self, name: str) -> str:
        return self.phrases.commands.get(name, (name,))[0]

    def listing(self, items: Iterable[str], conjunction: str = "comma") -> str:
        *others, last = [*items] or [self.part("nothing")]
        return self.part("comma").join(others) + self.part(conjunction) + last if others else last

    def counted(self, names: Iterable[str]) -> str:
        """A list in which a name that recurs stands once, with its count."""
        counts = Counter(names).items()
        return self.listing(
            self.part("several", name=n, count=c) if c > 1 else n for n, c in counts
        )

    def format_field(self, value: Any, format_spec: str) -> str:
        if found := self._formats.get(format_spec) or _FORMATS.get(format_spec):
            return found(self, value)
        return super().format_field(value, format_spec)


def _with_article(voice: Voice, card: str) -> str:
    name, language = voice.card(card), voice.phrases.language
    if name in language["uncounted"]:
        return name
    return voice.part("an" if name[0].lower() in language["vowels"] else "a", name=name)


def _usage(voice: Voice, usage: str) -> str:
    """An entry, or the form of one, such as "wheel SQUARE cw|ccw"."""
    return " ".join("|".join(map(voice.word, slot.split("|"))) for slot in usage.split())


_FORMATS: dict[str, Format] = {
    "seat": Voice.seat,
    "card": Voice.card,
    "a": _with_article,
    "unit": lambda voice, unit: voice.part("owned", seat=unit.seat, card=unit.card),
    "word": lambda voice, word: voice.part(f"word-{word}") if voice.knows(f"word-{word}") else word,
    "typed": lambda voice, text: voice.part("quoted", text=printable(excerpt(text))),
    "entry": lambda voice, words: _usage(
        voice, words if isinstance(words, str) else " ".join(words)
    ),
    "or": lambda voice, items: voice.listing(items, "or"),
    "and": lambda voice, items: voice.listing(items, "and"),
    "comma": Voice.listing,
    "any-entry": lambda voice, usages: voice.listing((_usage(voice, u) for u in usages), "or"),
    "entries": lambda voice, usages: voice.listing(_usage(voice, usage) for usage in usages),
}


def game_title(voice: Voice, game: Game[Any]) -> str:
    """A bundled game's is in its phrases, and a designer's in their game.yaml."""
    if not game.folder:
        return voice.part("game")
    return printable(game.titles.get(voice.language) or next(iter(game.titles.values())))
