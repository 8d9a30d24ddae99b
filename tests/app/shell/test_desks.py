"""The app on other people's machines: their locales, fonts, touchpads and habits."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import (
    QDragEnterEvent,
    QDropEvent,
    QFont,
    QKeySequence,
    QNativeGestureEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QMenuBar, QWidget

from app.games.registry import GAME_UIS
from app.toolkit.theme import FAMILY
from engine.catalogue import GAME_IDS
from tests.app.driver import collect_garbage, new_game
from tests.app.screens import command
from tests.tools.checkouts import ROOT, run

NO_BUTTON, PLAIN = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
DIALOGS = (
    *("New game", "Saved games", "Settings", "Learn", "Rules", "Keyboard", "About"),
    *("Change players", "Dice", "Resign"),
)
# Turkish has both an I of its own and a decimal comma.
LOCALES = [
    "tr_TR",
    *(pytest.param(it, marks=pytest.mark.long) for it in ("az_AZ", "de_DE", "ar_EG", "ja_JP", "C")),
]

TOUR = """
import locale, sys
from pathlib import Path
from PySide6.QtTest import QTest
from app.shell import launch
from app.storage.folders import Folders
from engine.catalogue import GAME_IDS
from tests.app import driver
from tests.app import screens
from tests.app.shell.test_desks import DIALOGS

def tour(_application):
    sys.excepthook = lambda *error: print(error)
    app = driver.Driver(None, Folders.under(Path(sys.argv[1]) / "tour"), {})
    for game_id in GAME_IDS[::-1]:
        app.play(driver.new_game("human", "level1", game=game_id))
        made = len(app.game.history)
        while not any(step.seat == 1 for step in app.game.history[made:]):
            app.key_move(app.game.legal_moves()[-1])
            app.settle()
    for name in *DIALOGS, "Balance lab":
        screens.command(app, name)
        while app.dialog:
            app.dialog.close()
    app.close()
    print(locale.setlocale(locale.LC_CTYPE))
    return 0

launch.Application.exec = tour
Folders.of_user = lambda: Folders.under(Path(sys.argv[1]))
sys.exit(launch.run(None))
"""


@pytest.mark.skipif(
    not Path("/usr/share/i18n/locales/tr_TR").exists(), reason="it needs glibc's locale sources"
)
@pytest.mark.parametrize("name", LOCALES)
def test_it_starts_and_plays_a_turn_of_every_game_in_any_locale(tmp_path, name):
    if name != "C":
        source, name = name, f"{name}.UTF-8"
        subprocess.run(["localedef", "-i", source, "-f", "UTF-8", tmp_path / name], check=True)
    desk = {"LC_ALL": name, "LANG": name, "LOCPATH": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    output, errors = run([sys.executable, "-c", TOUR, tmp_path], ROOT, **desk)
    assert (output.split(".")[0].strip(), "Traceback" in errors) == (name.split(".")[0], False)


def test_no_qt_property_is_passed_as_a_keyword():
    """PySide finds its setter by upper-casing in the user's locale, and Turkish has its own I."""
    found = []
    for path in (ROOT / "app").rglob("*.py"):
        source = path.read_text("utf-8")
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and "PySide6" in source:
                called = re.fullmatch(r"Q[A-Z]\w+|super\(\)\.__init__", ast.unparse(call.func))
                found += [(path.name, each.arg) for each in call.keywords if called]
    assert found == []


def twice(texts):
    keys = Counter(QKeySequence.mnemonic(text).toString() for text in texts)
    return [key for key, count in keys.items() if key and count > 1]


def twice_in(window):
    """In each menu, and among the menu bar, buttons and labels."""
    menus = window.findChildren(QMenu)
    found = [twice(each.text() for each in menu.actions() if each.isVisible()) for menu in menus]
    loose = [each for bar in window.findChildren(QMenuBar) for each in bar.actions()]
    loose += window.findChildren(QAbstractButton)
    loose += [each for each in window.findChildren(QLabel) if each.buddy()]
    found.append(twice(each.text() for each in loose if each.isVisible()))
    return [key for keys in found for key in keys]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_menu_has_a_mnemonic_twice(app, game_id):
    app.window.navigator.teach(GAME_UIS[game_id].lessons[0])
    assert twice_in(app.window) == []
    app.play(new_game("human", "human", game=game_id))
    for _move in range(10):
        app.session.hand_over()
        assert twice_in(app.window) == []
        app.session.choose(app.game.legal_moves()[0])


def under_way(app):
    app.play(new_game("human", "level1"))
    while app.session.public.setting_up:
        app.session.choose(app.game.legal_moves()[0])
        app.settle()


def every_window(app):
    yield app.window
    for name in DIALOGS:
        command(app, name)
        while app.dialog:
            yield app.dialog
            app.dialog.close()
    command(app, "Balance lab")
    yield app.window.commands.sides.lab


def test_no_dialog_has_a_mnemonic_twice(app):
    under_way(app)
    assert [key for window in every_window(app) for key in twice_in(window)] == []


def test_every_widget_has_our_typeface_and_the_chosen_size(app):
    under_way(app)
    for kind in "QMenu", "QAbstractItemView", "QPushButton", "QLabel":
        QApplication.setFont(QFont("Serif", 5), kind)  # as a desktop's own fonts come
    app.services.settings.change(text_size=150)
    collect_garbage()
    odd = {
        (type(each).__name__, each.font().family(), each.font().pixelSize())
        for window in every_window(app)
        for each in window.findChildren(QWidget)
        if each.isVisible() and (each.font().family() != FAMILY or each.font().pixelSize() < 15)
    }
    assert odd == set()


