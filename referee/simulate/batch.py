"""Many games between bots, on every core."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from gunbai.workers import in_workers, usable_cores
from referee.engine.core import Result, Seat, TurnBegan
from referee.engine.grammar import Entry
from referee.games import find_dealer
from referee.record.header import Header
from referee.simulate.bots import Bot
from referee.simulate.bout import play_out, turn_cap


class Plan(NamedTuple):
    header: Header
    games: int
    seed: int
    bots: tuple[Bot, ...]  # by seat
    swap: bool = False  # The bots move on one seat for each game.


class Outcome(NamedTuple):
    result: Result | None  # None at the turn cap
    turns: int
    first: Seat
    bots: tuple[Bot, ...]
    leaders: Mapping[str, Seat]  # by the card that a seat picked for the whole game
    plays: Mapping[tuple[Seat, str], int]  # by seat and card
    scores: tuple[float, ...]
    entries: tuple[Entry, ...]


def play_game(plan: Plan, index: int) -> Outcome:
    """Depends on nothing else, so it does not matter which worker plays it."""
    moved = index % len(plan.bots) if plan.swap else 0
    bots = plan.bots[moved:] + plan.bots[:moved]
    dealer, players = find_dealer(plan.header.rules()), [bot.policy() for bot in bots]
    story = list(play_out(dealer, plan.header.terms, players, f"{plan.seed} {index}"))
    steps = [step for progress in story for step in progress.steps]
    events = [event for _, caused in steps for event in caused]
    deal = story[-1].deal
    return Outcome(
        result=deal.state.result,
        turns=min(deal.state.turn, turn_cap(dealer)),
        first=next((event.seat for event in events if isinstance(event, TurnBegan)), 0),
        bots=bots,
        leaders=dealer.leaders(deal),
        plays=Counter(play for event in events for play in dealer.cards_played(event)),
        scores=dealer.scores(deal),
        entries=tuple(entry for entry, _ in steps),
    )


def play_games(plan: Plan, workers: int | None = None) -> Iterator[Outcome]:
    """In order."""
    workers = min(workers or usable_cores(), plan.games)
    indices = range(plan.games)
    if workers == 1:
        yield from map(partial(play_game, plan), indices)
        return
    size = 1 + min(plan.games // 200, 50)
    shares = (indices[start : start + size] for start in indices[::size])
    for outcomes in in_workers(partial(_play_share, plan), shares, workers):
        yield from outcomes


def _play_share(plan: Plan, indices: range) -> list[Outcome]:
    return [play_game(plan, index) for index in indices]
