"""The guide's example, added to a copy of the project just as docs/adding-a-game.md says."""

import re
import shutil
from pathlib import Path

from tests.engine.builds import ROOT, copy_sources, run_python

OVERLAY = Path(__file__).parent
GAME = "prospectors"
PRODUCT = ("engine", "ai", "app", "resources")
SUITES = (
    "tests/engine/test_contract.py",
    f"tests/engine/games/{GAME}",
    f"tests/app/games/{GAME}",
)


def add_game(folder, *parts):
    copy_sources(folder, *parts)
    for part in parts:
        shutil.copytree(OVERLAY / part, folder / part, dirs_exist_ok=True)
    catalogue = folder / "engine" / "catalogue.py"
    text = catalogue.read_text("utf-8")
    catalogue.write_text(
        text.replace("\nFLAGSHIP", f'\nGAME_IDS += ("{GAME}",)\nFLAGSHIP'), "utf-8"
    )


def test_the_game_passes_the_shared_contract_and_its_own_tests(tmp_path):
    add_game(tmp_path, *PRODUCT, "tests")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    done = run_python(tmp_path, "-m", "pytest", "-v", "-k", GAME, *SUITES)
    assert done.returncode == 0, done.stdout + done.stderr
    for suite in SUITES:
        assert re.search(rf"^{suite}\S* PASSED", done.stdout, re.MULTILINE), suite
