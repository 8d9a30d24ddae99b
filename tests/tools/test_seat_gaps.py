import pytest

from ai.lab.plan import Plan
from ai.lab.series import Series
from engine.catalogue import GAME_IDS
from tools.seat_gaps import play


@pytest.mark.parametrize("game", GAME_IDS)
def test_it_finds_the_winners_that_the_lab_does(game):
    plan = Plan(game=game, rivals=("greedy",) * 3, games=4, seed=8)
    for number in range(plan.games):
        trial = Series(plan, False).play(number)
        shares = [trial.shares.get((trial.first + place) % 3, 0) for place in range(3)]
        assert play(plan, number) == pytest.approx(shares)
