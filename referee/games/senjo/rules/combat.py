"""Surrounding, force and scoring."""

from referee.engine.core import Events, RefusalError, Seat, Unit, plus, with_item
from referee.games.senjo.rules.cards import Rules
from referee.games.senjo.rules.events import Attack, Force, Restored, Scored
from referee.games.senjo.rules.grid import BEHIND, NAMES, NEIGHBOURS
from referee.games.senjo.rules.moves import with_square
from referee.games.senjo.rules.state import State

# The targets against which a unit counts its `value` in place of its strength.
_BONUS_AGAINST = {"infantry": ("shield",), "assassin": ("general", "cavalry", "daredevil")}


def force_of(rules: Rules, card: str, target: str, behind: str) -> Force:
    """What a unit adds against a target. `behind` is the friend that stands behind it, or ""."""
    role, target_role = rules.role[card], rules.role[target]
    if role == "shield":
        return Force(card, 0, "shield", 0)
    if target_role == "shield" and role in ("cavalry", "archer"):
        return Force(card, 0, "blocked", 0)
    supported = behind and rules.role[behind] == "archer" and target_role != "shield"
    support = rules.value[behind] if supported else 0
    if target_role in _BONUS_AGAINST.get(role, ()):
        return Force(card, rules.value[card], "bonus", support)
    return Force(card, rules.strength[card], "strength", support)


def reckon(rules: Rules, target: Unit, square: str, forces: tuple[Force, ...]) -> Attack:
    total = sum([part.force + part.support for part in forces])
    return Attack(target, square, forces, total, 2 * rules.strength[target.card])


def attackers(state: State, square: int) -> dict[int, str]:
    """The active player's units next to a square."""
    board, us = state.board, state.active
    return {at: unit.card for at in NEIGHBOURS[square] if (unit := board[at]) and unit.seat == us}


def surrounds(rules: Rules, square: int, around: dict[int, str]) -> bool:
    if rules.house["surround"] == "opposite":
        enclosed = any(2 * square - at in around for at in around)
    else:
        enclosed = len(around) > 1
    return enclosed or any(rules.role[card] == "daredevil" for card in around.values())


def attack_on(state: State, square: int, target: Unit, around: dict[int, str]) -> Attack:
    seat, forces = 1 - target.seat, []
    for at, card in around.items():
        rear = state.board[BEHIND[seat][at]] if at in BEHIND[seat] else None
        behind = rear.card if rear and rear.seat == seat else ""
        forces.append(force_of(state.rules, card, target.card, behind))
    return reckon(state.rules, target, NAMES[square], tuple(forces))


def targets(state: State, seat: Seat) -> list[int]:
    """The squares whose units the seat surrounds with enough force."""
    board, rules, found = state.board, state.rules, []
    for square, target in enumerate(board):
        if not target or target.seat == seat:
            continue
        around, most = {}, 0
        for at in NEIGHBOURS[square]:
            if (unit := board[at]) and unit.seat == seat:
                around[at] = unit.card
                most += rules.most_force[unit.card]
        # The sum of `most_force` rules out nearly all squares, and is much quicker to reckon.
        if around and most >= 2 * rules.strength[target.card] and surrounds(rules, square, around):
            attack = attack_on(state, square, target, around)
            if attack.total >= attack.need:
                found.append(square)
    return found


def require_success(attack: Attack, surrounded: bool) -> None:
    if not surrounded and len(attack.forces) > 1:
        raise RefusalError("senjo.opposite", "not-opposite", card=attack.target.card)
    if not surrounded:
        count = len(attack.forces)
        raise RefusalError("senjo.surround", "not-surrounded", card=attack.target.card, count=count)
    if attack.total < attack.need:
        raise RefusalError("senjo.force", "too-weak", attack=attack)


def score(state: State, square: int, unit: Unit, how: str, events: Events) -> State:
    """Move a unit that was "destroyed" or "sacrificed" to its enemy's score pile."""
    rules, scorer = state.rules, 1 - unit.seat
    points = plus(state.points, scorer, rules.worth(unit.card))
    events.append(Scored(unit, NAMES[square], rules.worth(unit.card), points[scorer]))
    stratagems = state.stratagems
    restores = rules.role[unit.card] == "strategist" and rules.house["strategist"] in ("both", how)
    if restores and stratagems[unit.seat] != rules.stratagems:
        events.append(Restored(unit.seat))
        stratagems = with_item(stratagems, unit.seat, rules.stratagems)
    return state._replace(
        board=with_square(state.board, square, None),
        piles=with_item(state.piles, scorer, (*state.piles[scorer], unit.card)),
        points=points,
        stratagems=stratagems,
    )
