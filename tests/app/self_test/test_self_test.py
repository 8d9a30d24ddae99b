"""The self-test passes a whole installation, and names whatever another has lost."""

import json
import shutil
import sys
from dataclasses import replace

import pytest
from PySide6.QtGui import QImage

import resources
from ai.rivals.decision import COMPILED
from ai.rivals.ladder import Rung
from app.display.presenter import Presenter
from app.games.registry import GAME_UIS
from app.play.rival_task import RivalTask
from app.self_test import optional_parts, play
from app.self_test.checks import problem_of
from app.shell.game_files import GameFiles
from app.toolkit.sound import read_samples
from engine.catalogue import FLAGSHIP
from tests.tools.checkouts import ROOT, run

COMMAND = [sys.executable, "-m", "app", "self-test"]
FLAGSHIP_ONLY = f"""import sys, app.cli.main, app.self_test.checks
app.self_test.checks.GAME_UIS = ["{FLAGSHIP}"]
sys.exit(app.cli.main.main(["self-test", *sys.argv[1:]]))"""
HOMES = ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "TMPDIR")


@pytest.fixture
def copy(qapp, tmp_path, monkeypatch):
    """Resources that a test may spoil."""
    folder = shutil.copytree(resources.ROOT, tmp_path / "resources")
    monkeypatch.setattr(resources, "ROOT", folder)
    return folder


@pytest.mark.parametrize(
    ("program", "games"),
    [
        pytest.param([sys.executable, "-c", FLAGSHIP_ONLY], [FLAGSHIP], id="one"),
        pytest.param(COMMAND, GAME_UIS, id="all", marks=pytest.mark.long),
    ],
)
def test_it_plays_every_game_and_leaves_only_its_screenshots(tmp_path, program, games):
    """`.ci/run` has the bundle's self-test play them all."""
    home, pictures = tmp_path / "home", tmp_path / "new" / "pictures"
    home.mkdir()
    variables = dict.fromkeys(HOMES, str(home)) | {"QT_QPA_PLATFORM": "offscreen"}
    command = [*program, "--json", "--screenshots", pictures]
    output, _errors = run(command, ROOT, status=0 if COMPILED else 1, **variables)
    problems = {line["check"]: line["problem"] for line in map(json.loads, output.splitlines())}
    for game in games:
        assert (problems.pop(f"{game} search") is None) is COMPILED
        assert f"{game} play" in problems
        assert QImage(str(pictures / f"{game}.png")).width() > 600
    assert set(problems.values()) == {None}
    assert [path for path in home.rglob("*") if "beltminer" in path.name] == []


def test_a_failed_check_fails_the_command_and_the_others_still_run():
    script = """import sys, app.cli.main, app.games.registry
app.games.registry.GAME_UIS = {}
sys.modules["_cffi_backend"] = None
sys.exit(app.cli.main.main(["self-test"]))"""
    output, _errors = run([sys.executable, "-c", script], ROOT, 1, QT_QPA_PLATFORM="offscreen")
    assert "fonts: passed\nsound: FAILED: " in output
    assert "_cffi_backend" in output


def test_a_folder_for_screenshots_that_cannot_be_made_is_bad_input():
    output, errors = run([*COMMAND, "--screenshots", "dev.py/pictures"], ROOT, status=2)
    assert (output, errors.count("\n")) == ("", 1)
    assert "--screenshots" in errors


@pytest.mark.parametrize(
    ("lost", "check"),
    [
        ("art/icon.svg", optional_parts.check_svg),
        ("fonts/Inter-Bold.otf", optional_parts.check_fonts),
        (f"rules/{FLAGSHIP}.toml", lambda: optional_parts.check_rules(FLAGSHIP)),
    ],
)
def test_a_lost_resource_is_noticed(copy, lost, check):
    assert problem_of(check) is None
    (copy / lost).unlink()
    assert problem_of(check)


def test_a_lost_lesson_is_named(copy):
    lesson = GAME_UIS[FLAGSHIP].lessons[0]
    (copy / "lessons" / f"{lesson}.beltminer").unlink()
    assert lesson in problem_of(lambda: play.check_lessons(FLAGSHIP))


def test_a_lost_sound_is_noticed(tmp_path, monkeypatch):
    read_samples.cache_clear()
    monkeypatch.setattr("app.toolkit.sound.files", lambda _package: tmp_path)
    assert ".wav" in problem_of(optional_parts.check_sound)


def test_a_lost_platform_plugin_is_named(qapp, monkeypatch):
    monkeypatch.setitem(optional_parts.PLATFORM_PLUGINS, sys.platform, ["platforms/qnone"])
    assert "qnone" in problem_of(optional_parts.check_platforms)


def test_one_games_uncompiled_features_are_noticed(monkeypatch):
    class Interpreted:
        pass

    game = replace(optional_parts.GAME_FEATURES[FLAGSHIP], features=Interpreted)
    monkeypatch.setattr(optional_parts, "GAME_FEATURES", {FLAGSHIP: game})
    assert "not compiled" in problem_of(lambda: optional_parts.check_search(FLAGSHIP))


def test_one_games_lost_features_are_noticed(monkeypatch):
    monkeypatch.setattr(optional_parts, "GAME_FEATURES", {FLAGSHIP: None})
    assert "missing" in problem_of(lambda: optional_parts.check_nets(FLAGSHIP))


def test_damaged_weights_are_named(damage_weights):
    assert str(damage_weights()) in problem_of(lambda: optional_parts.check_nets(FLAGSHIP))


def test_lost_weights_that_only_one_level_uses_are_named(monkeypatch):
    monkeypatch.setattr(optional_parts, "ladder_of", lambda _game: (Rung(weights="lost"), Rung()))
    assert "lost.weights" in problem_of(lambda: optional_parts.check_nets(FLAGSHIP))


@pytest.mark.parametrize(
    ("owner", "method", "fault", "problem"),
    [
        (RivalTask, "ask", lambda *_, may_offer: None, "a rival did not move"),
        (GameFiles, "open_path", lambda *_: None, "did not come back"),
        (Presenter, "_show_playing", lambda *_: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_fault_in_play_is_noticed(qapp, monkeypatch, owner, method, fault, problem):
    monkeypatch.setattr(owner, method, fault)
    monkeypatch.setattr(play, "MOVES", 1)
    if owner is not GameFiles:
        monkeypatch.setattr(play, "PATIENCE_SECONDS", 0.5)
    assert problem in problem_of(lambda: play.check_play(FLAGSHIP, None))
