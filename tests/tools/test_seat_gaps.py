import pytest

from ai.lab.plan import Plan
from ai.lab.series import Series
from engine.catalogue import GAME_IDS
from tools.seat_gaps import change, play


@pytest.mark.parametrize("game", GAME_IDS)
def test_it_finds_the_winners_that_the_lab_does(game):
    plan = Plan(game=game, rivals=("greedy",) * 3, games=4, seed=8)
    for number in range(plan.games):
        trial = Series(plan, False).play(number)
        shares = [trial.shares.get((trial.first + place) % 3, 0) for place in range(3)]
        assert play(plan, 0, number) == pytest.approx(shares)


def test_a_change_is_judged_deal_by_deal():
    first = [(1, 0)] * 70 + [(0, 1)] * 30
    assert change(first, first) == (0, 0, 0)
    value, low, high = change(first, [(1, 0)] * 60 + [(0, 1)] * 40)
    assert -0.35 < low < value == pytest.approx(-0.2)
    assert value < high < -0.05
