"""Files that macOS hands to the running app. A process has one application, hence another one."""

import ast
import sys

from engine.game import Game
from tests.tools.checkouts import ROOT, run

SCRIPT = """
import sys
from pathlib import Path
from PySide6.QtGui import QFileOpenEvent
from app.shell import launch
from app.storage.folders import Folders

def hand_over_a_file(app):
    app.sendEvent(app, QFileOpenEvent(sys.argv[1]))
    (window,) = [each for each in app.topLevelWidgets() if isinstance(each, launch.MainWindow)]
    print(window.navigator.session.game.record().seed)
    window.close()
    return 0

launch.Application.exec = hand_over_a_file
Folders.of_user = lambda: Folders.under(Path(sys.argv[1]).parent)
sys.exit(launch.run(None))
"""


def test_a_file_from_finder_opens_in_the_window(tmp_path):
    path = tmp_path / "моя игра.beltminer"
    Game.new("belt-miner", 2, seed=4711).save(path)
    output, _errors = run([sys.executable, "-c", SCRIPT, path], ROOT, QT_QPA_PLATFORM="offscreen")
    assert output == "4711\n"


def test_qt_knows_the_files_among_the_arguments_so_that_macos_does_not_open_them_again(tmp_path):
    script, path = tmp_path / "beltminer", tmp_path / "моя игра.beltminer"
    script.write_text(
        "from app.shell.application import Application\nprint(Application().arguments())"
    )
    path.touch()
    variables = {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": str(ROOT)}
    output, _errors = run([sys.executable, script, path.name], tmp_path, **variables)
    assert {str(script), str(path), path.name} <= set(ast.literal_eval(output))
