"""The command line as a whole."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from app import __version__
from app.cli.dispatch import MODULES
from app.cli.main import COMMANDS
from engine import Game

ROOT = Path(__file__).parents[3]
PROGRAM = [sys.executable, "-m", "app"]
PIPES = {"cwd": ROOT, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def modules_after(code):
    script = f"import sys\nfrom app.cli.main import main\n{code}\nprint(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()


@pytest.fixture
def opened(monkeypatch):
    """What the window was asked to open."""
    paths = []
    launch = SimpleNamespace(run=lambda path: paths.append(path) or 7)
    monkeypatch.setitem(sys.modules, "app.shell.launch", launch)
    return paths


def test_alone_or_with_a_file_it_opens_the_window(beltminer, game_file, opened):
    game_file("replay")
    game_file("saved")
    lines = ["", "missing.json", "./replay", "saved"]
    assert [beltminer(line).status for line in lines] == [7] * 4
    assert opened == [None, Path("missing.json"), Path("replay"), Path("saved")]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("replay", "FILE"),
        ("repaly", "repaly"),
        ("one.json two.json", "one.json"),
        ("--json", "COMMAND"),
        ("replay game.json --jsno", "--jsno"),
        ("suggest game.json --rival level9", "level8"),
        ("suggest game.json --simulations 0", "--simulations"),
        ("suggest game.json --threads 65", "1 to 64"),
    ],
)
def test_a_bad_command_line_gets_one_line(beltminer, game_file, opened, line, cause):
    game_file("replay")
    run = beltminer(line)
    assert (run.status, run.out, len(run.errors), opened) == (2, "", 1, [])
    assert cause in run.errors[0]


def test_json_may_stand_anywhere(beltminer, game_file):
    game_file("a")
    lines = ["--json replay a a", "replay --json a a", "replay a --json a", "replay a a --json"]
    assert [len(beltminer(line).objects) for line in lines] == [2] * 4


def test_help_and_version(beltminer):
    assert beltminer("--version").out == f"beltminer {__version__}\n"
    assert tuple(MODULES) == COMMANDS
    for command in COMMANDS:
        assert command in beltminer("--help").out
        run = beltminer(f"{command} --help")
        assert run.status == 0
        assert run.out.startswith(f"usage: beltminer {command}")


def test_the_commands_import_no_qt(game_file):
    modules = modules_after(f"main(['suggest', {str(game_file())!r}, '--rival', 'level1'])")
    assert "app.cli.bench" in modules
    assert [name for name in modules if name.startswith(("PySide6", "app.shell"))] == []


def test_the_printed_belt_miner_does_not_wait_for_the_graph_library(game_file):
    assert "networkx" not in modules_after(f"main(['replay', {str(game_file())!r}])")


def test_opening_the_window_imports_no_command():
    modules = modules_after(
        "sys.modules['app.shell.launch'] = type('', (), {'run': bool})\nmain([])"
    )
    assert [name for name in modules if name.startswith(("app.cli.dispatch", "tqdm"))] == []


def test_a_terminal_that_cannot_show_a_name_still_gets_the_answer(game_file):
    command = [*PROGRAM, "replay", game_file("játék.json")]
    run = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "ascii"}, **PIPES)
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"seat 1 is to move" in run.stdout


@posix_only
def test_a_closed_pipe_ends_a_command_quietly(game_file):
    with subprocess.Popen([*PROGRAM, "replay", *[game_file()] * 500], **PIPES) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
def test_ctrl_c_ends_a_match_quietly_and_keeps_its_saved_games(tmp_path):
    line = "match --game belt-miner --rivals level1,random --games 1000000 --jobs 2 --save"
    # A shell starts its background jobs with the signal ignored.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*PROGRAM, *line.split(), tmp_path], preexec_fn=heed, **PIPES) as process:
        while process.poll() is None and not (tmp_path / "game-0001.json").exists():
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        out, errors = process.communicate()
    assert (process.returncode, out) == (130, b"")
    assert b"Traceback" not in errors
    assert Game.load(tmp_path / "game-0001.json").result
