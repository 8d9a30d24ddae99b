"""What keeps a window from being used by keyboard and screen reader."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QSlider,
    QTabBar,
    QTextEdit,
    QWidget,
)

CONTROLS = (
    QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QSlider, QTabBar,
    QTextEdit,
)  # fmt: skip
MARKUP = re.compile(r"</?[a-z]+[^>]*>|&\w+;")


def spoken(widget):
    """Its name and its description, as a screen reader gets them."""
    interface = QAccessible.queryAccessibleInterface(widget)
    return interface.text(QAccessible.Text.Name), interface.text(QAccessible.Text.Description)


def tab_stops(window):
    """In the order in which the Tab key reaches them, from the one that has the focus."""
    stops = []
    while (focus := QApplication.focusWidget()) not in stops:
        stops.append(focus)
        QTest.keyClick(focus, Qt.Key.Key_Tab)
    assert focus is stops[0], f"Tab is caught at {_called(focus)} after {[*map(_called, stops)]}"
    assert all(each.window() is window for each in stops)
    return stops


def access_faults(window):
    """A line for each. The window must be the active one."""
    widgets = [
        it for it in window.findChildren(QWidget) if it.isVisible() and it.window() is window
    ]
    stops = tab_stops(window)
    faults = [f"{_called(it)} has markup" for it in widgets if MARKUP.search(" ".join(spoken(it)))]
    faults += [f"{_called(it)} has no name" for it in stops if not _has_name(it)]
    missed = (it for it in widgets if _needs_stop(it) and (it.focusProxy() or it) not in stops)
    return faults + [f"Tab misses {_called(it)}" for it in missed]


def shows_focus(widget):
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    focused = widget.grab().toImage()
    widget.clearFocus()
    changes = widget.grab().toImage() != focused
    widget.setFocus()
    return changes


def _has_name(widget):
    """On Linux, Qt names a drop-down list after its choice, so there it needs a label."""
    name = spoken(widget)[0]
    if isinstance(widget, QComboBox):
        labels = QAccessible.queryAccessibleInterface(widget).relations(
            QAccessible.RelationFlag.Label
        )
        name = "".join(label.text(QAccessible.Text.Name) for label, _relation in labels)
    return bool(re.search(r"\w", name))


def _needs_stop(widget):
    """The arrow keys lead to the rest of a group, and a field's own parts go with it."""
    is_grouped = isinstance(widget, QAbstractButton) and widget.autoExclusive()
    is_part = isinstance(widget, QHeaderView) or isinstance(widget.parent(), QLineEdit)
    is_part |= widget.objectName().startswith("qt_calendar")  # Page Up and Down turn the month
    is_control = isinstance(widget, CONTROLS) and widget.isEnabled() and not is_part
    return is_control and not (is_grouped and not widget.isChecked())


def _called(widget):
    return f"{type(widget).__name__} {spoken(widget)[0] or widget.objectName()!r}"
