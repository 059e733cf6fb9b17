"""What has happened in a designer's own game, in words."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from gunbai.inputs.faults import printable
from referee.engine import board as own
from referee.engine.core import Ended, Event, Events, Result
from referee.engine.presenter import Sentence, Told
from referee.engine.voice import Voice

MOST_LISTED = 8


def story_of(voice: Voice, seats: Sequence[str], events: Events) -> Iterator[Sentence]:
    """What is done with each seat's pile in turn, such as a deal, is told once for all of them."""
    for labels, run in groupby(events, _labels):
        alike = list(run)
        moves = [event for event in alike if isinstance(event, own.CardsMoved)]
        if labels and len(moves) == len(seats) > 1 and (together := _for_everyone(voice, moves)):
            yield Sentence(together, Told.CARDS)
        else:
            yield from (one for event in alike for one in _sentences(voice, seats, event))


def _labels(event: Event) -> tuple[str, ...]:
    return (event.origin.label, event.to.label) if isinstance(event, own.CardsMoved) else ()


def _for_everyone(voice: Voice, moves: Sequence[own.CardsMoved]) -> str:
    """One sentence for as many moves as there are seats, or "" if they follow no pattern."""
    first, everyone = moves[0], set(range(len(moves)))
    givers, takers = {one.origin.seat for one in moves}, {one.to.seat for one in moves}
    origin, to = printable(first.origin.label), printable(first.to.label)
    if givers == takers == everyone and origin == to:
        return voice.say("passed-round", label=to, seat=first.origin.seat, other=first.to.seat)
    if givers == everyone and takers == {None}:
        count = sum(one.count for one in moves)
        cards = [card for one in moves for card in one.cards]
        is_named = len(cards) == count and len(set(cards)) <= MOST_LISTED
        what = voice.counted(map(voice.card, cards)) if is_named else ""
        what = what or voice.part("card-count", count=count)
        return voice.say("gathered", cards=what, origin=origin, to=to)
    is_even = len({one.count for one in moves}) == 1
    # Cards that are dealt face up are named, seat by seat.
    if givers == {None} and takers == everyone and is_even and first.seen_by is not None:
        return voice.say("dealt-round", count=first.count, origin=origin, to=to)
    return ""


def _sentences(voice: Voice, seats: Sequence[str], event: Event) -> Iterator[Sentence]:
    match event:
        case own.Told(text):
            yield Sentence(printable(_with_names(voice, seats, text)))
        case own.CardsMoved(origin, to, count, cards):
            named = 0 < len(set(cards)) <= MOST_LISTED
            what = voice.counted(map(voice.card, cards))
            places = {"origin": place(voice, origin), "to": place(voice, to)}
            key = "cards-moved" if named else "many-moved" if cards else "hidden-moved"
            yield Sentence(voice.say(key, cards=what, count=count, **places), Told.CARDS)
        case own.Shuffled(where):
            yield Sentence(voice.say("shuffled", place=place(voice, where)), Told.CHORE)
        case own.Rolled(number):
            yield Sentence(voice.say("die-shows", number=number))
        case Ended(result):
            yield Sentence(voice.say("ended", outcome=outcome(voice, result)), Told.ENDING)


def _with_names(voice: Voice, seats: Sequence[str], text: str) -> str:
    """The player's name for "North", unless a card such as North Wind could be meant."""
    on_cards = {word for name in voice.cards.values() for word in name.split()}
    names = {seat.title(): voice.seat(at) for at, seat in enumerate(seats)}
    return re.sub(
        "[A-Za-z]+",
        lambda word: word[0] if word[0] in on_cards else names.get(word[0], word[0]),
        text,
    )


def place(voice: Voice, where: own.Where) -> str:
    key = "shared-place" if where.seat is None else "own-place"
    return voice.part(key, label=printable(where.label), seat=where.seat)


def outcome(voice: Voice, result: Result) -> str:
    seats = result.winners or result.sharing
    key = "outcome-won" if result.winners else "outcome-draw" if seats else "outcome-lost"
    by = voice.part("word-resignation") if result.by == "resignation" else printable(result.by)
    return voice.part(key, seats=map(voice.seat, seats), count=len(seats), by=by)
