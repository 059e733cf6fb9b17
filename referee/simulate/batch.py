"""Many games between two bots, on every core."""

import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from referee.engine.core import Event, Placed, Result, Seat, TurnBegan
from referee.engine.dealer import find_dealer
from referee.engine.grammar import Entry
from referee.games.hoisen.rules.events import Appointed, Exchanged, Played
from referee.games.senjo.rules.events import Used
from referee.record.header import Header
from referee.simulate.bots import Bot
from referee.simulate.bout import TURN_CAP, play_out


class Plan(NamedTuple):
    header: Header
    games: int
    seed: int
    bots: tuple[Bot, Bot]  # by seat
    swap: bool = False  # The bots change seats for every second game.


class Outcome(NamedTuple):
    result: Result | None  # None at the turn cap
    turns: int
    first: Seat
    bots: tuple[Bot, Bot]
    generals: Mapping[str, Seat]
    plays: Mapping[str, int]  # by card
    entries: tuple[Entry, ...]


def play_game(plan: Plan, index: int) -> Outcome:
    """Depends on nothing else, so it does not matter which worker plays it."""
    south, north = plan.bots[::-1] if plan.swap and index % 2 else plan.bots
    dealer, players = find_dealer(plan.header.game), (south.policy(), north.policy())
    story = list(play_out(dealer, plan.header.terms, players, f"{plan.seed} {index}"))
    steps = [step for progress in story for step in progress.steps]
    events = [event for _, caused in steps for event in caused]
    state = story[-1].deal.state
    return Outcome(
        result=state.result,
        turns=min(state.turn, TURN_CAP),
        first=next(event.seat for event in events if isinstance(event, TurnBegan)),
        bots=(south, north),
        generals={event.card: event.seat for event in events if isinstance(event, Appointed)},
        plays=Counter(filter(None, map(_card_played, events))),
        entries=tuple(entry for entry, _ in steps),
    )


def _card_played(event: Event) -> str | None:
    match event:
        case Placed((_, card)) | Played(_, card) | Used(_, card) | Exchanged(_, _, card):
            return card
    return None


def play_games(plan: Plan, workers: int | None = None) -> Iterator[Outcome]:
    """In order."""
    workers = min(workers or os.cpu_count() or 1, plan.games)
    play, indices = partial(play_game, plan), range(plan.games)
    if workers == 1:
        yield from map(play, indices)
        return
    with multiprocessing.get_context("spawn").Pool(workers, _ignore_interrupts) as pool:
        yield from pool.imap(play, indices, chunksize=1 + min(plan.games // 1000, 50))


def _ignore_interrupts() -> None:
    """Ctrl-C is for the parent alone, which ends the workers as it leaves the pool."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
