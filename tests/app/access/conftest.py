"""A screen reader for the offscreen window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from app.play.session import Phase
from tests.app.driver import collect_garbage


def _name_and_role(widget):
    if isinstance(widget, QListWidget):  # while no reader runs, Qt's own items go stale
        return widget.currentItem().data(Qt.ItemDataRole.AccessibleTextRole), "list item"
    seen = QAccessible.queryAccessibleInterface(widget)
    return seen.text(QAccessible.Text.Name), seen.role().name


class Ears:
    def __init__(self, app, said):
        self.app, self.said, self.focus = app, said, ("", "")

    def press(self, key, patience=None):
        if len(key) == 1 and self.focus[1] == "list item":
            QTest.keyClick(QApplication.focusWidget(), key)
        else:
            self.app.key(key)
        return self.listen()

    def listen(self):
        """Once it is up to the player."""
        app = self.app
        if app.session and not app.dialog and not app.screen.lists.panel.isVisible():
            app.wait_until(lambda: self._is_settled() or app.dialog)
        app._activate(app.dialog or app.window)
        app.qtbot.wait(3)
        collect_garbage()
        focus = _name_and_role(QApplication.focusWidget())
        heard = [*focus[: focus != self.focus], *self.said]
        self.focus, self.said[:] = focus, []
        return " ".join(heard)

    def _is_settled(self):
        session = self.app.session
        is_busy = session.phase in {Phase.SHOWING, Phase.THINKING} or session.is_advising
        return self.app.screen.history_player.active or not is_busy


@pytest.fixture
def listen_to(monkeypatch):
    said = []
    monkeypatch.setattr("app.toolkit.speech.is_heard", lambda: True)
    monkeypatch.setattr("app.toolkit.speech.announce", lambda _widget, text: said.append(text))
    for delay in "GATHER_MS", "FOCUS_WAITS", "BUSY_MS":
        monkeypatch.setattr(f"app.display.announcer.{delay}", 0)
    return lambda app: Ears(app, said)


@pytest.fixture
def ears(app, listen_to):
    return listen_to(app)
