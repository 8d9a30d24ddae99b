"""Works the window as a player does: by clicks and keys."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QMenu, QToolButton

from app.games.belt_miner.geometry import centre
from app.play.session import Phase
from app.services import Services
from app.shell.window import MainWindow
from app.toolkit.sound import Speaker
from engine.game import Game
from engine.games.belt_miner.hexes import cell_named
from tests.app import hands
from tests.app.games.belt_miner import hands as belt_hands
from tests.app.screens import finish_layout

PATIENCE_MS = 60_000
SMALL_SCREEN = (1366, 700)
"""What 1366 by 768 leaves beside a title bar and a task bar."""


class MuteSpeaker(Speaker):
    def __init__(self):
        super().__init__(0)
        self.played = []

    def play(self, sound):
        self.played.append(sound)


def new_game(*players, **fields):
    seats = [{"player": player} for player in players]
    table = {"format": 1, "game": "belt-miner", "players": len(players), "seats": seats}
    return Game.from_json(table | fields)


def collect_garbage():
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class _RepaintFilter(QObject):
    def eventFilter(self, watched, event):
        return event.type() == QEvent.Type.UpdateRequest


@contextmanager
def painting_once(window):
    """All that changes meanwhile is painted at the end, as it is when keys outrun the screen."""
    held = _RepaintFilter()
    window.installEventFilter(held)
    try:
        yield
    finally:
        window.removeEventFilter(held)
        QCoreApplication.sendEvent(window, QEvent(QEvent.Type.UpdateRequest))


class Driver:
    def __init__(self, qtbot, folders, settings):
        self.qtbot = qtbot
        self.services = Services(folders, MuteSpeaker())
        self.services.settings.change(**{"speed": "instant"} | settings)
        self.window = MainWindow(self.services)
        self.window.showNormal()
        self.window.resize(*SMALL_SCREEN)
        collect_garbage()  # by then, any notice of the start is on show
        self._activate(self.dialog or self.window)

    def close(self):
        if self.window:
            for dialog in self.dialogs():
                dialog.close()
            self.window.close()
            self.window.deleteLater()
            self.window = None
            collect_garbage()

    def _activate(self, window):
        if not window.isActiveWindow():
            window.activateWindow()
            self.wait_until(window.isActiveWindow)

    def wait_until(self, condition):
        """pytest-qt's own sleeps 10 ms at a time, and `QTest.qWait` keeps the GIL from rivals."""
        for _millisecond in range(PATIENCE_MS):
            if condition():
                return
            time.sleep(0.001)
            collect_garbage()
        raise AssertionError("the window never got there")

    @property
    def session(self):
        return self.window.navigator.session

    @property
    def game(self):
        return self.session.game

    @property
    def screen(self):
        return self.window.table

    @property
    def table(self):
        return self.screen.display.table

    @property
    def banner(self):
        return self.screen.banner.text

    @property
    def log(self):
        return self.screen.display.log.toPlainText()

    def play(self, game):
        self.window.navigator.play(game)
        self.settle()

    def settle(self):
        """Wait until it is up to a human."""
        collect_garbage()
        self.wait_until(lambda: self.session.phase not in {Phase.SHOWING, Phase.THINKING})

    def dialogs(self):
        return [each for each in self.window.findChildren(QDialog) if each.isVisible()]

    @property
    def dialog(self):
        return next(reversed(self.dialogs()), None)

    @property
    def menu(self):
        return next((each for each in self.window.findChildren(QMenu) if each.isVisible()), None)

    def words(self, widget=None):
        """All that the visible labels say."""
        labels = (widget or self.dialog or self.window).findChildren(QLabel)
        return "\n".join(each.text() for each in labels if each.isVisible())

    def send_click(self, widget, at=None, button=Qt.MouseButton.LeftButton):
        """Straight to the widget, so that no click is ever the tail of another."""
        if widget.size().isEmpty():  # it has only just been shown
            finish_layout()
        QTest.mouseClick(widget, button, pos=widget.rect().center() if at is None else at)

    def send_key(self, widget, key, modifiers):
        QTest.keyClick(widget, key, modifiers)

    def push(self, text):
        """Click the visible button whose text or accessible name starts so."""
        buttons = (self.dialog or self.window).findChildren(QAbstractButton)
        names = {
            each: (each.text().replace("&", ""), each.accessibleName())
            for each in buttons
            if each.isVisible()
        }
        found = [each for each in names if any(name.startswith(text) for name in names[each])]
        assert found, f"no button {text!r} among {list(names.values())}"
        self.send_click(found[0])
        collect_garbage()

    def key(self, keys):
        """Press a key, such as "Ctrl+Z", wherever the focus is."""
        if self.menu is None:
            self._activate(self.dialog or self.window)
        combination = QKeySequence(keys)[0]
        target = self.menu or QApplication.focusWidget() or self.window
        self.send_key(target, combination.key(), combination.keyboardModifiers())
        collect_garbage()

    def _pixel(self, place):
        """`place` is a hex by name or cell, or a point of the scene."""
        cell = cell_named(place) if isinstance(place, str) else place
        return self.screen.board.mapFromScene(centre(cell) if isinstance(cell, int) else place)

    def click(self, place, button=Qt.MouseButton.LeftButton):
        self.send_click(self.screen.board.viewport(), self._pixel(place), button)

    def hover(self, place):
        """The text of the tooltip there."""
        self.screen.board.pointed.emit(None)
        self.screen.board.pointed.emit(self.screen.board.mapToScene(self._pixel(place)))
        return self.screen.display.details.words.text()

    def pick(self, text):
        """Click the entry of the open menu that starts so."""
        menu = self.menu
        entries = [each for each in menu.actions() if each.text().startswith(text)]
        entry = min(entries, key=lambda each: len(each.text()))
        menu.setActiveAction(entry)  # which scrolls a long menu to it
        self.send_click(menu, menu.actionGeometry(entry).center())

    def press_action(self, action):
        """Click the button that shows an action."""
        buttons = self.window.findChildren(QToolButton)
        (found,) = (each for each in buttons if each.defaultAction() is action and each.isVisible())
        self.send_click(found)
        collect_garbage()

    def key_until(self, keys, arrived):
        with painting_once(self.window):
            for _press in range(100):
                if arrived():
                    return
                self.key(keys)
        raise AssertionError(f"{keys} never leads there")

    @property
    def _hands(self):
        return belt_hands if self.game.type.id == "belt-miner" else hands

    def click_move(self, move):
        """Make a legal move with the mouse alone, and agree to any warning."""
        game, made = self.game, len(self.game.history)
        self._hands.by_mouse(self, move)
        while self.dialog:
            self.push(
                next(each for each in self.dialog.buttons.buttons() if each.isDefault()).text()
            )
        assert game.history[made].move == move

    def key_move(self, move):
        game, made = self.game, len(self.game.history)
        self._hands.by_keys(self, move)
        while self.dialog:
            self.key("Return")
        assert game.history[made].move == move
