from collections import Counter
from fractions import Fraction
from math import inf
from random import Random

import pytest

from ai.matches.statistics import ScoreStatistics, weigh, wilson_interval


def pairs(lost=0, split=0, won=0):
    return Counter({(Fraction(wins), 2): count for wins, count in enumerate((lost, split, won))})


def deal(random, chance, copies):
    """The wins of a pair of games, of which the second repeats the first with this chance."""
    first = random.random() < chance
    return first + (first if random.random() < copies else random.random() < chance)


@pytest.mark.parametrize(
    ("score", "games", "bounds"),
    [(0.5, 100, (0.4038, 0.5962)), (1.0, 10, (0.7225, 1.0)), (0.0, 1, (0.0, 0.7935))],
)
def test_the_interval_is_wilsons(score, games, bounds):
    assert wilson_interval(score, games) == pytest.approx(bounds, abs=1e-4)


def test_a_deal_is_worth_as_many_games_as_its_spread_shows():
    assert weigh(pairs(lost=50, won=50), 0.5).weight == pytest.approx(100)
    assert weigh(pairs(won=100), 0.5).weight == pytest.approx(100)
    assert weigh(pairs(25, 50, 25), 0.5).weight == pytest.approx(200, rel=0.03)
    assert weigh(pairs(5, 90, 5), 0.5).weight > 800


@pytest.mark.parametrize("copies", [0, 0.5, 1])
@pytest.mark.parametrize(("chance", "deals"), [(0.5, 5), (0.6, 50), (0.95, 20)])
def test_the_interval_covers_the_truth_however_alike_a_deals_games_are(chance, deals, copies):
    random = Random(1)
    covered = 0
    for _ in range(600):
        found = Counter((Fraction(deal(random, chance, copies)), 2) for _ in range(deals))
        low, high = weigh(found, 0.5).interval
        covered += low <= chance <= high
    assert covered >= 0.91 * 600


@pytest.mark.parametrize(
    ("score", "par", "elo"),
    [(0.64, 0.5, 100), (0.25, 0.25, 0), (0.5, 0.25, 191), (1, 0.5, inf), (0, 0.5, -inf), (1, 1, 0)],
)
def test_elo_is_the_lead_over_an_equal_in_the_same_seats(score, par, elo):
    assert ScoreStatistics(score, 10, par).elo(score) == pytest.approx(elo, abs=0.5)


@pytest.mark.parametrize("copies", [0, 1])
@pytest.mark.parametrize(("chance", "truth"), [(0.5, False), (0.64, True)])
def test_the_sequential_test_seldom_errs(chance, truth, copies):
    random = Random(2)
    errors = 0
    for _ in range(150):
        found, verdict = Counter(), None
        while verdict is None:
            found[deal(random, chance, copies), 2] += 1
            verdict = weigh(found, 0.5).verdict(0, 100)
        errors += verdict != truth
    assert errors <= 0.09 * 150
