from random import Random
from statistics import stdev

import pytest

from ai.lab.estimates import Estimate, Tally
from ai.matches.statistics import wilson_interval


def tally_of(deals):
    """Each deal is a list of its games' numbers."""
    tally = Tally(lambda key: "tries" if key == "hits" else "games")
    for deal, games in enumerate(deals):
        for values in games:
            tally.add(deal, {"games": 1, **values})
    return tally


def width(estimate):
    return estimate.interval[1] - estimate.interval[0]


@pytest.mark.parametrize(("count", "student"), [(3, 4.303), (5, 2.776), (30, 2.045)])
def test_a_mean_has_students_interval(count, student):
    values = [100 + number**2 for number in range(count)]
    mean = tally_of([{"x": value}] for value in values).mean("x")
    assert mean.value == pytest.approx(sum(values) / count)
    assert width(mean) / 2 == pytest.approx(student * stdev(values) / count**0.5, rel=0.01)


def test_a_share_of_independent_games_has_wilsons_interval():
    share = tally_of([{"x": number < 30}] for number in range(100)).share("x")
    assert share.interval == pytest.approx(wilson_interval(0.3, 100))


@pytest.mark.parametrize("estimate", [Tally.mean, Tally.share])
def test_copies_of_a_deals_game_add_no_certainty(estimate):
    games = [{"x": number % 3 == 0} for number in range(60)]
    once, often = tally_of([game] for game in games), tally_of([game] * 4 for game in games)
    assert estimate(often, "x").interval == pytest.approx(estimate(once, "x").interval)
    assert estimate(often, "x").size == 240


def test_too_few_games_give_no_interval_and_none_give_no_figure():
    tally = tally_of([[{"x": 1}], [{"x": 2}]])
    assert tally.mean("x") == Estimate(1.5, None, 2)
    assert (tally.share("hits"), tally_of([]).mean("x"), tally_of([]).widest(["x"])) == (None,) * 3


def test_only_a_figure_that_can_be_negative_has_an_interval_below_zero():
    values = [0, 0, 0, 0, 9]
    assert tally_of([{"x": value}] for value in values).mean("x").interval[0] == 0
    assert tally_of([{"x": value - 0.1}] for value in values).mean("x").interval[0] < -1


def test_a_rate_covers_the_truth_though_each_deal_has_odds_and_tries_of_its_own():
    random, covered = Random(1), 0

    def game(chance):
        tries = random.randrange(20)
        return {"tries": tries, "hits": sum(random.random() < chance for _ in range(tries))}

    for _ in range(300):
        chances = [random.choice((0.1, 0.5)) for _deal in range(40)]
        low, high = tally_of([game(it), game(it)] for it in chances).share("hits").interval
        covered += low <= 0.3 <= high
    assert 0.92 * 300 <= covered < 300


@pytest.mark.parametrize("chances", [(1, 1, 1, 1), (4, 2, 2, 2)])
def test_the_widest_gap_covers_the_truth_even_when_there_is_none(chances):
    random, covered = Random(2), 0
    pairs = {f"{one}-{other}": (one, other) for one in range(4) for other in range(one)}
    for _ in range(200):
        winners = random.choices(range(4), chances, k=150)
        games = ({key: (it == a) - (it == b) for key, (a, b) in pairs.items()} for it in winners)
        low, high = tally_of([game] for game in games).widest(pairs).interval
        covered += low <= (max(chances) - min(chances)) / sum(chances) <= high
        assert high - low < 0.5
    assert covered >= 0.94 * 200


def test_two_figures_differ_once_their_difference_is_beyond_both_doubts_together():
    first = Estimate(10, (7, 13), 50)
    assert Estimate(15.1, (11.1, 16), 50).differs_from(first)
    assert first.differs_from(Estimate(15.1, (11.1, 16), 50))
    assert not Estimate(14.9, (10.9, 16), 50).differs_from(first)
    assert not Estimate(99, None, 2).differs_from(first)
