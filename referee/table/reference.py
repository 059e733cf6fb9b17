"""Looking up a card or a rule, in the words of the rule sheet and the numbers of one game."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gunbai.cardset.headings import field_key
from gunbai.cardset.references import fill_references
from gunbai.cardset.rules import HouseRule, Rule, Wording
from gunbai.inputs.faults import printable
from gunbai.text.markup import plain_text
from referee.engine.core import RefusalError
from referee.engine.voice import Voice
from referee.own.folder import cards_by_id
from referee.record.cardlist import load_cards
from referee.record.header import Header
from referee.record.notation import folded
from referee.table.lexicon import Lexicon, spelled
from referee.table.reply import Block
from referee.table.search import Indexed, search
from referee.table.voices import EMBLEM, LANGUAGES, card_names

_MOST_IN_FULL = 3


class Topic(NamedTuple):
    key: str  # a card's id or a rule's
    title: str
    paragraphs: tuple[str, ...]
    kind: str  # "card" or "rule"
    ruling: bool = False


class HouseRuleText(NamedTuple):
    name: str
    text: str
    value: str
    choices: tuple[tuple[str, str], ...]  # each value and its meaning; none where it is a number


class Reference:
    """With `ids`, answers also give each rule's id and each card's name in other languages."""

    def __init__(
        self, voice: Voice, header: Header, cards: Path | None = None, ids: bool = True
    ) -> None:
        self.voice, self.game, self.ids = voice, header.rules(), ids
        self.lexicon, names = Lexicon(header), card_names(header)
        printed = load_cards(header.game, header.folder or cards)
        self.book = printed.rulebook
        if not (self.book.rules or header.folder):
            self.book = load_cards(header.game, None).rulebook
        self.house = header.terms.house(self.game.house_rules)
        self.cards: dict[str, dict[str, dict[str, str]]] = {}  # the cells of each, by language
        own = cards_by_id(printed) if header.folder else {}  # They need no column of ids.
        for language in LANGUAGES:
            rows = dict(printed.fields_by_id(language))
            rows |= {card: printed.typed_fields(row, language) for card, (row, _) in own.items()}
            self.cards[language] = {
                card: {
                    **(rows.get(card) or rows.get(known.like, {})),
                    **known.numbers,
                    **header.terms.cards.get(card, {}),
                    "name": names.get((card, language), voice.card(card)),
                }
                for card, known in self.game.cards.items()
            }

    def topics(self) -> list[Topic]:
        return [*map(self._card, self.game.cards), *map(self._rule, self.book.rules.values())]

    def topic(self, key: str) -> Topic:
        if key in self.game.cards:
            return self._card(key)
        if key in self.book.rules:
            return self._rule(self.book.rules[key])
        raise RefusalError(None, "unknown-topic", word=key)

    def search(self, typed: str) -> list[Topic]:
        """What the words may be about, the likeliest first."""
        return [self.topic(key) for key in search(self._index, self.lexicon, typed).keys]

    def house_rules(self) -> list[HouseRuleText]:
        texts = []
        for name, known in self.game.house_rules.items():
            rule = self.book.house_rules.get(name)
            meanings = (
                {value: self._say(text) for value, text in rule.choices.items()} if rule else {}
            )
            choices = tuple((value, meanings.get(value, value)) for value in known.choices)
            text = self._say(rule.text) if rule else name
            texts.append(HouseRuleText(name, text, self.house[name], choices))
        return texts

    def answer(self, typed: str) -> list[Block]:
        """What `rule` says."""
        if self.lexicon.is_exact(typed, "house"):
            return [self._house_block()]
        if not typed.strip():
            listed = self.book.rules or self.game.cards
            return [Block(items=tuple(map(self._in_index, listed))), self._house_block()]
        keys, by_name = search(self._index, self.lexicon, typed)
        if not keys:
            names = tuple(sorted(name for one in self._index for name in one.names))
            raise RefusalError(None, "unknown-topic", word=typed.strip(), choices=names)
        shown = keys if by_name else keys[:_MOST_IN_FULL]
        first = self.game.role(keys[0])
        cited = [rule.id for rule in self.book.rules.values() if first in rule.cards]
        related = [self._cited(key) for key in dict.fromkeys((*keys, *cited)) if key not in shown]
        see_also = [Block("", (self.voice.say("see-also", keys=related),))] if related else []
        return [*(self._block(self.topic(key)) for key in shown), *see_also]

    def _cited(self, key: str) -> str:
        return key if self.ids else self.topic(key).title

    def _in_index(self, key: str) -> str:
        title = self.topic(key).title
        return f"{printable(key.rpartition('.')[2])}: {title}" if self.ids else title

    def _block(self, topic: Topic) -> Block:
        if not self.ids:
            return Block(topic.title, topic.paragraphs)
        if topic.kind == "rule":
            return Block(f"{topic.title}  [{printable(topic.key)}]", topic.paragraphs)
        names = (printable(cards[topic.key]["name"]) for cards in self.cards.values())
        return Block(" / ".join(dict.fromkeys((topic.title, *names))), topic.paragraphs)

    def _house_block(self) -> Block:
        word, rows = self.voice.word, []
        for name, text, value, choices in self.house_rules():
            values = dict.fromkeys((value, *(choice for choice, _ in choices)))
            rows.append((f"{word(name)}={'|'.join(map(word, values))}", text))
        return Block(self.voice.say("house-rules"), rows=tuple(rows)) if rows else Block()

    def _card(self, card: str) -> Topic:
        voice, known = self.voice, self.game.cards[card]
        cells = self.cards[voice.language][card]
        facts = [
            voice.part(f"fact-{column}", value=cells[column])
            if voice.knows(f"fact-{column}")
            else voice.part("fact", column=column, value=cells[column])
            for column in sorted(known.numbers, key="copies".__eq__)
            if cells[column] and column != EMBLEM
            if self.game.folder or voice.knows(f"fact-{column}")
        ]
        like = [voice.say("plays-like", card=known.like)] if known.like else []
        text = self._card_text(card, voice.language).splitlines()
        paragraphs = (voice.say("facts", facts=facts) if facts else "", *like, *text)
        return Topic(card, printable(cells["name"]), _printable(paragraphs), "card")

    def _card_text(self, card: str, language: str) -> str:
        return self._fill(self.cards[language][card].get("text", ""), language, card)

    def _rule(self, rule: Rule) -> Topic:
        notes = [self.voice.say("ruling")] if rule.ruling else []
        notes += (line for one in self._house_rules_of(rule) for line in self._house_rule(one))
        paragraphs = _printable((*self._say(rule.text).splitlines(), *notes))
        return Topic(rule.id, printable(self._say(rule.title)), paragraphs, "rule", rule.ruling)

    def _house_rules_of(self, rule: Rule) -> list[HouseRule]:
        return [one for one in self.book.house_rules.values() if one.rule == rule.id]

    def _house_rule(self, rule: HouseRule) -> Iterator[str]:
        value = self.house.get(rule.name, rule.default)
        yield self.voice.say("house-rule", name=rule.name, value=value, text=self._say(rule.text))
        for choice, wording in rule.choices.items():
            mark = "*" if choice == value else "-"
            yield f"{mark} {self.voice.word(choice)}: {self._say(wording)}"

    @cached_property
    def _index(self) -> list[Indexed]:
        return [
            *map(self._card_index, self.game.cards),
            *map(self._rule_index, self.book.rules.values()),
        ]

    def _card_index(self, card: str) -> Indexed:
        texts = (self._card_text(card, language) for language in LANGUAGES)
        return Indexed(
            card, frozenset(self.lexicon.spellings(card)), (), "", folded(" ".join(texts))
        )

    def _rule_index(self, rule: Rule) -> Indexed:
        short = rule.id.rpartition(".")[2]
        titles = [self._say(rule.title, language) for language in LANGUAGES]
        texts = [self._say(rule.text, language) for language in LANGUAGES]
        verbs = [
            verb
            for verb, forms in self.game.grammar.forms.items()
            if forms[0].rule == rule.id and verb not in self.game.cards and verb != "set"
        ]
        words = (short, *verbs, *(one.name for one in self._house_rules_of(rule)))
        names = (rule.id, *titles, *(one for word in words for one in self.lexicon.spellings(word)))
        keywords = (word for file in self.lexicon.phrases for word in file.search.get(short, ()))
        return Indexed(
            rule.id,
            frozenset(map(spelled, names)),
            tuple(map(spelled, keywords)),
            folded(" ".join(titles)),
            folded(" ".join(texts)),
        )

    def _say(self, wording: Wording, language: str = "") -> str:
        language = language or self.voice.language
        return self._fill(wording.text(language), language)

    def _fill(self, text: str, language: str, card: str = "") -> str:
        cards = self.cards[language]
        own = {field_key(name): value for name, value in self.house.items()} | cards.get(card, {})
        with suppress(ValueError):  # It may refer to a card that this game is without.
            text = fill_references(text, own, cards)
        return plain_text(text)


def _printable(paragraphs: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(printable(paragraph) for paragraph in paragraphs if paragraph)
