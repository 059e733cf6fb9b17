"""Hoisen's events in words."""

from collections.abc import Iterator

from referee.engine.core import Event, Events, Moved, Placed
from referee.games.hoisen.rules import events as hoisen
from referee.games.hoisen.rules.actions import BATTLE_CARDS
from referee.games.hoisen.rules.battle import fight
from referee.games.hoisen.rules.state import ACTION, DECKS, State
from referee.table.view import Paragraph
from referee.table.voice import Voice

# The events that need no more than their own fields, and their phrases.
_PLAIN: dict[type, str] = {
    Placed: "placed",
    hoisen.Appointed: "appointed",
    hoisen.DrawSkipped: "draw-skipped",
    hoisen.Roused: "roused",
    hoisen.GaveBack: "gave-back",
    hoisen.Played: "played",
    hoisen.Cancelled: "cancelled",
    hoisen.Returned: "returned",
    hoisen.Taken: "taken",
    hoisen.Exchanged: "exchanged",
    hoisen.Lost: "lost",
    hoisen.Silenced: "switched-off",
}


def narrate(voice: Voice, event: Event) -> Iterator[str]:
    match event:
        case hoisen.Battle():
            yield from ("", verdict(voice, event, voice.part("in-lane", lane=event.lane)))
        case hoisen.Drew(seat, decks):
            counted = ((deck, decks.count(deck)) for deck in DECKS if deck in decks)
            cards = [voice.part(f"cards-{deck}", count=count) for deck, count in counted]
            yield voice.say("drew", seat=seat, cards=cards)
        case hoisen.Spent(cards):
            if voice.chores:
                yield voice.say("spent", cards=map(voice.card, cards), count=len(cards))
        case hoisen.PicksDue(seat, count, lapsed, card):
            if count:
                yield voice.say(f"picks-{card}", loser=seat, count=count)
            if lapsed:
                yield voice.say("picks-lapse", loser=seat, count=lapsed)
        case Moved(moves):
            closing = {move.origin for move in moves} != {move.square for move in moves}
            key = "move-up" if closing else "move"
            if voice.chores or not closing:
                yield voice.say("moved", moves=[voice.part(key, **m._asdict()) for m in moves])
        case _:
            yield voice.say(_PLAIN[type(event)], **event._asdict())  # type: ignore[attr-defined]


def verdict(voice: Voice, battle: hoisen.Battle, place: str = "") -> str:
    """Who wins a battle, and why."""
    winner = battle.winner or battle.attacker
    loser = battle.defender if winner == battle.attacker else battle.attacker
    return voice.say(f"battle-{battle.why}", place=place, winner=winner, loser=loser)


def attacks(voice: Voice, state: State) -> list[Paragraph]:
    """For each contested lane, its first battle and those that a charge would go on to."""
    cards = [card for card in BATTLE_CARDS if state.rules.copies[card] and card not in state.played]
    held = state.hands[state.active][ACTION] or state.phase == "draw"
    if not (cards and held and state.contested()):
        return []
    paragraphs = [[voice.say("can-fight", seat=state.active, cards=map(voice.word, cards))]]
    for lane in state.contested():
        events: Events = []
        fight(state, [lane], True, events)
        first, *more = [event for event in events if isinstance(event, hoisen.Battle)]
        paragraphs.append([verdict(voice, first, voice.part("in-lane", lane=first.lane))])
        if more and {"charge", "showdown"} & set(cards):
            paragraphs[-1] += [voice.say("charge-goes-on"), *(verdict(voice, b) for b in more)]
    return paragraphs
