"""Hoisen's cards and house rules, and the numbers in force in one game."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.engine.terms import HouseRule, Terms, card, of_kind

CARDS = {
    "infantry": card("unit", copies=4, points=2, beats="archer"),
    "cavalry": card("unit", copies=5, points=1, beats="infantry"),
    "archer": card("unit", copies=6, points=1, beats="cavalry", value=1),
    "scout": card("action", copies=1, draw=1),
    "attack": card("action", copies=3),
    "charge": card("action", copies=2),
    "showdown": card("action", copies=1),
    "supply": card("action", copies=2, draw=2),
    "muster": card("action", copies=2, value=2, draw=1),
    "formation": card("action", copies=2, value=4),
    "raid": card("action", copies=1),
    "messenger": card("action", copies=1, value=2),
    "stratagem": card("action", copies=1, value=2),
    "counter": card("action", copies=1, draw=1),
    "fierce": card("general", copies=1, value=4),
    "wise": card("general", copies=1, value=6),
    "chancellor": card("general", copies=1, draw=1),
    "veteran": card("general", copies=1),
}
UNITS = of_kind(CARDS, "unit")
ACTIONS = of_kind(CARDS, "action")
PLAIN_UNIT = card("unit", copies=1, points=1, beats="")

HOUSE_RULES = {
    "margin": HouseRule("hoisen.margin", "6"),
    "archer": HouseRule("hoisen.archer", "always", ("always", "attacking")),
    "fierce": HouseRule("hoisen.fierce", "after-draw", ("after-draw", "each-battle")),
    "formation": HouseRule("hoisen.formation", "four", ("four", "any")),
    "raid": HouseRule("hoisen.raid", "open", ("open", "blind")),
}


class Rules(NamedTuple):
    """The cards of one game, a designer's new ones among them, and its house rules."""

    units: tuple[str, ...]
    actions: tuple[str, ...]
    generals: tuple[str, ...]
    counters: tuple[str, ...]  # the actions that cancel another
    role: Mapping[str, str]  # the standard card whose abilities a card has
    back: Mapping[str, str]  # "unit" or "action", for the cards that can be in a hand
    copies: Mapping[str, int]
    unit_copies: tuple[tuple[str, int], ...]  # the same for units, as a cache's key
    points: Mapping[str, int]
    beats: Mapping[str, str]
    value: Mapping[str, int]
    draw: Mapping[str, int]
    house: Mapping[str, str]
    margin: int
    totals: tuple[int, int]  # how many units and actions there are


def rules_of(terms: Terms) -> Rules:
    copies, house = terms.numbers(CARDS, "copies"), terms.house(HOUSE_RULES)
    cards, role = terms.all_cards(CARDS), terms.roles(CARDS)
    units, actions = of_kind(cards, "unit"), of_kind(cards, "action")
    return Rules(
        units=units,
        actions=actions,
        generals=of_kind(cards, "general"),
        counters=tuple(name for name in actions if role[name] == "counter"),
        role=role,
        back={name: cards[name].kind for name in units + actions},
        copies=copies,
        unit_copies=tuple((unit, copies[unit]) for unit in units),
        points=terms.numbers(CARDS, "points"),
        beats=terms.column(CARDS, "beats"),
        value=terms.numbers(CARDS, "value"),
        draw=terms.numbers(CARDS, "draw"),
        house=house,
        margin=int(house["margin"]),
        totals=(sum(copies[unit] for unit in units), sum(copies[name] for name in actions)),
    )
