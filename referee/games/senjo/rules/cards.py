"""Senjo's cards and house rules, and the numbers in force in one game."""

from collections.abc import Mapping
from typing import NamedTuple

from referee.engine.terms import HouseRule, Terms, card, of_kind

CARDS = {
    "general": card("unit", copies=1, strength=5, value=7),
    "shield": card("unit", copies=3, strength=4),
    "cavalry": card("unit", copies=3, strength=4),
    "daredevil": card("unit", copies=3, strength=4),
    "infantry": card("unit", copies=3, strength=3, value=5),
    "assassin": card("unit", copies=3, strength=3, value=4),
    "archer": card("unit", copies=3, strength=2, value=1),
    "medic": card("unit", copies=3, strength=2),
    "strategist": card("unit", copies=3, strength=1),
    "provisions": card("unit", copies=3, strength=1, value=1),
    "weave": card("stratagem", copies=1),
    "ambush": card("stratagem", copies=1),
    "ram": card("stratagem", copies=1),
    "wheel": card("stratagem", copies=1, value=2),
}
UNITS = of_kind(CARDS, "unit")
PLAIN_UNIT = card("unit", copies=1, strength=1)
# The targets against which a unit counts its `value` in place of its strength.
_BONUS_AGAINST = {"infantry": ("shield",), "assassin": ("general", "cavalry", "daredevil")}

HOUSE_RULES = {
    "surround": HouseRule("senjo.opposite", "any", ("any", "opposite")),
    "shield-stops-cavalry": HouseRule("senjo.shield-stops-cavalry", "yes", ("yes", "no")),
    "strategist": HouseRule("senjo.strategist", "both", ("both", "destroyed", "sacrificed")),
    "ram": HouseRule("senjo.ram", "push", ("push", "empty-only")),
    "target": HouseRule("senjo.win-order", "20"),
}


class Blow(NamedTuple):
    """What a unit adds to an attack on some target, before any support."""

    force: int
    why: str
    takes_support: bool


class Rules(NamedTuple):
    """The cards of one game, a designer's new ones among them, and its house rules."""

    units: tuple[str, ...]
    riders: tuple[str, ...]  # the units that may enter from the side
    role: Mapping[str, str]  # the standard card whose abilities a card has
    copies: Mapping[str, int]  # in one army
    strength: Mapping[str, int]
    value: Mapping[str, int]
    against: Mapping[str, Mapping[str, Blow]]  # by the target, and then by the attacking unit
    support: Mapping[str, int]  # what a unit gives to the friend in front of it
    house: Mapping[str, str]
    target: int
    army: int  # how many units each side has
    stratagems: tuple[str, ...]  # one army's, sorted

    def worth(self, unit: str) -> int:
        """The points for scoring a unit."""
        return self.value[unit] if self.role[unit] == "general" else self.strength[unit]


def rules_of(terms: Terms) -> Rules:
    copies, house = terms.numbers(CARDS, "copies"), terms.house(HOUSE_RULES)
    cards, role = terms.all_cards(CARDS), terms.roles(CARDS)
    units, stratagems = of_kind(cards, "unit"), sorted(of_kind(cards, "stratagem"))
    strength, value = terms.numbers(CARDS, "strength"), terms.numbers(CARDS, "value")

    def blow(unit: str, target: str) -> Blow:
        if role[unit] == "shield":
            return Blow(0, "shield", takes_support=False)
        if role[target] == "shield" and role[unit] in ("cavalry", "archer"):
            return Blow(0, "blocked", takes_support=False)
        if role[target] in _BONUS_AGAINST.get(role[unit], ()):
            return Blow(value[unit], "bonus", takes_support=role[target] != "shield")
        return Blow(strength[unit], "strength", takes_support=role[target] != "shield")

    return Rules(
        units=units,
        riders=tuple(unit for unit in units if role[unit] == "cavalry"),
        role=role,
        copies=copies,
        strength=strength,
        value=value,
        against={target: {unit: blow(unit, target) for unit in units} for target in units},
        support={unit: value[unit] if role[unit] == "archer" else 0 for unit in units},
        house=house,
        target=int(house["target"]),
        army=sum(copies[unit] for unit in units),
        stratagems=tuple(name for name in stratagems for _ in range(copies[name])),
    )
