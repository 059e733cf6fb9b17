"""Where the bots put their units in Senjo's set-up. docs/balance.md says how well it does."""

from collections.abc import Callable

from referee.engine.dealer import Cards
from referee.games.senjo.rules.cards import Rules
from referee.games.senjo.rules.state import HAND_SIZE

Fitness = Callable[[str, int], int]  # of a unit's role and strength


def _in_the_centre(role: str, strength: int) -> int:
    """The fighting begins here, so the unit must both hit and hold."""
    return 2 * strength + {"daredevil": 3, "assassin": 3, "shield": -3, "cavalry": -1}.get(role, 0)


def _in_support(role: str, strength: int) -> int:
    return {"archer": 20, "medic": 10}.get(role, 0) - strength


def _in_reserve(role: str, strength: int) -> int:
    """Cavalry can use its ability only from the hand."""
    return strength + 10 * (role == "cavalry")


def _on_a_wing(role: str, strength: int) -> int:
    return 10 * (role == "strategist") + strength - 10 * (role in ("archer", "medic"))


# The places, in the order in which they pick. Squares count from a1 to d2, and None is the hand.
_PLACES: tuple[tuple[int | None, Fitness], ...] = (
    (5, _in_the_centre),
    (6, _in_the_centre),
    (1, _in_support),
    (2, _in_support),
    *[(None, _in_reserve)] * HAND_SIZE,
    (4, _on_a_wing),
    (7, _on_a_wing),
    (0, _in_support),
    (3, _in_support),
)


def unit_for(rules: Rules, hand: Cards, square: int) -> str:
    """The unit for this square, where the squares before it have been filled."""
    left, plan = list(hand), {}
    for place, fitness in _PLACES:
        if place is None or place >= square:
            ratings = [fitness(rules.role[card], rules.strength[card]) for card in left]
            plan[place] = left.pop(ratings.index(max(ratings)))
    return plan[square]
