"""Surrounding, force and scoring."""

from referee.engine.core import Events, RefusalError, Seat, Unit, plus, with_item
from referee.games.senjo.rules.cards import Rules
from referee.games.senjo.rules.events import Attack, Force, Restored, Scored
from referee.games.senjo.rules.grid import BEHIND, NAMES, NEIGHBOURS
from referee.games.senjo.rules.moves import with_square
from referee.games.senjo.rules.state import State


def force_of(rules: Rules, card: str, target: str, behind: str) -> Force:
    """What a unit adds against a target. `behind` is the friend that stands behind it, or ""."""
    force, why, takes_support = rules.against[target][card]
    return Force(card, force, why, rules.support[behind] if behind and takes_support else 0)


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
    return enclosed or "daredevil" in map(rules.role.get, around.values())


def attack_on(state: State, square: int, target: Unit, around: dict[int, str]) -> Attack:
    seat, forces = 1 - target.seat, []
    for at, card in around.items():
        rear = state.board[BEHIND[seat][at]] if at in BEHIND[seat] else None
        behind = rear.card if rear and rear.seat == seat else ""
        forces.append(force_of(state.rules, card, target.card, behind))
    return reckon(state.rules, target, NAMES[square], tuple(forces))


def targets(state: State, seat: Seat) -> list[int]:
    """The squares whose units the seat surrounds with enough force.

    Bots ask this very often, so it adds up what `attack_on` would without making its account.
    """
    rules, behind, found = state.rules, BEHIND[seat], []
    ours = {at: unit.card for at, unit in enumerate(state.board) if unit and unit.seat == seat}
    for square, target in enumerate(state.board):
        if target is None or square in ours:
            continue
        against, around, total = rules.against[target.card], {}, 0
        for at in NEIGHBOURS[square]:
            if at in ours:
                card = around[at] = ours[at]
                force, _, takes_support = against[card]
                total += force
                if takes_support and behind.get(at) in ours:
                    total += rules.support[ours[behind[at]]]
        if around and total >= 2 * rules.strength[target.card] and surrounds(rules, square, around):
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
