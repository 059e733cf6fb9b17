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
GENERALS = of_kind(CARDS, "general")

HOUSE_RULES = {
    "margin": HouseRule("hoisen.margin", "6"),
    "archer": HouseRule("hoisen.archer", "always", ("always", "attacking")),
    "fierce": HouseRule("hoisen.fierce", "after-draw", ("after-draw", "each-battle")),
    "formation": HouseRule("hoisen.formation", "four", ("four", "any")),
    "raid": HouseRule("hoisen.raid", "open", ("open", "blind")),
}


class Rules(NamedTuple):
    copies: Mapping[str, int]
    points: Mapping[str, int]
    beats: Mapping[str, str]
    value: Mapping[str, int]
    draw: Mapping[str, int]
    house: Mapping[str, str]
    margin: int
    totals: tuple[int, int]  # how many units and actions there are


def rules_of(terms: Terms) -> Rules:
    copies, house = terms.numbers(CARDS, "copies"), terms.house(HOUSE_RULES)
    return Rules(
        copies=copies,
        points=terms.numbers(CARDS, "points"),
        beats=terms.column(CARDS, "beats"),
        value=terms.numbers(CARDS, "value"),
        draw=terms.numbers(CARDS, "draw"),
        house=house,
        margin=int(house["margin"]),
        totals=(sum(copies[unit] for unit in UNITS), sum(copies[name] for name in ACTIONS)),
    )
