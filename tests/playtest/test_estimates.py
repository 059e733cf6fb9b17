"""Intervals, against textbook values and against how often they ought to be wrong."""

from collections import Counter
from random import Random

import pytest

from referee.simulate.estimates import difference, mean, share


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilsons_interval_matches_newcombes_worked_examples(wins, games, low, high):
    estimate = share([1] * wins + [0] * (games - wins) + [None] * 5)
    assert estimate == pytest.approx((wins / games, low, high, games), abs=0.0001)


def test_a_mean_has_an_interval_only_with_enough_games():
    # The deviation is sqrt(100 / 99), so the error of the mean is 0.1005.
    assert mean([4, 6] * 50) == pytest.approx((5, 4.803, 5.197, 100), abs=0.001)
    assert mean([4, 6]) == (5, None, None, 2)
    assert mean([None]) == share([None]) == (None, None, None, 0)


def test_pairing_finds_a_small_change_under_much_luck():
    before = list(range(100))
    after = [turns + turns % 2 for turns in before]
    assert difference(before, after, 20) == pytest.approx((0.5, 0.402, 0.598, "clear"), abs=0.001)
    assert difference(before, before, 20) == (0, 0, 0, "noise")
    assert difference(before[:29], after[:29], 20).verdict == "too-few-games"


def test_equal_variants_are_told_apart_about_one_time_in_twenty():
    chance = Random(1)

    def sample():
        return [chance.choice((0, 1, None)) for _ in range(150)]

    verdicts = Counter(difference(sample(), sample(), 20).verdict for _ in range(600))
    assert 15 <= verdicts["possible"] <= 50
    assert verdicts["clear"] <= 6
