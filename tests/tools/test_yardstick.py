import pytest

from ai.bench.measure import positions
from ai.bench.random_walk import RandomWalk
from ai.bench.step_counter import StepCounter
from ai.rivals.decision import COMPILED


def test_the_counter_counts_every_move_of_every_copy():
    family = []
    state = positions()[0]
    RandomWalk(StepCounter(state.memory(), state.components, family)).walk(300)
    assert [member.counted() for member in family] == [0, 300]


@pytest.mark.skipif(not COMPILED, reason="the tool needs the compiled search")
class TestWithOpenSpiel:
    @pytest.fixture(autouse=True)
    def installed(self):
        pytest.importorskip("pyspiel")

    def test_a_simulation_of_ours_takes_a_few_steps(self):
        from tools.yardstick.steps import search_steps

        assert 2 < search_steps(positions(), 100) / 300 < 100

    def test_dice_are_no_steps_of_theirs(self):
        from tools.yardstick.steps import THEIR_SIMULATIONS, TheirSearch

        pig = TheirSearch("pig(winscore=10)", 20)
        assert pig.rolls > 0
        assert pig.steps() == THEIR_SIMULATIONS * pig.moves

    def test_the_duel_gives_the_odds_to_the_bot_alone(self):
        from tools.yardstick.duel import Duel

        duel = Duel("belt-miner", ("greedy", "ismcts"), 1, seconds=0.001, odds=3)
        assert [duel._turn_seconds(name) for name in duel.rivals] == [0.001, 0.003]
        assert "simulations a turn" in duel.report()[-1]
        assert abs(duel.meters["greedy"].turns - duel.meters["ismcts"].turns) <= 1
