"""The window under a monkey, and over many games."""

import gc
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from app.play.session import Phase
from tests.app.driver import collect_garbage, new_game
from tests.app.monkey import Monkey

LONG_RUNS = [pytest.param(seed, 10_000, marks=pytest.mark.long) for seed in range(1, 7)]


@pytest.mark.parametrize(("seed", "actions"), [(1, 500), *LONG_RUNS])
def test_a_monkey_raises_nothing(open_app, tmp_path, monkeypatch, seed, actions):
    """pytest-qt fails the test on any exception in a slot, and on any warning from Qt."""
    app = open_app(speed="fast")
    monkeypatch.setattr("app.play.rival_task.is_hopeless", lambda _game, _knowledge: True)
    monkey = Monkey(app, seed, tmp_path)
    app.window.navigator.play(new_game("human", "level5", "human", seed=seed))
    for _action in range(actions):
        monkey.act()
    app.close()
    assert monkey.phases >= {Phase.SHOWING, Phase.CHOOSING}
    assert monkey.moves > actions / 50
    assert not [thread for thread in threading.enumerate() if thread.name == "rival"]


def watch_a_game(app, seed, **options):
    app.play(new_game("greedy", "greedy", "greedy", seed=seed, options=options))
    assert app.game.result
    app.window.navigator.go_home()
    collect_garbage()
    gc.collect()


def test_a_finished_game_leaves_no_object_behind(app):
    def census():
        ours = [each for each in gc.get_objects() if str(type(each).__module__).startswith("app.")]
        qt_objects = sum(isinstance(each, QObject) for each in ours)
        return qt_objects, len(QApplication.allWidgets()), len(app.window.findChildren(QObject))

    watch_a_game(app, 1, ore_goal=3)
    before = census()
    for seed in (2, 3):
        watch_a_game(app, seed, ore_goal=3)
    assert census() == before


@pytest.mark.long
@pytest.mark.skipif(not Path("/proc/self/statm").exists(), reason="it reads Linux's own figure")
def test_memory_is_flat_over_twenty_games(app):
    megabytes = []
    for seed in range(20):
        watch_a_game(app, seed)
        megabytes.append(int(Path("/proc/self/statm").read_text().split()[1]) / 256)
    print(megabytes)
    assert megabytes[-1] - megabytes[4] < 10
