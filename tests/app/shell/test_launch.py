"""The app as a process of its own."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from engine.game import Game
from tests.app.driver import new_game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sets Linux's own variables")

REPORT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog
from app.cli.main import main
from app.shell import launch

def report(window):
    for dialog in window.findChildren(QDialog):
        print(dialog.accessibleName(), dialog.accessibleDescription())
    window.shut()

launch._close_on_signals = lambda window: QTimer.singleShot(300, lambda: report(window))
"""


@pytest.fixture
def launch(tmp_path):
    started = []

    def start(*arguments, platform="offscreen"):
        homes = {f"XDG_{name}_HOME": str(tmp_path / name) for name in ("DATA", "CONFIG", "STATE")}
        unset = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"}
        kept = {name: value for name, value in os.environ.items() if name not in unset}
        chosen = {"QT_QPA_PLATFORM": platform} if platform else {}
        started.append(
            subprocess.Popen(
                [sys.executable, *arguments],
                cwd=Path(__file__).parents[3],
                env=kept | homes | chosen,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
            )
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_no_display_gets_one_clear_line(launch):
    process = launch("-m", "app", platform=None)
    output, errors = process.communicate(timeout=60)
    assert (process.returncode, output, errors.count("\n")) == (2, "", 1)
    assert "there is no display" in errors


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_during_a_search_closes_cleanly_with_the_game_saved(launch, qtbot, tmp_path, number):
    new_game("greedy", "level8").save(tmp_path / "game.json")
    process = launch("-m", "app", tmp_path / "game.json")
    folder = tmp_path / "DATA" / "beltminer" / "autosaves"
    qtbot.waitUntil(lambda: any(folder.glob("*.beltminer")), timeout=60_000)
    process.send_signal(number)
    _output, errors = process.communicate(timeout=60)
    assert (process.returncode, "Traceback" in errors) == (0, False)
    assert {path.suffix for path in folder.iterdir()} <= {".beltminer", ".previous"}
    assert Game.load(next(folder.glob("*.beltminer"))).history


def test_a_bad_file_and_a_damaged_database_are_told_in_the_window(launch, tmp_path):
    database = tmp_path / "DATA" / "beltminer" / "beltminer.sqlite3"
    database.parent.mkdir(parents=True)
    database.write_text("not a database " * 99)
    process = launch("-c", REPORT + "sys.exit(main())", "missing.beltminer")
    output, _errors = process.communicate(timeout=60)
    assert process.returncode == 0
    assert "missing.beltminer could not be opened. cannot be read" in output
    assert str(next(database.parent.glob("beltminer-damaged-*"))) in output


def test_a_fault_while_opening_the_file_is_told_and_logged(launch, tmp_path):
    fault = "import engine\nengine.Game.load = lambda path: 1 / 0\n"
    process = launch("-c", REPORT + fault + "sys.exit(main())", "any.beltminer")
    output, _errors = process.communicate(timeout=60)
    (log,) = tmp_path.rglob("beltminer.log")
    assert f"Something went wrong. The details are in {log}" in output
    assert "ZeroDivisionError" in log.read_text()
