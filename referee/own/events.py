"""From the log of a designer's move to events, and what each seat may know of them."""

from collections.abc import Iterator, Sequence
from typing import Any

from referee.engine.board import CardsMoved, Chose, Rolled, Shuffled, Told, Where
from referee.engine.core import Event, Events, TurnBegan
from referee.engine.grammar import Entry
from referee.own.cards import HIDDEN
from referee.own.piles import Pile
from referee.own.rules import CardGame
from referee.own.run import Stack, seen_cards
from referee.own.state import leaves, where

Log = Sequence[tuple[Any, ...]]


def pile_names(game: CardGame) -> dict[int, Where]:
    """By `id`. A pile that the game holds twice goes by its first name."""
    piles = [(keys, part) for keys, part in leaves(game) if isinstance(part, Pile)]
    return {id(pile): where(keys, game.seats) for keys, pile in reversed(piles)}


def events_of(game: CardGame, log: Log) -> Events:
    events: Events = []
    for event in _told(game, log):
        last = events[-1] if events else None
        if isinstance(event, CardsMoved) and isinstance(last, CardsMoved) and last[:2] == event[:2]:
            cards = last.cards + event.cards if last.cards and event.cards else ()
            events[-1] = last._replace(count=last.count + event.count, cards=cards)
        else:
            events.append(event)
    return events


def _told(game: CardGame, log: Log) -> Iterator[Event]:
    names = pile_names(game)
    for line in log:
        match line:
            case ("moved", origin, to, slots) if id(origin) in names and id(to) in names:
                known = tuple(map(str, seen_cards(slots)))
                cards = known if len(known) == len(slots) else ()
                seen_by = _witnesses(game, origin, to)
                yield CardsMoved(names[id(origin)], names[id(to)], len(slots), cards, seen_by)
            case ("shuffled", pile) if id(pile) in names:
                yield Shuffled(names[id(pile)])
            case ("rolled", number):
                yield Rolled(number)
            case ("told", text, seen_by):
                yield Told(text, seen_by)
            case ("turn", turn, seat) if not game._progress.result:
                yield TurnBegan(turn, seat)


def _witnesses(game: CardGame, origin: Stack, to: Stack) -> tuple[int, ...] | None:
    if origin.seen_by is None or to.seen_by is None:
        return None
    return tuple(at for at, seat in enumerate(game.seats) if seat in origin.seen_by + to.seen_by)


def chose(seat: int, entry: Entry, log: Log) -> Chose:
    """A card that the move names stays secret if it goes only from one hidden pile to another."""
    secret: set[str] = set()
    shown: set[str] = set()
    for line in log:
        if line[0] == "moved":
            _, origin, to, slots = line
            is_open = origin.seen_by is None or to.seen_by is None
            (shown if is_open else secret).update(slots)
    secret -= shown
    return Chose(
        seat, entry, (entry[0], *(HIDDEN if word in secret else word for word in entry[1:]))
    )


def as_seen(entry: Entry, events: Events, viewer: int | None) -> tuple[Entry, Events]:
    if entry[0] == "seed":
        entry = ("seed", HIDDEN)
    seen: Events = []
    for event in events:
        match event:
            case Chose(seat, _, public) if seat != viewer:
                entry = public
                seen.append(event._replace(entry=public))
            case CardsMoved(seen_by=tuple(seats)) if viewer not in seats:
                seen.append(event._replace(cards=()))
            case Told(seen_by=tuple(seats)) if viewer not in seats:
                pass
            case _:
                seen.append(event)
    return entry, seen
