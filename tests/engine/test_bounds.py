"""C checks no array index, so a copy of the engine is built with checks and played hard."""

import shutil
import subprocess
import sys
import sysconfig

import pytest

from engine.registry import GAME_TYPES
from tests.engine.builds import ROOT, build, copy_sources, output_of, run_python
from tools.kernel.extensions import STAGE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs GCC's sanitizer")

# Plain `bounds` passes over the last array of a struct: the ships, the moves and every Area.
# `bounds-strict` would trip on Python's own tuples, but the limited API never looks inside them.
FLAGS = (
    "-fsanitize=bounds -fsanitize=bounds-strict -fno-sanitize-recover=all"
    " -DPy_LIMITED_API=0x030B0000 -DCYTHON_LIMITED_API=1"
)
CORRUPT = """
from engine import Game
from engine.games.belt_miner.search_state import BeltMinerState
from engine.kernel.native import dump_position
from tests.engine.games.belt_miner.extremes import crowd, position_in

position = position_in(Game.from_json(crowd(0)).referee.state())
{damage}
state = BeltMinerState(dump_position(position), position.components)
state.imagined(0, 0).legal_moves()
"""


@pytest.fixture(scope="module")
def checked_copy(tmp_path_factory):
    compiler = sysconfig.get_config_var("CC").split()[0]
    try:
        subprocess.run(
            [compiler, *FLAGS.split(), "-fsyntax-only", "-xc", "-"], input=b"", check=True
        )
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("it needs GCC's sanitizer")
    folder = tmp_path_factory.mktemp("checked")
    copy_sources(folder, "engine", "resources", "tests/engine")
    (folder / "tests" / "__init__.py").touch()
    if (translated := ROOT / STAGE / "engine").exists():  # Cython then redoes only what is stale
        shutil.copytree(translated, folder / STAGE / "engine")
    build(folder, FLAGS, "-O0")  # optimising would take far longer than it saves
    return folder


@pytest.mark.parametrize(
    ("game_id", "games"),
    [
        *((game_id, "") for game_id in GAME_TYPES),
        pytest.param("mining-inc", 40, marks=pytest.mark.long),
    ],
)
def test_random_games_and_extreme_files_stay_within_every_array(checked_copy, game_id, games):
    module = f"tests.engine.games.{game_id.replace('-', '_')}.extremes"
    assert output_of(checked_copy, "-c", f"from {module} import main; main({games})") == ""


@pytest.mark.parametrize("game_id", GAME_TYPES)
@pytest.mark.long
def test_random_variants_stay_within_every_array(checked_copy, game_id):
    script = f"from tests.engine.variants import play_variants; play_variants({game_id!r}, 60)"
    assert output_of(checked_copy, "-c", script) == ""


@pytest.mark.parametrize(
    "damage",
    ["position.ship_count = 200", "position.ships[0].cell = 700", "position.token_count = 60"],
)
def test_the_checks_stop_an_index_beyond_an_array(checked_copy, damage):
    done = run_python(checked_copy, "-c", CORRUPT.format(damage=damage))
    assert done.returncode != 0
    assert "out of bounds" in done.stderr
