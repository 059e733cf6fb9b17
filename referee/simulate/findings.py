"""What a batch of games shows, and the JSON that `simulate --json` prints."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from referee.engine.core import SEATS, Seat
from referee.engine.dealer import find_dealer
from referee.games import find_game
from referee.simulate import estimates
from referee.simulate.batch import Outcome, Plan
from referee.simulate.bots import Bot
from referee.simulate.bout import TURN_CAP
from referee.simulate.estimates import Difference, Estimate, Sample

FORMAT = 1
COUNTS = ("length", "cards")  # the topics whose figures are means, where the others' are shares

Key = tuple[str, str]  # a topic, and a figure's name within it
Measure = Callable[[Outcome], float | None]


class Trial(NamedTuple):
    plan: Plan
    outcomes: Sequence[Outcome]

    def wins(self) -> dict[str, int]:
        winners = Counter(map(_winner, self.outcomes))
        return {name: winners[name] for name in (*SEATS, "unfinished")}

    def lengths(self) -> dict[int, int]:
        return dict(sorted(Counter(outcome.turns for outcome in self.outcomes).items()))


class Figure(NamedTuple):
    estimates: tuple[Estimate, ...]  # one for each trial
    difference: Difference | None


class Findings(NamedTuple):
    trials: tuple[Trial, ...]  # the game, and perhaps a variant on the same deals
    figures: dict[Key, Figure]


def study(trials: tuple[Trial, ...]) -> Findings:
    measures = dict(_measures([trial.plan for trial in trials]))
    figures = {}
    for key, measure in measures.items():
        samples: list[Sample] = [list(map(measure, trial.outcomes)) for trial in trials]
        estimate = estimates.mean if key[0] in COUNTS else estimates.share
        change = (
            estimates.difference(samples[0], samples[1], len(measures)) if samples[1:] else None
        )
        figures[key] = Figure(tuple(map(estimate, samples)), change)
    return Findings(trials, figures)


def _measures(plans: list[Plan]) -> Iterator[tuple[Key, Measure]]:
    game, bots = find_game(plans[0].header.game), plans[0].bots
    copies = [plan.header.terms.numbers(game.cards, "copies") for plan in plans]
    cards = [card for card in game.cards if any(some[card] for some in copies)]
    generals = [card for card in cards if game.cards[card].kind == "general"]
    yield ("first", "wins"), lambda outcome: _won(outcome, outcome.first)
    for name in (*SEATS, "unfinished"):
        yield ("seats", name), partial(_went_to, name)
    for bot in bots if bots[0] != bots[1] else ():
        yield ("bots", str(bot)), partial(_bot_won, bot)
    for ending in find_dealer(game.name).endings:
        yield ("endings", ending), partial(_ended_by, ending)
    yield ("length", "turns"), lambda outcome: outcome.turns
    for general in generals:
        yield ("generals", general), partial(_general_won, (general,))
    for pair in combinations(generals, 2):
        yield ("matchups", "-".join(pair)), partial(_general_won, pair)
    for card in cards:
        if card not in generals:
            yield ("cards", card), partial(_plays, card)


def _winner(outcome: Outcome) -> str:
    return SEATS[outcome.result.winner] if outcome.result else "unfinished"


def _won(outcome: Outcome, seat: Seat) -> bool | None:
    return outcome.result.winner == seat if outcome.result else None


def _went_to(name: str, outcome: Outcome) -> bool:
    return _winner(outcome) == name


def _bot_won(bot: Bot, outcome: Outcome) -> bool:
    return bool(_won(outcome, outcome.bots.index(bot)))


def _ended_by(ending: str, outcome: Outcome) -> bool:
    return outcome.result is not None and outcome.result.by == ending


def _general_won(generals: tuple[str, ...], outcome: Outcome) -> bool | None:
    """Whether the first of them won, in a game that had them all."""
    present = set(generals) <= set(outcome.generals)
    return _won(outcome, outcome.generals[generals[0]]) if present else None


def _plays(card: str, outcome: Outcome) -> int:
    return outcome.plays.get(card, 0)


def as_json(findings: Findings) -> dict[str, object]:
    plan = findings.trials[0].plan
    answer = {
        "format": FORMAT,
        "game": plan.header.game,
        "games": plan.games,
        "seed": plan.seed,
        "bots": dict(zip(SEATS, map(str, plan.bots), strict=True)),
        "swap": plan.swap,
        "turn_cap": TURN_CAP,
        **_trial_json(findings, 0),
    }
    if findings.trials[1:]:
        changes = {key: f.difference for key, f in findings.figures.items() if f.difference}
        answer["versus"] = {**_trial_json(findings, 1), "differences": _by_topic(changes)}
    return answer


def _trial_json(findings: Findings, index: int) -> dict[str, object]:
    trial = findings.trials[index]
    return {
        "rules": dict(trial.plan.header.terms.house_rules),
        "cards": dict(trial.plan.header.terms.cards),
        "wins": trial.wins(),
        "lengths": trial.lengths(),
        "figures": _by_topic({key: f.estimates[index] for key, f in findings.figures.items()}),
    }


def _by_topic(figures: Mapping[Key, Estimate | Difference]) -> dict[str, dict[str, object]]:
    topics: dict[str, dict[str, object]] = {}
    for (topic, name), figure in figures.items():
        topics.setdefault(topic, {})[name] = {
            field: round(value, 4) if isinstance(value, float) else value
            for field, value in figure._asdict().items()
        }
    return topics
