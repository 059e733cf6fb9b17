"""What a template, a figure or a mat may know of a game: plain data, in one language."""

from typing import Any

from gunbai.cardset.game import Game
from gunbai.cardset.rules import Example, HouseRule, Rule

Data = dict[str, Any]


def game_data(game: Game, language: str) -> Data:
    book = game.rulebook
    cards = _cards(game, language)
    rules = [_rule(game, rule, language) for rule in book.rules.values()]
    house_rules = [_house_rule(game, rule, language) for rule in book.house_rules.values()]
    examples = [_example(game, example, language) for example in book.examples.values()]
    sets = {(card.set.file, card.set.line): card.set for card in game.rows if card.set}
    return {
        "title": game.say(game.title, language),
        "language": language,
        "total": game.total,
        "cards": [card for card in cards if card["quantity"]],
        "components": _by_component(game, cards),
        "card": {card["id"]: card for card in reversed(cards) if card.get("id")},
        "sets": [game.fields(row, language) for row in sets.values()],
        "rules": rules,
        "rule": {rule["id"]: rule for rule in rules},
        "house_rules": house_rules,
        "house_rule": {rule["name"]: rule for rule in house_rules},
        "examples": examples,
        "example": {example["id"]: example for example in examples},
    }


def _cards(game: Game, language: str) -> list[Data]:
    """Every row. A column that only some of the game's lists have is empty in the others."""
    fields = [game.fields(card, language) for card in game.rows]
    blank = {key: "" for card in fields for key in card}
    return [
        {**blank, **own, "quantity": card.quantity, "row_index": index}
        for index, (card, own) in enumerate(zip(game.rows, fields, strict=True))
    ]


def _by_component(game: Game, cards: list[Data]) -> dict[str, list[Data]]:
    owners = [component.name for component in game.components for _ in component.rows]
    printed: dict[str, list[Data]] = {component.name: [] for component in game.components}
    for owner, card in zip(owners, cards, strict=True):
        if card["quantity"]:
            printed[owner].append(card)
    return printed


def _rule(game: Game, rule: Rule, language: str) -> Data:
    return rule._asdict() | {
        "title": game.say(rule.title, language),
        "text": game.say(rule.text, language),
    }


def _house_rule(game: Game, rule: HouseRule, language: str) -> Data:
    choices = [
        {"value": value, "text": game.say(text, language)} for value, text in rule.choices.items()
    ]
    return rule._asdict() | {"text": game.say(rule.text, language), "choices": choices}


def _example(game: Game, example: Example, language: str) -> Data:
    return example._asdict() | {
        "title": game.say(example.title, language),
        "text": game.say(example.text, language),
    }
