"""The files in dist/, and what the checks of every system do with them."""

import json
import shutil
import time

import pytest

from ai.net.weights_file import read_stored
from app import __version__
from app.games.registry import GAME_UIS
from tests.tools.checkouts import ROOT, write
from tools.package.product import DIST

AWKWARD = "Игры и 游戏"
MATCH = "match --game belt-miner --rivals level2,greedy --games 2 --seed 5 --jobs 2 --json --save"


def built(ending, system):
    found = list(DIST.glob(f"beltminer[-_]{__version__}[-_]{ending}"))
    if not found:
        pytest.skip(f"first run: python3 dev.py package {system}")
    return found[0]


def require(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"needs {', '.join(missing)}")


def on_read_only(folder, command):
    """The command, in a view of the files of its own in which not even root can write there."""
    script = 'mount --bind -o ro "$1" "$1" && ! touch "$1/x" 2>/dev/null && shift && exec "$@"'
    return ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", folder, *command]


def assert_passed(output):
    lines = output.splitlines()
    assert all(f"{game} play: passed" in lines for game in GAME_UIS), output
    assert "FAILED" not in output


def assert_whole(libraries, notices):
    """Every resource is there, Qt is in libraries of its own, and the notices name them all."""

    def files(root):
        found = (path for path in (root / "resources").rglob("*") if path.is_file())
        return {path.relative_to(root) for path in found if path.suffix not in (".py", ".pyc")}

    assert files(libraries) == files(ROOT)
    for net in (path for path in files(ROOT) if path.suffix == ".weights"):
        assert read_stored(libraries / net) == read_stored(ROOT / net)
    assert list(libraries.glob("PySide6/**/*Qt6Core.*"))
    of_qt = {path.stem for path in libraries.rglob("*.qm")}
    assert of_qt >= {"qtbase_de", "qtbase_es", "qtbase_fi", "qtbase_fr"}
    assert not [*libraries.rglob("numpy*"), *libraries.rglob("*libssl*")]
    contents = notices.read_text("utf-8").partition("=====")[0]
    names = "Python PySide6 shiboken6 msgspec platformdirs tqdm miniaudio cffi Inter SQLite"
    for name in names.split():
        assert f"\n  {name}" in contents


def rivals_game(path):
    """A game that autosaves by itself, once the window has it."""
    game = {"format": 1, "game": "belt-miner", "players": 2, "seats": [{"player": "greedy"}] * 2}
    write(path, json.dumps(game))
    return path


def await_autosave(home):
    deadline = time.monotonic() + 120
    while not list(home.glob("**/autosaves/*.beltminer")):
        assert time.monotonic() < deadline, "the game never autosaved"
        time.sleep(0.1)


def players_files(home):
    """The saves and the database of settings and profiles, with their contents."""
    saves, database = home.glob("**/autosaves/*.beltminer"), home.glob("**/beltminer.sqlite3")
    files = {path: path.read_bytes() for path in [*saves, *database]}
    assert {path.suffix for path in files} == {".beltminer", ".sqlite3"}
    return files


def saved_games(folder):
    return [json.loads(path.read_text("utf-8")) for path in sorted(folder.glob("*.json"))]
