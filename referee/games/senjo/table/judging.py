"""One attack, with no game around it."""

from collections.abc import Sequence

from referee.engine.core import NORTH, Unit
from referee.engine.terms import Terms
from referee.games.senjo.rules import combat
from referee.games.senjo.rules.cards import rules_of
from referee.games.senjo.rules.grid import INDEX
from referee.games.senjo.table.narration import reckoning
from referee.table.view import Paragraph
from referee.table.voice import Voice

# The target stands mid-field, and its first two attackers on opposite sides of it.
_TARGET = "b2"
SIDES = ("a2", "c2", "b1", "b3")


def judge(
    voice: Voice, terms: Terms, target: str, attackers: Sequence[tuple[str, bool]]
) -> Paragraph:
    """Each attacker is a unit, and whether an archer stands behind it."""
    rules = rules_of(terms)
    around = {INDEX[side]: card for side, (card, _) in zip(SIDES, attackers, strict=False)}
    if not combat.surrounds(rules, INDEX[_TARGET], around):
        why = voice.say("not-surrounded", card=target, count=len(around))
        return [why, voice.say("judged-holds"), voice.say("cite", rule="senjo.surround")]
    forces = tuple(
        combat.force_of(rules, card, target, "archer" * backed) for card, backed in attackers
    )
    attack = combat.reckon(rules, Unit(NORTH, target), _TARGET, forces)
    if attack.total < attack.need:
        outcome = [voice.say("judged-holds")]
    else:
        outcome = [voice.say("judged-destroyed", card=target, points=rules.worth(target))]
        side_by_side = dict(zip((INDEX["a2"], INDEX["b1"]), around.values(), strict=False))
        if len(around) == 2 and not combat.surrounds(rules, INDEX[_TARGET], side_by_side):
            outcome.append(voice.say("judged-opposite"))
    return [reckoning(voice, attack), *outcome, voice.say("cite", rule="senjo.force")]
