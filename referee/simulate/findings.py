"""What a batch of games shows, and the JSON that `simulate --json` prints."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from referee.engine.core import Seat
from referee.games import find_dealer
from referee.simulate import estimates
from referee.simulate.batch import Outcome, Plan
from referee.simulate.bots import Bot
from referee.simulate.bout import turn_cap
from referee.simulate.estimates import Difference, Estimate, Sample

FORMAT = 1
COUNTS = ("length", "scores", "cards")  # the topics whose figures are means, and not shares

Key = tuple[str, str]  # a topic, and a figure's name within it
Measure = Callable[[Outcome], float | None]


class Trial(NamedTuple):
    plan: Plan
    outcomes: Sequence[Outcome]

    def wins(self) -> dict[str, int]:
        """Games by the seat that won them, or by why none did."""
        game = self.plan.header.rules()
        counted = Counter(name for one in self.outcomes for name in _winners(game.seats, one))
        possible = (*game.seats, *(["draw"] if game.folder else []), "unfinished")
        return dict.fromkeys(possible, 0) | counted

    def fair_share(self) -> float:
        """How much of a win falls to a seat on average, teams and draws included."""
        seats = range(len(self.plan.bots))
        results = [outcome.result for outcome in self.outcomes if outcome.result]
        return fmean([result.share_of(seat) for result in results for seat in seats] or [0])

    def turn_cap(self) -> int:
        return turn_cap(find_dealer(self.plan.header.rules()))

    def lengths(self) -> dict[int, int]:
        return dict(sorted(Counter(outcome.turns for outcome in self.outcomes).items()))


class Figure(NamedTuple):
    estimates: tuple[Estimate, ...]  # one for each trial
    difference: Difference | None


class Findings(NamedTuple):
    trials: tuple[Trial, ...]  # the game, and perhaps a variant on the same deals
    figures: dict[Key, Figure]


def study(trials: tuple[Trial, ...]) -> Findings:
    measures = dict(_measures(trials))
    figures = {}
    for key, measure in measures.items():
        samples: list[Sample] = [list(map(measure, trial.outcomes)) for trial in trials]
        estimate = estimates.mean if key[0] in COUNTS else estimates.share
        change = (
            estimates.difference(samples[0], samples[1], len(measures)) if samples[1:] else None
        )
        figures[key] = Figure(tuple(map(estimate, samples)), change)
    return Findings(trials, figures)


def _measures(trials: Sequence[Trial]) -> Iterator[tuple[Key, Measure]]:
    plan = trials[0].plan
    dealer = find_dealer(plan.header.rules())
    kinds = {card: kind for trial in trials for card, kind in _kinds_in_play(trial.plan).items()}
    leaders = [
        card for card, kind in kinds.items() if dealer.leader_kind and kind == dealer.leader_kind
    ]
    results = [one.result for trial in trials for one in trial.outcomes if one.result]
    yield ("first", "wins"), lambda outcome: _won(outcome, outcome.first)
    for name in dict.fromkeys(name for trial in trials for name in trial.wins()):
        yield ("seats", name), partial(_went_to, dealer.game.seats, name)
    for bot in dict.fromkeys(plan.bots) if len(set(plan.bots)) > 1 else ():
        yield ("bots", str(bot)), partial(_bot_won, bot)
    for ending in dealer.endings or sorted({result.by for result in results}):
        yield ("endings", ending), partial(_ended_by, ending)
    yield ("length", "turns"), lambda outcome: outcome.turns
    if all(trial.outcomes[0].scores for trial in trials):
        for seat, name in enumerate(dealer.game.seats):
            yield ("scores", name), partial(_score, seat)
    for leader in leaders:
        yield ("generals", leader), partial(_leader_won, (leader,))
    for pair in combinations(leaders, 2):
        yield ("matchups", "-".join(pair)), partial(_leader_won, pair)
    cards = [card for card in kinds if card not in leaders]
    yield from ((("cards", card), partial(_plays, card)) for card in cards)
    # In a game that is still being designed, the first question is which cards are too strong.
    if dealer.game.folder and len(plan.bots) > 1:
        yield from ((("strength", card), partial(_keenest_won, card)) for card in cards)


def _kinds_in_play(plan: Plan) -> dict[str, str]:
    cards = plan.header.rules().cards
    copies = plan.header.terms.numbers(cards, "copies")
    return {name: card.kind for name, card in cards.items() if copies[name]}


def _winners(seats: tuple[str, ...], outcome: Outcome) -> list[str]:
    if outcome.result is None:
        return ["unfinished"]
    if outcome.result.is_draw:
        return ["draw"]
    return [seats[seat] for seat in outcome.result.winners] or ["nobody"]


def _won(outcome: Outcome, seat: Seat) -> float | None:
    return outcome.result.share_of(seat) if outcome.result else None


def _went_to(seats: tuple[str, ...], name: str, outcome: Outcome) -> bool:
    return name in _winners(seats, outcome)


def _bot_won(bot: Bot, outcome: Outcome) -> bool:
    winners = outcome.result.winners if outcome.result else ()
    return any(outcome.bots[seat] == bot for seat in winners)


def _ended_by(ending: str, outcome: Outcome) -> bool:
    return outcome.result is not None and outcome.result.by == ending


def _leader_won(leaders: tuple[str, ...], outcome: Outcome) -> float | None:
    """Whether the first of them won, in a game that had them all."""
    present = set(leaders) <= set(outcome.leaders)
    return _won(outcome, outcome.leaders[leaders[0]]) if present else None


def _plays(card: str, outcome: Outcome) -> int:
    return sum(_plays_by_seat(card, outcome))


def _plays_by_seat(card: str, outcome: Outcome) -> list[int]:
    return [outcome.plays.get((seat, card), 0) for seat in range(len(outcome.bots))]


def _keenest_won(card: str, outcome: Outcome) -> float | None:
    """Whether the seat that played the card most often won, in a game that had one."""
    plays = _plays_by_seat(card, outcome)
    return _won(outcome, plays.index(max(plays))) if plays.count(max(plays)) == 1 else None


def _score(seat: Seat, outcome: Outcome) -> float:
    return outcome.scores[seat]


def as_json(findings: Findings) -> dict[str, object]:
    plan = findings.trials[0].plan
    answer = {
        "format": FORMAT,
        "game": plan.header.game,
        "games": plan.games,
        "seed": plan.seed,
        "bots": dict(zip(plan.header.seats(), map(str, plan.bots), strict=True)),
        "swap": plan.swap,
        "turn_cap": findings.trials[0].turn_cap(),
        **_trial_json(findings, 0),
    }
    if findings.trials[1:]:
        changes = {key: f.difference for key, f in findings.figures.items() if f.difference}
        answer["versus"] = {**_trial_json(findings, 1), "differences": _by_topic(changes)}
    return answer


def _trial_json(findings: Findings, index: int) -> dict[str, object]:
    trial = findings.trials[index]
    terms = trial.plan.header.terms
    return {
        "rules": dict(terms.house_rules),
        "cards": dict(terms.cards),
        "new_cards": {card: new.like or None for card, new in terms.new_cards.items()},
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
