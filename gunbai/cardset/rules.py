"""A game's rules, house rules and worked examples: printed on its sheet, cited at the table."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from gunbai.inputs.faults import Fault, Place, choices_hint
from gunbai.inputs.nodes import Node, read_document, yes_or_no
from gunbai.phrases import say


class Wording(NamedTuple):
    """One text in each of the game's languages. The language "" stands for all of them."""

    texts: Mapping[str, str]
    places: Mapping[str, Place]

    def text(self, language: str) -> str:
        """The text with its references still in it; `Game.say` fills them."""
        return self.texts.get(language) or next(iter(self.texts.values()), "")


class Rule(NamedTuple):
    id: str
    title: Wording
    text: Wording
    section: str
    ruling: bool  # the editors' reading, not the designer's word
    cards: tuple[str, ...]


class HouseRule(NamedTuple):
    name: str
    default: str
    rule: str
    text: Wording
    choices: Mapping[str, Wording]  # empty where the value is a number


class Example(NamedTuple):
    """A position, the moves made in it and what comes of them, in the game's own notation."""

    id: str
    rule: str
    title: Wording
    text: Wording
    given: Mapping[str, str]
    before: Mapping[str, str]
    moves: tuple[str, ...]
    after: Mapping[str, str]
    outcome: Mapping[str, str]


class Rulebook(NamedTuple):
    rules: Mapping[str, Rule]
    house_rules: Mapping[str, HouseRule]
    examples: Mapping[str, Example]

    def wordings(self) -> list[Wording]:
        titled: list[Rule | Example] = [*self.rules.values(), *self.examples.values()]
        found = [wording for entry in titled for wording in (entry.title, entry.text)]
        for house_rule in self.house_rules.values():
            found += [house_rule.text, *house_rule.choices.values()]
        return found


NO_RULES = Rulebook({}, {}, {})


def read_rulebook(path: Path, languages: tuple[str, ...]) -> tuple[Rulebook, tuple[Fault, ...]]:
    top = read_document(path)
    top.mapping(("format", *Rulebook._fields))
    rules = {
        name: _rule(name, node, languages) for name, node in _by_key(top.get("rules"), "id").items()
    }
    house_rules = {
        name: _house_rule(name, node, languages, rules)
        for name, node in _by_key(top.get("house_rules"), "name").items()
    }
    examples = {
        name: _example(name, node, languages, rules)
        for name, node in _by_key(top.get("examples"), "id").items()
    }
    return Rulebook(rules, house_rules, examples), tuple(top.faults)


def read_wording(node: Node, languages: tuple[str, ...]) -> Wording:
    """Either one text, or one for each language."""
    nodes = {"": node} if node.given else {}
    if isinstance(node.value, dict):
        nodes = dict(node.mapping())
        for language in languages:
            node.need(language)
    return Wording(
        {language: text.text().strip() for language, text in nodes.items()},
        {language: text.place for language, text in nodes.items()},
    )


def _by_key(entries: Node, key: str) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for entry in entries.items():
        name = entry.need(key).text()
        if name in found:
            first = found[name].place.line
            entry.get(key).complain(
                say('"{name}" is already used on line {line}. Rename one.', name=name, line=first)
            )
        found[name] = entry
    return found


def _rule(name: str, node: Node, languages: tuple[str, ...]) -> Rule:
    node.mapping(Rule._fields)
    return Rule(
        id=name,
        title=read_wording(node.get("title"), languages),
        text=read_wording(node.need("text"), languages),
        section=node.get("section").text(),
        ruling=node.get("ruling").parsed(yes_or_no, False),
        cards=node.get("cards").texts(),
    )


def _house_rule(
    name: str, node: Node, languages: tuple[str, ...], rules: Mapping[str, Rule]
) -> HouseRule:
    node.mapping(HouseRule._fields)
    default, choices = node.need("default").text(), node.get("choices").mapping()
    if choices and default not in choices:
        hint = choices_hint(default, choices)
        node.get("default").complain(say("this is not a choice. {hint}", hint=hint))
    return HouseRule(
        name=name,
        default=default,
        rule=_cited(node.get("rule"), rules),
        text=read_wording(node.need("text"), languages),
        choices={value: read_wording(text, languages) for value, text in choices.items()},
    )


def _example(
    name: str, node: Node, languages: tuple[str, ...], rules: Mapping[str, Rule]
) -> Example:
    node.mapping(Example._fields)
    return Example(
        id=name,
        rule=_cited(node.get("rule"), rules),
        title=read_wording(node.get("title"), languages),
        text=read_wording(node.need("text"), languages),
        given=node.get("given").text_mapping(),
        before=node.get("before").text_mapping(),
        moves=node.get("moves").texts(),
        after=node.get("after").text_mapping(),
        outcome=node.get("outcome").text_mapping(),
    )


def _cited(node: Node, rules: Mapping[str, Rule]) -> str:
    rule = node.text()
    if rule and rule not in rules:
        hint = choices_hint(rule, rules)
        node.complain(say('no rule has the id "{rule}". {hint}', rule=rule, hint=hint))
    return rule
