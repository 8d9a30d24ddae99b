"""What the window remembers, and what it does about a fault."""

import sys
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget

from app.lab.window import LabWindow
from app.services import Services
from app.shell.crash import CrashGuard
from app.shell.window import MainWindow
from tests.ai.coach.test_coach import last_lap
from tests.app.driver import MuteSpeaker, collect_garbage, new_game
from tests.app.screens import command


def dock(app, name):
    return app.screen.findChild(QDockWidget, name)


def arrangement(app):
    side = app.screen.dockWidgetArea(dock(app, "turn"))
    return (
        side,
        dock(app, "players").isVisible(),
        dock(app, "log").isFloating(),
        dock(app, "log").isVisible(),
    )


def test_the_docks_are_remembered_and_can_be_reset(open_app):
    def at_table():
        app = open_app()
        app.play(new_game("human", "greedy"))
        return app

    app = at_table()
    usual = arrangement(app)
    app.screen.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, dock(app, "turn"))
    command(app, "Players")
    dock(app, "log").setFloating(True)
    own = arrangement(app)
    assert own == (Qt.DockWidgetArea.LeftDockWidgetArea, False, True, True)
    app.key("Ctrl+D")
    app.window.shut()
    assert not app.window.isVisible()
    app = at_table()
    assert arrangement(app) == own
    command(app, "Reset the layout")
    assert arrangement(app) == usual
    app.close()
    assert arrangement(at_table()) == usual


def test_the_windows_size_is_remembered(app, qtbot, folders):
    app.window.resize(780, 640)
    size = app.window.size()
    app.close()
    window = MainWindow(Services(folders, MuteSpeaker()))
    qtbot.addWidget(window)
    assert window.height() == size.height()


def test_a_layout_that_makes_no_sense_gives_the_usual_one(open_app):
    app = open_app(
        window=b"\x01\xd9\xd0\xcb\0\3\xff", docks={"belt-miner": b"\0\0\0\xff\0\0\0\1\xfd"}
    )
    app.play(new_game("human", "greedy"))
    assert all(each.isVisible() for each in app.screen.findChildren(QDockWidget))


def test_leaving_full_screen_returns_to_a_maximised_window(app):
    app.window.showMaximized()
    for _toggle in range(2):
        command(app, "Full screen")
    assert app.window.windowState() == Qt.WindowState.WindowMaximized


@pytest.fixture
def guarded(app, folders, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    app.guard = CrashGuard(app.window, folders.log)
    return app


def fail_on_a_thread(app, fault=lambda: 1 / 0):
    app.guard.install()
    thread = threading.Thread(target=fault)
    thread.start()
    thread.join()
    collect_garbage()


def test_a_fault_saves_the_game_and_names_the_log(guarded, folders, caplog):
    guarded.play(new_game("human", "greedy", seed=77))
    fail_on_a_thread(guarded)
    words = guarded.words().replace("\N{ZERO WIDTH SPACE}", "")
    assert "Your game is saved" in words
    assert str(folders.log) in words
    assert "ZeroDivisionError" in caplog.text
    assert guarded.services.library.resumable()[0].load().record().seed == 77


def test_a_fault_does_not_claim_a_save_that_was_not_made(guarded, monkeypatch):
    guarded.play(new_game("human", "greedy"))
    monkeypatch.setattr(guarded.game, "to_json", lambda: 1 / 0)
    fail_on_a_thread(guarded)
    assert "Something went wrong" in guarded.words()
    assert "saved" not in guarded.words()


def test_a_fault_that_keeps_coming_leaves_the_menus_usable(guarded):
    fail_on_a_thread(guarded)
    guarded.push("OK")
    fail_on_a_thread(guarded)
    assert guarded.dialog is None
    fail_on_a_thread(guarded, lambda: [].pop())
    assert "Something went wrong" in guarded.words()


def test_the_lab_opens_from_home_hands_its_games_to_the_replay_and_closes_with_the_window(app):
    app.push("Balance lab")
    lab = app.window.findChild(LabWindow)
    lab.replay_wanted.emit(last_lap(["move hauler1 K2"]))
    assert (app.screen.history_player.active, app.screen.history_player.at) == (True, 0)
    assert lab.isVisible()
    app.window.close()
    assert not lab.isVisible()
