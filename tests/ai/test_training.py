import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("numpy", reason="only training needs it")

import numpy as np

from ai.belt_miner.learned.features import Row
from ai.belt_miner.learned.net import score
from ai.belt_miner.learned.storing import read_net
from ai.thinking import COMPILED
from engine.native import dump
from tools.training.fitting import SHAPES, Pass, first_layers, fit, net_of
from tools.training.games import NO_SIDE, Players, later_opinions, play_games

pytestmark = pytest.mark.skipif(not COMPILED, reason="training needs the compiled search")


@pytest.fixture
def layers():
    luck = np.random.default_rng(1)
    return {name: luck.normal(0, 0.1, shape) for name, shape in SHAPES.items()}


@pytest.fixture(scope="module")
def positions():
    blank = dump(net_of(first_layers(np.random.default_rng(0))))
    return play_games(Players(blank, 0, 0, 1.0), range(12))


def test_the_trainer_and_the_search_have_the_same_net(layers, positions):
    chances = Pass(layers, positions.features, positions.sides).chances
    for index in range(0, len(chances), 10):
        scores = {}
        for row, side in zip(positions.features[index], positions.sides[index], strict=True):
            if side != NO_SIDE:
                scores[side] = scores.get(side, 0) + score(net_of(layers), Row(row.tolist()))
        odds = np.exp(list(scores.values()))
        assert chances[index, list(scores)] == pytest.approx(odds / odds.sum(), abs=1e-5)


@pytest.mark.parametrize("name", SHAPES)
def test_the_gradient_is_the_slope_of_the_loss(name, layers, positions):
    def forward(shift):
        return Pass({**layers, name: layers[name] + shift}, positions.features, positions.sides)

    gradient = forward(0).gradient(positions.targets)[name]
    rise = forward(1e-5 * gradient).loss(positions.targets) - forward(0).loss(positions.targets)
    assert rise == pytest.approx(1e-5 * (gradient**2).sum(), rel=0.02)


def test_fitting_lowers_the_loss(layers, positions):
    before = Pass(layers, positions.features, positions.sides).loss(positions.targets)
    fit(layers, positions, np.random.default_rng(0), 60, 0.02, tuple(SHAPES))
    assert Pass(layers, positions.features, positions.sides).loss(positions.targets) < before / 2


def test_a_target_is_a_fading_mean_of_later_opinions_and_the_result():
    chances = np.array([[0.9], [0.4], [0.8]])
    targets = later_opinions(chances, np.array([1.0]), np.array([0, 2]), 0.5)
    assert targets.ravel() == pytest.approx([0.5 * 0.4 + 0.25 * 0.8 + 0.25, 1.0])


@pytest.mark.long
def test_a_resumed_run_gives_the_same_weights_whatever_the_jobs(tmp_path):
    def run(out, *flags):
        places = ["--checkpoints", tmp_path, "--out", tmp_path / out]
        command = [sys.executable, "-m", "tools.training", "--scale", "0.002", *places, *flags]
        return subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)

    run("whole.json", "--jobs", "1")
    for checkpoint in sorted(tmp_path.glob("net-*.json"))[-2:]:
        checkpoint.unlink()
    assert run("resumed.json", "--resume", "--jobs", "2").count("Generation") == 2
    assert read_net(tmp_path / "resumed.json") == read_net(tmp_path / "whole.json")