def test_the_open_settings_follow_a_change_of_text_size(app):
    app.window.commands.settings.trigger()
    sizes = app.dialog.fields["text_size"]
    sizes.setCurrentIndex(sizes.findData(150))
    collect_garbage()
    shown = [each for each in app.dialog.findChildren(QWidget) if each.isVisible()]
    assert min(each.font().pixelSize() for each in shown) == 21


@pytest.mark.parametrize("place", ["home", "board", "log"])
def test_a_game_file_that_is_dropped_on_the_window_opens(app, tmp_path, place):
    new_game("human", "human", seed=4711).save(tmp_path / "dropped.beltminer")
    widget = app.window
    if place != "home":
        app.play(new_game("human", "human"))
        widget = app.screen.board if place == "board" else app.screen.display.log
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "dropped.beltminer")])
    at = widget.mapTo(app.window, widget.rect().center())
    ways = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in QDragEnterEvent, QDropEvent:
        event = kind(at, ways, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier)
        QApplication.sendEvent(app.window.windowHandle(), event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
    assert app.game.record().seed == 4711


@pytest.fixture
def board(app):
    app.play(new_game("human", "human"))
    for _notch in range(4):
        app.screen.board.zoom_in()
    return app.screen.board


def sight(board):
    scrolled = board.horizontalScrollBar().value(), board.verticalScrollBar().value()
    return QPoint(*scrolled), board.zoom


def wheel(board, pixels, angle, phase=Qt.ScrollPhase.NoScrollPhase, modifiers=PLAIN):
    at = QPointF(board.viewport().rect().center())
    event = QWheelEvent(at, at, QPoint(*pixels), QPoint(*angle), NO_BUTTON, modifiers, phase, False)
    QApplication.sendEvent(board.viewport(), event)


def test_two_fingers_on_a_touchpad_pan_both_ways(board):
    start, zoom = sight(board)
    wheel(board, (0, 25), (0, 50), Qt.ScrollPhase.ScrollUpdate)
    wheel(board, (0, 0), (-40, 0))
    assert sight(board) == (start + QPoint(20, -25), zoom)


def test_on_windows_two_fingers_are_told_from_the_wheel_by_their_small_steps(board, monkeypatch):
    start, zoom = sight(board)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        wheel(board, (0, 0), (0, 14))
        assert sight(board) == (start + QPoint(0, -7), zoom)
        wheel(board, (0, 0), (0, 120))
    assert board.zoom == pytest.approx(zoom * 1.25)


def test_a_pinch_on_a_touchpad_zooms(board):
    zoom, at = board.zoom, QPointF(board.viewport().rect().center())
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    pinch = QNativeGestureEvent(kind, device, 2, at, at, at, -0.5, QPointF())
    QApplication.sendEvent(board.viewport(), pinch)
    wheel(board, (0, 0), (0, 60), Qt.ScrollPhase.ScrollUpdate, Qt.KeyboardModifier.ControlModifier)
    assert board.zoom == pytest.approx(zoom * 0.5 * 1.25**0.5)


def test_two_fingers_on_a_touch_screen_pan_and_pinch_and_make_no_move(app, board):
    device, window = QTest.createTouchDevice(), app.window.windowHandle()
    middle = board.mapTo(app.window, board.rect().center())

    def touch(deed, reach, shift):
        fingers = QTest.touchEvent(window, device, False)
        for finger, side in enumerate((-1, 1)):
            getattr(fingers, deed)(finger, middle + shift + QPoint(side * reach, 0), window)
        fingers.commit()

    start, zoom = sight(board)
    touch("press", 100, QPoint())
    touch("move", 100, QPoint(1, 1))
    touch("move", 100, QPoint(31, 21))
    panned, _zoom = sight(board)
    touch("move", 120, QPoint(31, 21))
    touch("release", 120, QPoint(31, 21))
    assert (panned - start + QPoint(30, 20)).manhattanLength() <= 4
    assert (board.zoom, app.game.history) == (pytest.approx(zoom * 1.2), [])


def test_tab_reaches_buttons_and_the_lab_has_a_menu_of_its_own(app):
    assert QApplication.styleHints().tabFocusBehavior() == Qt.TabFocusBehavior.TabFocusAllControls
    command(app, "Balance lab")
    lab = app.window.commands.sides.lab
    lab.layout().menuBar().actions()[0].menu().actions()[-1].trigger()
    assert not lab.isVisible()


def test_a_lesson_spells_a_key_as_the_system_does(app):
    app.window.navigator.teach("belt-miner-scan")
    steps = app.session.lesson.steps
    app.session.index = next(index for index, step in enumerate(steps) if "undo" in step.moves)
    app.screen.guide.refresh()
    assert f"Keys: {QKeySequence('Ctrl+Z').toString(QKeySequence.SequenceFormat.NativeText)}." in (
        app.words()
    )
    for path in (ROOT / "resources").glob("[lr]*s/*.*"):
        assert not re.search(r"(?<!\{)(Ctrl|Alt|Shift)\+", path.read_text("utf-8")), path.name
