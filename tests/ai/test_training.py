import subprocess
import sys
from array import array
from collections import Counter
from pathlib import Path

import pytest

pytest.importorskip("numpy", reason="only training needs it")

import numpy as np

from ai.games.belt_miner.learned.net import INPUTS
from ai.games.belt_miner.learned.self_play import SelfPlay
from ai.games.belt_miner.learned.storing import SHAPES, SHIPPED, net_memory, read_weights
from ai.games.belt_miner.learned.stratified_luck import WORLDS, World, find_world
from ai.games.belt_miner.skill import pupil
from ai.rivals.decision import COMPILED
from engine.kernel.luck import draw, roll_die
from tests.ai.tables import midgame, played_on, ship, table
from tools.training.fitting import Pass, Pupil, batches, fit, newcomer, weights_of
from tools.training.games import NO_SIDE, Players, Positions, later_opinions, play_games

pytestmark = pytest.mark.skipif(not COMPILED, reason="training needs the compiled search")


@pytest.fixture
def layers():
    luck = np.random.default_rng(1)
    return {name: luck.normal(0, 0.1, shape) for name, shape in SHAPES.items()}


@pytest.fixture(scope="module")
def positions():
    blank = net_memory(weights_of(newcomer(np.random.default_rng(0)).layers))
    return play_games(Players(blank, by_script=True, memory=1.0), range(12))


@pytest.mark.parametrize(("players", "team_size"), [(2, 1), (4, 1), (4, 2), (6, 1)])
def test_the_trainer_and_the_search_have_the_same_net(players, team_size, layers):
    game = midgame(players) if team_size == 1 else table(players=4, team_size=2, ore=[5, 2, 0, 1])
    state = played_on(game, 3).referee.state()
    signals, chances = pupil(net_memory(weights_of(layers))).appraisal(state)
    sides = players // team_size
    position = Positions(
        np.frombuffer(signals, np.int16).reshape(-1, INPUTS)[:players],
        np.array([[seat % sides if seat < players else NO_SIDE for seat in range(6)]]),
        np.zeros((1, 6)),
    )
    expected = np.frombuffer(chances)[:sides]
    assert Pass(layers, position).chances[0, :sides] == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize("name", SHAPES)
def test_the_gradient_is_the_slope_of_the_cross_entropy(name, layers, positions):
    def loss(shift):
        chances = Pass({**layers, name: layers[name] + shift}, positions).chances
        return -(positions.targets * np.log(chances + 1e-12)).sum(1).mean()

    gradient = Pass(layers, positions).gradient()[name]
    rise = loss(1e-5 * gradient) - loss(0)
    assert rise == pytest.approx(1e-5 * (gradient**2).sum(), rel=0.02)


def test_fitting_lowers_the_error(layers, positions):
    before = Pass(layers, positions).error()
    learner = Pupil(layers, newcomer(np.random.default_rng(0)).squares)
    fit(learner, [positions] * 60, 0.005, tuple(SHAPES))
    assert Pass(layers, positions).error() < before / 2


def test_batches_hold_every_position_once_with_its_own_rows(layers, positions, monkeypatch):
    monkeypatch.setattr("tools.training.fitting.BATCH", 50)
    parts = [Pass(layers, part).chances for part in batches(positions, np.random.default_rng(0))]
    assert len(parts) > 1
    whole = Pass(layers, positions).chances
    assert np.sort(np.concatenate(parts), 0) == pytest.approx(np.sort(whole, 0))


@pytest.mark.parametrize(
    ("luck", "wandered", "first"),
    [
        ([0, 0, 0], [False] * 3, 0.5 * 0.4 + 0.25 * 0.8 + 0.25),
        ([0.1, 0, 0.2], [False] * 3, 0.5 * 0.4 + 0.25 * 0.8 + 0.25 * (1 - 0.2) - 0.1),
        ([0, 0, 0], [False, True, False], 0.4),
    ],
)
def test_a_target_is_a_fading_mean_of_what_follows_less_the_luck(luck, wandered, first):
    chances = np.array([[0.9], [0.4], [0.8]])
    targets = later_opinions(chances, np.array(luck)[:, None], wandered, np.array([1.0]), 0.5)
    assert targets[0, 0] == pytest.approx(first)


@pytest.mark.parametrize("word", range(5))
def test_six_worlds_hold_each_colour_twice_and_one_win_against_a_refinery(word):
    colours, wins = Counter(), [0, 0]
    for number in range(WORLDS):
        find_world(word, number, world := World())
        colours[draw(world.drift, 3)] += 1
        for fight in range(2):
            wins[fight] += roll_die(world.dice) > roll_die(world.dice) + 2
    assert (colours, wins) == ({0: 2, 1: 2, 2: 2}, [1, 1])


def test_luck_matters_in_a_fight_and_is_nothing_on_average():
    ships = [ship(1, "scout1", "I9"), ship(2, "scout1", "I11"), ship(2, "hauler1", "G16")]
    start = table(ships=ships).referee.state()
    player = SelfPlay(pupil(net_memory(read_weights(SHIPPED))), start)
    luck = [array("d", player.play_turn(start.imagined(0, n), n, False))[0] for n in range(1000)]
    assert np.std(luck) > 0.01
    assert abs(np.mean(luck)) < 0.1 * np.std(luck)


@pytest.mark.long
def test_a_resumed_run_gives_the_same_weights_whatever_the_jobs(tmp_path):
    def run(out, *flags):
        places = ["--checkpoints", tmp_path, "--out", tmp_path / out]
        command = [sys.executable, "-m", "tools.training", "--scale", "0.002", *places, *flags]
        return subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)

    run("whole.json", "--jobs", "1")
    for checkpoint in sorted(tmp_path.glob("net-*.npz"))[-2:]:
        checkpoint.unlink()
    assert run("resumed.json", "--resume", "--jobs", "2").count("Generation") == 2
    assert read_weights(tmp_path / "resumed.json") == read_weights(tmp_path / "whole.json")
