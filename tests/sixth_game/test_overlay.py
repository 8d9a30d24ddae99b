"""The guide's example, added to a copy of the project just as docs/adding-a-game.md says."""

import json
import re
import shutil
from math import ceil
from pathlib import Path

import pytest

from tests.engine.builds import ROOT, build, copy_sources, output_of, run_python

OVERLAY = Path(__file__).parent
GAME = "prospectors"
PRODUCT = ("engine", "ai", "app", "resources")
SUITES = (
    "tests/engine/test_contract.py",
    "tests/engine/test_variants.py",
    f"tests/engine/games/{GAME}",
    "tests/ai/coach/test_coach.py",
    "tests/ai/lab/test_series.py",
    f"tests/app/cli/test_{GAME}.py",
    f"tests/app/games/{GAME}",
)
PLAY = f"""
import inspect, json
from ai import suggest
from engine import Game

def play(seed, rivals, simulations):
    game = Game.new("{GAME}", len(rivals), seed=seed)
    while game.result is None:
        game.play(suggest(game, rivals[game.to_move], seed=seed, simulations=simulations))
    return game

games = [play(n, ["level4", "greedy", "flat", "random"][:n], 24).to_json() for n in (2, 3, 4)]
compiled = not inspect.getfile(type(Game.new("{GAME}", 2).knowledge())).endswith(".py")
duels = [play(n, ["random", "level4"], None).result.winners for n in range(100 * compiled)]
print(json.dumps([compiled, games, duels.count((1,))]))
"""


def add_game(folder, *parts):
    copy_sources(folder, *parts)
    for part in parts:
        if (OVERLAY / part).exists():
            shutil.copytree(OVERLAY / part, folder / part, dirs_exist_ok=True)
    catalogue = folder / "engine" / "catalogue.py"
    ids = rf'\1, "{GAME}")'
    text = re.sub(r"(GAME_IDS = \([^)]*\")[,\s]*\)", ids, catalogue.read_text("utf-8"))
    catalogue.write_text(text, "utf-8")


def test_the_game_passes_the_shared_suites_and_its_own_tests(tmp_path):
    add_game(tmp_path, *PRODUCT, "tests")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    done = run_python(tmp_path, "-m", "pytest", "-v", "-k", GAME, *SUITES)
    assert done.returncode == 0, done.stdout + done.stderr
    for suite in SUITES:
        assert re.search(rf"^{suite}.* PASSED", done.stdout, re.MULTILINE), suite


@pytest.mark.long
def test_compiled_it_plays_as_interpreted_and_its_rival_beats_random_play(tmp_path):
    add_game(tmp_path, "engine", "ai", "resources")
    # The other games would take minutes to compile, and the benchmark needs one of them.
    for other in [*tmp_path.glob("*/games/*/"), tmp_path / "ai" / "bench"]:
        if other.is_dir() and other.name != GAME:
            shutil.rmtree(other)
    was_compiled, interpreted_games, _wins = json.loads(output_of(tmp_path, "-c", PLAY))
    build(tmp_path)
    is_compiled, games, wins = json.loads(output_of(tmp_path, "-c", PLAY))
    assert (was_compiled, is_compiled) == (False, True)
    assert games == interpreted_games
    assert wins >= 75


def test_the_guide_lists_every_file_of_the_game_and_bounds_its_length():
    guide = (ROOT / "docs" / "adding-a-game.md").read_text("utf-8")
    rows = re.findall(
        r"^\| `(\S+)` \|", guide.partition("## The example")[2].partition("\n## ")[0], re.MULTILINE
    )
    files = [path for part in PRODUCT for path in (OVERLAY / part).rglob("*.*")]
    lengths = {
        path.relative_to(OVERLAY).as_posix(): len(path.read_text("utf-8").splitlines())
        for path in files
        if path.suffix != ".pyc"
    }
    assert set(rows) == set(lengths)
    assert f"{len(lengths)} files and under {ceil(sum(lengths.values()) / 100)}00 lines" in guide
