"""Looking up a card or a rule, in the words of the rule sheet and the numbers of one game."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.headings import field_key
from gunbai.cardset.references import fill_references
from gunbai.cardset.rules import HouseRule, Rule, Wording
from gunbai.inputs.faults import printable
from gunbai.text.markup import plain_text
from referee.engine.core import RefusalError
from referee.games import find_game
from referee.record.cardlist import load_cards
from referee.record.header import LANGUAGES, Header
from referee.record.notation import folded
from referee.table.lexicon import Lexicon
from referee.table.voice import Voice
from referee.terminal.screen import bold, padded, width, wrapped

_MOST_IN_FULL = 3
_COLUMN = 39


class Topic(NamedTuple):
    key: str  # what finds just this
    title: str
    names: frozenset[str]  # in either language, folded
    text: str  # likewise
    lines: tuple[str, ...]


class Reference:
    def __init__(self, voice: Voice, header: Header, cards: Path | None = None) -> None:
        self.voice, self.game = voice, find_game(header.game)
        self.lexicon = Lexicon(voice, self.game.grammar)
        printed = load_cards(header.game, cards)
        self.book = (
            printed.rulebook if printed.rulebook.rules else load_cards(header.game, None).rulebook
        )
        self.house = header.terms.house(self.game.house_rules)
        self.cards = {
            language: {
                card: {
                    **printed.fields_by_id(language).get(card, {}),
                    **standard.numbers,
                    **header.terms.cards.get(card, {}),
                    "name": voice.names.get((card, language), card),
                }
                for card, standard in self.game.cards.items()
            }
            for language in LANGUAGES
        }

    def answer(self, typed: str) -> Iterator[str]:
        word = " ".join(folded(typed).strip("() ").split())
        if word in ("house", "house rules", "ハウスルール"):
            return self._house_rules()
        return self._look_up(word) if word else self._index()

    def _index(self) -> Iterator[str]:
        """Every rule's id and title, and then the house rules."""
        yield from _in_columns(
            [f"{r.id.partition('.')[2]}: {self._say(r.title)}" for r in self.book.rules.values()]
        )
        yield from self._house_rules()

    def _house_rules(self) -> Iterator[str]:
        yield bold(self.voice.say("house-rules"))
        for name, rule in self.book.house_rules.items():
            if name in self.house:
                others = "".join(f"|{value}" for value in rule.choices if value != self.house[name])
                yield from wrapped(
                    [f"{name}={self.house[name]}{others}:", self._say(rule.text)], "  ", "  "
                )

    def _look_up(self, word: str) -> Iterator[str]:
        """By name; or else by the start of a name, by text, or by a name among the words."""
        topics = [*map(self._card, self.game.cards), *map(self._rule, self.book.rules.values())]
        named = [topic for topic in topics if word in topic.names]
        found = (
            named
            or [topic for topic in topics if any(name.startswith(word) for name in topic.names)]
            or [topic for topic in topics if word in topic.text]
            or [topic for topic in topics if not topic.names.isdisjoint(word.split())]
        )
        if not found:
            names = tuple(sorted(name for topic in topics for name in topic.names))
            raise RefusalError(None, "unknown-topic", word=word, choices=names)
        shown = named or found[:_MOST_IN_FULL]
        cited = {rule.id for rule in self.book.rules.values() if found[0].key in rule.cards}
        related = [t for t in topics if t not in shown and (t in found or t.key in cited)]
        for topic in shown:
            yield bold(topic.title)
            yield from topic.lines
        if related:
            yield from wrapped(
                [self.voice.say("see-also", keys=[t.key for t in related])], hanging="  "
            )

    def _card(self, card: str) -> Topic:
        voice, fields = self.voice, self.cards[self.voice.language][card]
        texts = {
            language: self._fill(cards[card].get("text", ""), language, card)
            for language, cards in self.cards.items()
        }
        names = [cards[card]["name"] for cards in self.cards.values()]
        facts = [
            voice.part(f"fact-{column}", value=fields[column])
            for column in ("strength", "points", "beats", "copies")
            if column in self.game.cards[card].numbers
        ]
        title = printable(
            f"{' / '.join(dict.fromkeys((fields['name'], *names)))}  {voice.listing(facts)}"
        )
        spellings = frozenset((*self.lexicon.spellings(card), *map(folded, names)))
        return Topic(
            card,
            title,
            spellings,
            folded(" ".join(texts.values())),
            _indented(texts[voice.language]),
        )

    def _rule(self, rule: Rule) -> Topic:
        house_rules = [one for one in self.book.house_rules.values() if one.rule == rule.id]
        titles = [folded(self._say(rule.title, language)) for language in LANGUAGES]
        texts = [folded(self._say(rule.text, language)) for language in LANGUAGES]
        verbs = [
            verb
            for verb, forms in self.game.grammar.forms.items()
            if forms[0].rule == rule.id and verb not in self.game.cards and verb != "set"
        ]
        names = (
            *(rule.id, *self.lexicon.spellings(rule.id.partition(".")[2]), *titles),
            *(one.name for one in house_rules),
            *(spelling for verb in verbs for spelling in self.lexicon.spellings(verb)),
        )
        title = f"{self._say(rule.title)}  [{printable(rule.id)}]"
        notes = [self.voice.say("ruling")] if rule.ruling else []
        notes += (line for one in house_rules for line in self._house_rule(one))
        lines = _indented("\n".join((self._say(rule.text), *notes)))
        return Topic(rule.id, title, frozenset(names), " ".join(titles + texts), lines)

    def _house_rule(self, rule: HouseRule) -> Iterator[str]:
        value = self.house.get(rule.name, rule.default)
        yield self.voice.say("house-rule", name=rule.name, value=value, text=self._say(rule.text))
        for choice, wording in rule.choices.items():
            yield f"{'*' if choice == value else '-'} {choice}: {self._say(wording)}"

    def _say(self, wording: Wording, language: str = "") -> str:
        language = language or self.voice.language
        return self._fill(wording.text(language), language)

    def _fill(self, text: str, language: str, card: str = "") -> str:
        cards = self.cards[language]
        own = {field_key(name): value for name, value in self.house.items()} | cards.get(card, {})
        with suppress(ValueError):  # It may refer to a card that this game is without.
            text = fill_references(text, own, cards)
        return printable(plain_text(text))


def _indented(text: str) -> tuple[str, ...]:
    return tuple(line for part in text.splitlines() for line in wrapped([printable(part)], "  "))


def _in_columns(items: list[str]) -> Iterator[str]:
    """Two to a line, where they fit."""
    line = ""
    for item in items:
        if line and (width(line) >= _COLUMN or width(item) > _COLUMN):
            yield line
            line = ""
        line = padded(line, _COLUMN + 1) + item if line else item
    yield line
