"""Senjo's events in words."""

from referee.engine.core import Event, Events, Moved, Placed
from referee.engine.presenter import Sentence, Told
from referee.engine.voice import Voice
from referee.games.senjo.rules import events as senjo

# The events that need no more than their own fields, and their phrases.
_PLAIN: dict[type, tuple[str, Told]] = {
    Placed: ("placed", Told.STORY),
    senjo.SetUp: ("set-up", Told.STORY),
    senjo.Discarded: ("discarded", Told.CARDS),
    senjo.Rescued: ("rescued", Told.CARDS),
    senjo.PushedOff: ("pushed-off", Told.CARDS),
    senjo.Used: ("used", Told.STORY),
    senjo.Restored: ("restored", Told.CARDS),
    senjo.Supplied: ("supplied", Told.STORY),
    senjo.LastTurn: ("last-turn", Told.STORY),
    senjo.Passed: ("passed", Told.STORY),
    senjo.Refilled: ("refilled", Told.CARDS),
}


def narrate(voice: Voice, events: Events) -> list[Sentence]:
    sentences = []
    for event in events:
        sentences.append(_sentence(voice, event))
        if isinstance(event, senjo.Attack) and len(event.forces) == 1:
            sentences.append(Sentence(voice.say("attacks-alone", card=event.forces[0].card)))
        if isinstance(event, senjo.Used):
            sentences.append(Sentence(voice.say("used-chore", card=event.card), Told.CHORE))
    return sentences


def _sentence(voice: Voice, event: Event) -> Sentence:
    match event:
        case senjo.Attack():
            return Sentence(reckoning(voice, event))
        case senjo.Scored(unit, square, points, total):
            scored = voice.say(
                "scored", unit=unit, square=square, seat=1 - unit.seat, gain=points, total=total
            )
            return Sentence(scored, Told.CARDS)
        case Moved(moves):
            each = [voice.part("move", **move._asdict()) for move in moves]
            return Sentence(voice.say("moved", moves=each), Told.CARDS)
    key, told = _PLAIN[type(event)]
    return Sentence(voice.say(key, **event._asdict()), told)  # type: ignore[attr-defined]


def reckoning(voice: Voice, attack: senjo.Attack) -> str:
    """The sum of an attack's forces, beside what its target needs."""
    terms = []
    for force in attack.forces:
        why = force.why if force.why in ("shield", "blocked") else "counted"
        terms.append(voice.part(f"force-{why}", card=force.card, force=force.force))
        if force.support:
            terms.append(voice.part("force-support", force=force.support))
    total = " + ".join(terms) + (f" = {attack.total}" if terms[1:] else "")
    short = "not-enough" if attack.forces[1:] else "not-enough-alone"
    key = "enough" if attack.total >= attack.need else short
    return voice.say(key, total=total, card=attack.target.card, need=attack.need)
