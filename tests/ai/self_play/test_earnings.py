"""A net of zeros plays at random and expects nothing, so a step records just what it earned."""

from array import array

import pytest

from ai.net.game_features import GAME_FEATURES
from ai.net.net import Net
from ai.net.net_evaluator import NetEvaluator
from ai.net.sizes import weight_count
from ai.self_play.layout import Column
from ai.self_play.rollout import Rollout
from engine.kernel.seats import MAX_SEATS
from tests.ai.tables import GAME, ship, table

PRIZE, EFFORT, GOAL = 0.5, 0.01, 12


def earned(move, ore):
    """By seat, when seat 1 has a hauler with 3 ore a hex from its dock."""
    ships = [ship(1, "hauler1", "K3", cargo=3), ship(2, "hauler1", "G15")]
    game = table(ships=ships, ore=[ore, 0])
    start, features = game.referee.state(), GAME_FEATURES[GAME]
    wanted = start.copy().play(game.referee.parse(move)).memory()
    net = Net(bytes(2 * weight_count(rows := features.facts.rows())), rows, False)
    for seed in range(2000):
        states = start.copy(), start.copy(), start.copy()
        rollout = Rollout(NetEvaluator(features.features(), net, []), seed, PRIZE, EFFORT)
        step = array("d", rollout.play(states, [], 1))
        if states[0].memory() == wanted:
            return list(step[Column.AFTER + MAX_SEATS :][:2])
    raise AssertionError(f"{move} was never played")


def test_a_move_takes_effort_and_passing_is_free():
    assert earned("move hauler1 K4", ore=0) == pytest.approx([-EFFORT, 0])
    assert earned("end", ore=0) == [0, 0]


def test_ore_earns_its_share_of_the_goal():
    assert earned("move hauler1 K2", ore=0) == pytest.approx([3 / GOAL - EFFORT, 0])


def test_only_the_winner_earns_the_prize():
    assert earned("move hauler1 K2", ore=GOAL - 1) == pytest.approx([3 / GOAL + PRIZE, 0])
