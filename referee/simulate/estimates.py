"""Estimates with 95% intervals. A sample has one value a game, or None where it does not apply."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Literal, NamedTuple

Sample = Sequence[float | None]
Verdict = Literal["clear", "possible", "noise", "too-few-games"]

FEWEST_GAMES = 30  # for the normal approximation
_ERROR_RATE = 0.05


class Estimate(NamedTuple):
    """`value` is None without games, and the interval is None with too few."""

    value: float | None
    low: float | None
    high: float | None
    games: int


class Difference(NamedTuple):
    value: float | None
    low: float | None
    high: float | None
    verdict: Verdict


def _z(comparisons: int = 1) -> float:
    return NormalDist().inv_cdf(1 - _ERROR_RATE / 2 / comparisons)


def _present(sample: Sample) -> list[float]:
    return [float(value) for value in sample if value is not None]


def share(sample: Sample) -> Estimate:
    """The share of ones, with Wilson's interval."""
    values = _present(sample)
    if not values:
        return Estimate(None, None, None, 0)
    games, rate, z = len(values), fmean(values), _z()
    centre = (rate * games + z * z / 2) / (games + z * z)
    reach = z * sqrt(rate * (1 - rate) * games + z * z / 4) / (games + z * z)
    return Estimate(rate, max(centre - reach, 0), min(centre + reach, 1), games)


def mean(sample: Sample) -> Estimate:
    """Where no value is negative, as in a count, nor is the interval."""
    values = _present(sample)
    if len(values) < FEWEST_GAMES:
        return Estimate(fmean(values) if values else None, None, None, len(values))
    centre, reach = fmean(values), _z() * stdev(values) / sqrt(len(values))
    low = centre - reach if min(values) < 0 else max(centre - reach, 0)
    return Estimate(centre, low, centre + reach, len(values))


def difference(before: Sample, after: Sample, comparisons: int) -> Difference:
    """How much higher `after` is, where both were played on the same deals.

    Among many `comparisons` a few leave their intervals by luck, so a difference is "clear" only
    if it survives Bonferroni's correction too.
    """
    old, new = _present(before), _present(after)
    change = fmean(new) - fmean(old) if old and new else None
    if change is None or min(len(old), len(new)) < FEWEST_GAMES:
        return Difference(change, None, None, "too-few-games")
    pulls = [b - a for a, b in zip(_pulls(before), _pulls(after), strict=True)]
    error = stdev(pulls) * sqrt(len(pulls))
    verdict: Verdict = "noise"
    if abs(change) > _z() * error:
        verdict = "clear" if abs(change) > _z(comparisons) * error else "possible"
    return Difference(change, change - _z() * error, change + _z() * error, verdict)


def _pulls(sample: Sample) -> list[float]:
    """How far each game moves the mean. Pairing these cancels the luck of the deal."""
    values = _present(sample)
    centre = fmean(values)
    return [0 if value is None else (value - centre) / len(values) for value in sample]
