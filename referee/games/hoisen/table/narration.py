"""Hoisen's events in words. However many battles a card starts, the cards are moved just once."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from referee.engine.core import Event, Events, Game, Moved, Placed, Unit
from referee.engine.presenter import Sentence, Told
from referee.engine.voice import Voice
from referee.games.hoisen.rules import events as hoisen
from referee.games.hoisen.rules.state import DECKS

_MOST_BATTLES_IN_FULL = 3

# The events that need no more than their own fields, and their phrases.
_PLAIN: dict[type, tuple[str, Told]] = {
    Placed: ("placed", Told.STORY),
    hoisen.Appointed: ("appointed", Told.STORY),
    hoisen.DrawSkipped: ("draw-skipped", Told.STORY),
    hoisen.Roused: ("roused", Told.STORY),
    hoisen.GaveBack: ("gave-back", Told.STORY),
    hoisen.Played: ("played", Told.STORY),
    hoisen.Cancelled: ("cancelled", Told.STORY),
    hoisen.Taken: ("taken", Told.CARDS),
    hoisen.Exchanged: ("exchanged", Told.CARDS),
    hoisen.Lost: ("lost", Told.CARDS),
    hoisen.Silenced: ("switched-off", Told.STORY),
}


def narrate(voice: Voice, game: Game[Any], steps: Sequence[Events]) -> Iterator[list[Sentence]]:
    """A deck is shuffled once, when the steps end or before the next card is drawn."""
    unshuffled: set[str] = set()
    for events, following in zip(steps, (*steps[1:], None), strict=False):
        sentences = [one for event in events for one in _sentences(voice, event)]
        sentences += (*_battles(voice, events), *_field(voice, events))
        sentences += (one for event in events for one in _afterwards(voice, game, event))
        unshuffled.update(deck for event in events if (deck := _deck_added_to(event)))
        draws = following is None or any(isinstance(event, hoisen.Drew) for event in following)
        if unshuffled and draws:
            key = "shuffle" if len(unshuffled) == 1 else "shuffle-both"
            sentences.append(Sentence(voice.say(key, deck=unshuffled.pop()), Told.CHORE))
            unshuffled.clear()
        yield sentences


def _sentences(voice: Voice, event: Event) -> Iterator[Sentence]:
    if type(event) in _PLAIN:
        key, told = _PLAIN[type(event)]
        yield Sentence(voice.say(key, **event._asdict()), told)  # type: ignore[attr-defined]
    if isinstance(event, hoisen.Cancelled):
        yield Sentence(voice.say("cancelled-chore"), Told.CHORE)
    if isinstance(event, hoisen.Drew):
        counted = ((deck, event.decks.count(deck)) for deck in DECKS if deck in event.decks)
        cards = [voice.part(f"cards-{deck}", count=count) for deck, count in counted]
        yield Sentence(voice.say("drew", seat=event.seat, cards=cards))


def _afterwards(voice: Voice, game: Game[Any], event: Event) -> Iterator[Sentence]:
    match event:
        case hoisen.Spent(cards):
            spent = voice.say("spent", cards=map(voice.card, cards), count=len(cards))
            yield Sentence(spent, Told.CHORE)
        case hoisen.PicksDue(seat, count, lapsed, card):
            if count:
                picks = voice.say(f"picks-{game.role(card)}", loser=seat, count=count)
                yield Sentence(picks, Told.CARDS)
            if lapsed:
                yield Sentence(voice.say("picks-lapse", loser=seat, count=lapsed), Told.CARDS)


def _deck_added_to(event: Event) -> str | None:
    match event:
        case hoisen.GaveBack(_, deck) | hoisen.Lost(_, deck):
            return deck
        case hoisen.Returned():
            return "unit"
    return "action" if isinstance(event, hoisen.Spent) else None


def verdict(voice: Voice, battle: hoisen.Battle, place: str = "") -> str:
    """Who wins a battle, and why."""
    winner = battle.winner or battle.attacker
    return voice.say(f"battle-{battle.why}", place=place, winner=winner, loser=_loser(battle))


def _loser(battle: hoisen.Battle) -> Unit:
    return battle.attacker if battle.winner == battle.defender else battle.defender


def _battles(voice: Voice, events: Events) -> Iterator[Sentence]:
    """Each battle with its reason, or where there are many, what each lane has cost."""
    battles = [event for event in events if isinstance(event, hoisen.Battle)]
    for lane, in_lane in groupby(battles, key=lambda battle: battle.lane):
        fought, place = list(in_lane), voice.part("in-lane", lane=lane)
        if len(battles) <= _MOST_BATTLES_IN_FULL or len(fought) == 1:
            yield from (Sentence(verdict(voice, battle, place)) for battle in fought)
        else:
            yield Sentence(_losses(voice, fought, place))


def _losses(voice: Voice, battles: list[hoisen.Battle], place: str) -> str:
    lost = [_loser(battle) for battle in battles if battle.winner]
    sides = []
    for seat in sorted({unit.seat for unit in lost}):
        cards = voice.counted(voice.card(unit.card) for unit in lost if unit.seat == seat)
        sides.append(voice.part("side-loses", seat=seat, cards=cards))
    key = "lane-losses" if battles[-1].winner else "lane-losses-tie"
    return voice.say(key, place=place, losses=voice.part("semicolon").join(sides))


def _field(voice: Voice, events: Events) -> Iterator[Sentence]:
    """The net change, by the squares on which the cards lay before any of it."""
    came_from: dict[str, str] = {}
    returned: dict[str, Unit] = {}
    for event in events:
        if isinstance(event, hoisen.Returned):
            returned[came_from.pop(event.square, event.square)] = event.unit
        elif isinstance(event, Moved):
            came_from |= {m.square: came_from.pop(m.origin, m.origin) for m in event.moves}
    fought = any(isinstance(event, hoisen.Battle) for event in events)
    if len(returned) > 1 and fought:
        yield Sentence(voice.say("returned-all", squares=sorted(returned)), Told.CHORE)
    else:
        for square, unit in returned.items():
            text = voice.say("returned", unit=unit, square=square)
            yield Sentence(text, Told.CHORE if fought else Told.CARDS)
    closing = set(came_from) != set(came_from.values())
    key = "move-up" if closing else "move"
    if moves := [voice.part(key, origin=old, square=new) for new, old in came_from.items()]:
        yield Sentence(voice.say("moved", moves=moves), Told.CHORE if closing else Told.CARDS)
