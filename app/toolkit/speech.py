"""What is said to a screen reader."""

import re
import sys
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QAbstractItemView, QAccessibleWidget, QApplication, QWidget
from shiboken6 import isValid

from app.play.qt_timers import timer

SETTLE_MS = 200

_interfaces: list[QAccessibleWidget] = []  # Qt deletes each with its widget, and Python must not


def is_heard() -> bool:
    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say it.

    Older Orcas ignore an announcement, but every Orca reads a new description of what has the
    focus. In a list that is an item, whose description is not ours to change.
    """
    if not (text and is_heard()):
        return
    focus = QApplication.focusWidget()
    if sys.platform == "linux" and focus and not isinstance(focus, QAbstractItemView):
        _carrier().carry(text)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(focus or widget, text))


def hush() -> None:
    """Leave no trace of the last announcement, which may have told a secret."""
    _carrier().drop()


def sentences(texts: Iterable[str]) -> str:
    """One after another, each with a stop for the voice, and without bullets and dividing dots."""
    plain = (" ".join(re.sub(r"\s·\s", ", ", text).replace("•", " ").split()) for text in texts)
    return " ".join(it if re.search(r"[.!?…:]\W*$", it) else f"{it}." for it in plain if it)


def give_role(widget: QWidget, role: QAccessible.Role) -> None:
    """For a widget that paints itself, which Qt would call a filler."""
    widget.installEventFilter(_Role(widget, role))


def words_in(*widgets: QWidget) -> list[str]:
    """What a reader would find by going through their texts and pictures."""
    found = []
    for widget in widgets:
        seen = QAccessible.queryAccessibleInterface(widget)
        if seen.role() in {QAccessible.Role.StaticText, QAccessible.Role.Graphic}:
            found.append(seen.text(QAccessible.Text.Name))
        else:
            children = (each for each in widget.children() if isinstance(each, QWidget))
            found += words_in(*(each for each in children if each.isVisibleTo(widget)))
    # A figure's name often repeats the words beside it.
    return [text for text, after in pairwise([*found, ""]) if text and not after.startswith(text)]


class _Role(QObject):
    """It waits for the widget to be shown, since Qt forgets a role when PySide adds a slot."""

    def __init__(self, widget: QWidget, role: QAccessible.Role) -> None:
        super().__init__(widget)
        self._role = role

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QWidget):
            watched.removeEventFilter(self)
            made = QAccessibleWidget(watched, self._role)
            _interfaces[:] = [*filter(isValid, _interfaces), made]
            QAccessible.registerAccessibleInterface(made)
        return False


@cache
def _carrier() -> "_Carrier":
    return _Carrier()


class _Carrier(QObject):
    """It borrows a widget's description until the focus has gone."""

    def __init__(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        super().__init__(app)
        self._widget: QWidget | None = None
        self._own = self._lent = ""
        self._waiting: list[str] = []
        self._settling = timer(self, self._describe, SETTLE_MS, once=True)
        self._settling.start()
        app.focusChanged.connect(lambda: self._settling.start())
        # Later, or the reader would take the widget's own description for news.
        app.focusChanged.connect(self._follow_focus, Qt.ConnectionType.QueuedConnection)

    def carry(self, text: str) -> None:
        """Not while the reader is asking about a new focus, when it would be read twice."""
        self._waiting.append(text)
        if not self._settling.isActive():
            self._describe()

    def drop(self) -> None:
        self._waiting = []
        self.restore()

    def _describe(self) -> None:
        widget, text, self._waiting = QApplication.focusWidget(), " ".join(self._waiting), []
        if not (widget and text):
            return
        if widget is not self._widget or widget.accessibleDescription() != self._lent:
            self.restore()
            self._widget, self._own = widget, widget.accessibleDescription()
        self._lent = f"{text} " if text == self._lent else text  # only a change is spoken
        widget.setAccessibleDescription(self._lent)

    def restore(self) -> None:
        widget, self._widget = self._widget, None
        if widget and isValid(widget) and widget.accessibleDescription() == self._lent:
            widget.setAccessibleDescription(self._own)

    def _follow_focus(self) -> None:
        if QApplication.focusWidget() is not self._widget:
            self.restore()
