"""Attacks that have not happened: those that are open now, and one with no game around it."""

from collections.abc import Sequence

from referee.engine.core import NORTH, RefusalError, Unit
from referee.engine.presenter import Fight, Verdict, require_copies
from referee.engine.voice import Voice
from referee.games.senjo.rules import combat
from referee.games.senjo.rules.cards import Rules
from referee.games.senjo.rules.grid import INDEX
from referee.games.senjo.rules.state import State
from referee.games.senjo.table.narration import reckoning

# The target stands mid-field, and its first two attackers on opposite sides of it.
_TARGET = "b3"
_SIDES = ("a3", "c3", "b2", "b4")


def judge(voice: Voice, rules: Rules, asked: Fight) -> Verdict:
    """The target comes first. Each attacker may be named with the archer behind it."""
    attackers = asked.by or asked.units[1:]
    targets = asked.units if asked.by else asked.units[:1]
    if [len(one) for one in targets] != [1] or not 0 < len(attackers) <= len(_SIDES) or asked.flags:
        raise RefusalError(None, "judge-shape")
    target = targets[0][0]
    _require_possible(rules, target, attackers)
    around = {INDEX[side]: named[0] for side, named in zip(_SIDES, attackers, strict=False)}
    if not combat.surrounds(rules, INDEX[_TARGET], around):
        why = voice.say("not-surrounded", card=target, count=len(around))
        return Verdict((why, voice.say("judged-holds")), "senjo.surround")
    forces = tuple(combat.force_of(rules, one[0], target, "".join(one[1:])) for one in attackers)
    attack = combat.reckon(rules, Unit(NORTH, target), _TARGET, forces)
    if attack.total < attack.need:
        outcome = [voice.say("judged-holds")]
    else:
        outcome = [voice.say("judged-destroyed", card=target, points=rules.worth(target))]
        side_by_side = dict(zip((INDEX["a3"], INDEX["b2"]), around.values(), strict=False))
        if len(around) == 2 and not combat.surrounds(rules, INDEX[_TARGET], side_by_side):
            outcome.append(voice.say("judged-opposite"))
    return Verdict((reckoning(voice, attack), *outcome), "senjo.force")


def _require_possible(rules: Rules, target: str, attackers: Sequence[tuple[str, ...]]) -> None:
    archers = tuple(card for card in rules.units if rules.role[card] == "archer")
    for named in attackers:
        if named[2:]:
            raise RefusalError("senjo.support", "one-behind")
        if named[1:] and named[1] not in archers:
            raise RefusalError(None, "no-support", card=named[1], choices=archers)
    require_copies(rules.copies, [target], "senjo.components")
    require_copies(rules.copies, [card for one in attackers for card in one], "senjo.components")
    if sum(len(named) > 1 for named in attackers) == len(_SIDES):
        raise RefusalError("senjo.support", "all-supported")


def attacks(voice: Voice, state: State) -> list[str]:
    """Each attack that would succeed, and then the surrounded units that would hold."""
    if state.attacked is not None:
        return [voice.say("rescue-due", seat=1 - state.active)]
    reckoned = [
        combat.attack_on(state, square, unit, around)
        for square, unit in enumerate(state.board)
        if unit and unit.seat != state.active
        if combat.surrounds(state.rules, square, around := combat.attackers(state, square))
    ]
    possible = [
        voice.part(
            "could-attack",
            entry=("attack", attack.square),
            attack=attack,
            points=state.rules.worth(attack.target.card),
        )
        for attack in reckoned
        if attack.total >= attack.need and state.hands[state.active]
    ]
    short = (attack for attack in reckoned if attack.total < attack.need)
    holding = [voice.say("holds", square=attack.square, attack=attack) for attack in short]
    return (possible or [voice.say("no-attacks", seat=state.active)]) + holding
