"""Senjo's events in words."""

from collections.abc import Iterator

from referee.engine.core import Event, Moved, Placed
from referee.games.senjo.rules import combat
from referee.games.senjo.rules import events as senjo
from referee.games.senjo.rules.state import State
from referee.table.view import Paragraph
from referee.table.voice import Voice

# The events that need no more than their own fields, and their phrases.
_PLAIN: dict[type, str] = {
    Placed: "placed",
    senjo.SetUp: "set-up",
    senjo.Discarded: "discarded",
    senjo.Rescued: "rescued",
    senjo.PushedOff: "pushed-off",
    senjo.Used: "used",
    senjo.Restored: "restored",
    senjo.Supplied: "supplied",
    senjo.LastTurn: "last-turn",
    senjo.Passed: "passed",
    senjo.Refilled: "refilled",
}


def narrate(voice: Voice, event: Event) -> Iterator[str]:
    match event:
        case senjo.Attack():
            yield reckoning(voice, event)
        case senjo.Scored(unit, square, points, total):
            scorer = 1 - unit.seat
            yield voice.say(
                "scored", unit=unit, square=square, seat=scorer, gain=points, total=total
            )
        case Moved(moves):
            yield voice.say("moved", moves=[voice.part("move", **move._asdict()) for move in moves])
        case _:
            yield voice.say(_PLAIN[type(event)], **event._asdict())  # type: ignore[attr-defined]


def reckoning(voice: Voice, attack: senjo.Attack) -> str:
    """As in "Infantry 5 + assassin 3 = 8, and a shield needs 8.\""""
    terms = []
    for force in attack.forces:
        why = force.why if force.why in ("shield", "blocked") else "counted"
        terms.append(voice.part(f"force-{why}", card=force.card, force=force.force))
        if force.support:
            terms.append(voice.part("force-support", force=force.support))
    total = " + ".join(terms) + (f" = {attack.total}" if terms[1:] else "")
    key = "enough" if attack.total >= attack.need else "not-enough"
    return voice.say(key, total=total, card=attack.target.card, need=attack.need)


def attacks(voice: Voice, state: State) -> list[Paragraph]:
    """Each attack that would succeed, and then the surrounded units that would hold."""
    if state.attacked is not None:
        return [[voice.say("rescue-due", seat=1 - state.active)]]
    reckoned = [
        combat.attack_on(state, square, unit, around)
        for square, unit in enumerate(state.board)
        if unit and unit.seat != state.active
        if combat.surrounds(state.rules, square, around := combat.attackers(state, square))
    ]
    possible = [
        attack for attack in reckoned if attack.total >= attack.need and state.hands[state.active]
    ]
    paragraphs = [
        [
            f"{voice.entry(('attack', attack.square))}:",
            reckoning(voice, attack),
            voice.say("worth", points=state.rules.worth(attack.target.card)),
        ]
        for attack in possible
    ] or [[voice.say("no-attacks", seat=state.active)]]
    short = (attack for attack in reckoned if attack.total < attack.need)
    return paragraphs + [[voice.say("holds", square=a.square), reckoning(voice, a)] for a in short]
