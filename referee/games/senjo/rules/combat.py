"""Surrounding, force and scoring."""

from referee.engine.core import Events, RefusalError, Seat, Unit, plus, with_item
from referee.games.senjo.rules.cards import Rules
from referee.games.senjo.rules.events import Attack, Force, Restored, Scored
from referee.games.senjo.rules.grid import BEHIND, NAMES, NEIGHBOURS
from referee.games.senjo.rules.moves import with_square
from referee.games.senjo.rules.state import PIECES, State

# The targets against which a unit counts its `value` in place of its strength.
_BONUS_AGAINST = {"infantry": ("shield",), "assassin": ("general", "cavalry", "daredevil")}


def force_of(rules: Rules, card: str, target: str, supported: bool) -> Force:
    if card == "shield":
        return Force(card, 0, "shield", 0)
    if target == "shield" and card in ("cavalry", "archer"):
        return Force(card, 0, "blocked", 0)
    support = rules.value["archer"] if supported and target != "shield" else 0
    if target in _BONUS_AGAINST.get(card, ()):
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
    if "daredevil" in around.values():
        return True
    if rules.house["surround"] == "opposite":
        return any(2 * square - at in around for at in around)
    return len(around) > 1


def attack_on(state: State, square: int, target: Unit, around: dict[int, str]) -> Attack:
    seat = 1 - target.seat
    behind, archer = BEHIND[seat], PIECES[seat]["archer"]
    forces = [
        force_of(state.rules, card, target.card, at in behind and state.board[behind[at]] == archer)
        for at, card in around.items()
    ]
    return reckon(state.rules, target, NAMES[square], tuple(forces))


def targets(state: State, seat: Seat) -> list[int]:
    """The squares whose units the seat surrounds with enough force."""
    board, found = state.board, []
    threats: dict[int, dict[int, str]] = {}
    for at, unit in enumerate(board):
        if unit and unit.seat == seat:
            for square in NEIGHBOURS[at]:
                if (other := board[square]) and other.seat != seat:
                    threats.setdefault(square, {})[at] = unit.card
    for square, around in threats.items():
        if surrounds(state.rules, square, around) and (target := board[square]):
            attack = attack_on(state, square, target, around)
            if attack.total >= attack.need:
                found.append(square)
    return sorted(found)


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
    restores = unit.card == "strategist" and rules.house["strategist"] in ("both", how)
    if restores and stratagems[unit.seat] != rules.stratagems:
        events.append(Restored(unit.seat))
        stratagems = with_item(stratagems, unit.seat, rules.stratagems)
    return state._replace(
        board=with_square(state.board, square, None),
        piles=with_item(state.piles, scorer, (*state.piles[scorer], unit.card)),
        points=points,
        stratagems=stratagems,
    )
