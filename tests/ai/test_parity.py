"""The vector path, the plain path and the interpreted Python give the same numbers."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from struct import pack

import pytest

from ai.bench import measure
from ai.net.game_features import GAME_FEATURES
from ai.net.net import Net
from ai.net.net_evaluator import NetEvaluator
from ai.net.sizes import weight_count
from ai.rivals.decision import COMPILED
from ai.search.budget import Budget
from engine import Game
from engine.catalogue import GAME_IDS
from tests.ai.tables import FEW, search, summary
from tests.engine.builds import copy_sources

ROOT = Path(__file__).parents[2]
PROBE = "import json, tests.ai.test_parity as it; print(json.dumps([it.COMPILED, it.findings()]))"


def random_walk(game_id, players, every):
    state, luck, found = Game.new(game_id, players, seed=4).referee.state(), Random(0), []
    while state.to_move() is not None and len(found) < 8 * every:
        found.append(state.copy())
        state.play(luck.choice(state.legal_moves()))
    return found[::every]


def outputs(game_id, largest, plain=False):
    """Those of a random net. With large weights its sums wrap round and saturate."""
    game, luck = GAME_FEATURES[game_id], Random(largest)
    count = weight_count(game.facts.rows())
    some = pack("<4099h", *(luck.randint(-largest - 1, largest) for _ in range(4099)))
    net = Net((some * (count // 4099 + 1))[: 2 * count], game.facts.rows(), plain)
    evaluator = NetEvaluator(game.features(), net, [2])
    states = random_walk(game_id, 3, 13)
    return [(evaluator.values(state), evaluator.best_moves(state, 16)) for state in states]


def findings():
    found = [measure.signature(measure.positions()), outputs(GAME_IDS[0], 32767)]
    for game_id in GAME_IDS:
        state = random_walk(game_id, 2, 3)[3]
        verdict = search(state, Budget(2 * FEW), game=game_id).with_tree()
        found += [outputs(game_id, 100), summary(verdict)]
    return found


@pytest.mark.skipif(not COMPILED, reason="nothing is compiled")
@pytest.mark.parametrize("largest", [100, 3000, 32767])
def test_the_vector_path_gives_the_integers_of_the_plain_one(largest):
    assert outputs(GAME_IDS[0], largest) == outputs(GAME_IDS[0], largest, plain=True)


@pytest.mark.skipif(not COMPILED, reason="nothing is compiled")
def test_the_compiled_and_the_interpreted_rivals_agree(tmp_path):
    copy_sources(tmp_path, "ai", "engine", "resources", "tools", "tests/ai", "tests/engine")
    command, variables = [sys.executable, "-E", "-c", PROBE], {"cwd": tmp_path}
    compiled, found = json.loads(subprocess.check_output(command, **variables))
    assert not compiled
    assert found == json.loads(json.dumps(findings()))
