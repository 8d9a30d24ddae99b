"""Telling a new press from the tail of the last one: a held key, a bounce or a double-click."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QDockWidget,
    QHeaderView,
    QLineEdit,
    QTextBrowser,
    QToolButton,
    QWidget,
)

REPEAT_GAP_MS = 2  # X11 sends a repeat as a release and a press, which Qt may take for real ones
TAP_MS = 150  # no system repeats a key sooner
REACTION_MS = 250  # nobody answers sooner to what has just appeared
SLIP = 10  # pixels that a hand may move between two clicks

Key = Qt.Key
MOVING_KEYS = {
    *(Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_PageUp, Key.Key_PageDown),
    *(Key.Key_Home, Key.Key_End, Key.Key_Tab, Key.Key_Backtab),
}
CLOSING_KEYS = {Key.Key_Return, Key.Key_Enter, Key.Key_Escape}
TEXT_FIELDS = (QLineEdit, QAbstractSpinBox)
TAKE_DOUBLE_CLICKS = (*TEXT_FIELDS, QAbstractSlider, QDockWidget, QHeaderView)
SHOW_DOUBLE_CLICKS = (QAbstractItemView, QTextBrowser)  # their viewports take them


class KeyTails:
    """A key repeats only to move or to type. Tapped again at once, it does not follow the focus."""

    def __init__(self) -> None:
        self._struck = self._pressed = self._released = (0, 0)  # the key, and when
        self._target: QWidget | None = None  # of the last press that counted

    def note_release(self, event: QKeyEvent) -> None:
        self._released = event.key(), event.timestamp()

    def ends_a_tap(self, release: QKeyEvent) -> bool:
        """Whether the key was down too briefly for this to be half of a repeat."""
        return _follows(release, self._struck, TAP_MS)

    def ends_a_repeat(self, press: QKeyEvent) -> bool:
        """Whether the release just before it was no real one."""
        return _follows(press, self._released, REPEAT_GAP_MS)

    def is_tail(self, press: QKeyEvent) -> bool:
        """Ask once for each press."""
        target = QApplication.activePopupWidget() or QApplication.focusWidget()
        types = isinstance(target, TEXT_FIELDS) and press.key() not in CLOSING_KEYS
        repeats = press.isAutoRepeat() or self.ends_a_repeat(press)
        bounces = _follows(press, self._pressed, REACTION_MS)
        self._pressed = press.key(), press.timestamp()
        self._struck = self._struck if repeats else self._pressed
        if press.key() in MOVING_KEYS:
            return False
        stays = target is self._target or (types and _edits_cell_of(target, self._target))
        if not stays and (repeats or bounces):
            return True
        self._target = target
        return repeats and not types


class ClickTails:
    """A double-click is one click, except on what has a use for it and was there for both."""

    def __init__(self) -> None:
        self._first: tuple[Qt.MouseButton, QPointF, int] | None = None
        self._target: QWidget | None = None

    def is_tail(self, press: QMouseEvent) -> bool:
        """Ask once for each press."""
        target = QApplication.widgetAt(press.globalPosition().toPoint())
        if self._doubles(press):
            return target is not self._target or not _takes_double_clicks(target)
        self._first = press.button(), press.globalPosition(), press.timestamp()
        self._target = target
        return False

    def _doubles(self, press: QMouseEvent) -> bool:
        """Qt does not say so when the second click meets another window."""
        if self._first is None:
            return False
        button, at, time = self._first
        hints, gap = QGuiApplication.styleHints(), press.globalPosition() - at
        is_near = max(abs(gap.x()), abs(gap.y())) <= max(SLIP, hints.mouseDoubleClickDistance())
        is_soon = 0 <= press.timestamp() - time < hints.mouseDoubleClickInterval()
        return press.button() == button and is_near and is_soon


def _follows(press: QKeyEvent, earlier: tuple[int, int], milliseconds: int) -> bool:
    """While a screen reader runs on Linux, Qt hands on copies of keys, which have no time."""
    key, time = earlier
    return press.key() == key and 0 < time <= press.timestamp() <= time + milliseconds


def _edits_cell_of(editor: QWidget | None, view: QWidget | None) -> bool:
    """Typing into a table opens an editor, which must get the second digit of 77."""
    viewport = editor.parentWidget() if editor else None
    return isinstance(view, QAbstractItemView) and bool(
        viewport and viewport.parentWidget() is view
    )


def _takes_double_clicks(widget: QWidget | None) -> bool:
    if isinstance(widget, QToolButton) and widget.defaultAction():
        return widget.defaultAction().autoRepeat()
    is_viewport = widget is not None and isinstance(widget.parentWidget(), SHOW_DOUBLE_CLICKS)
    return is_viewport or isinstance(widget, TAKE_DOUBLE_CLICKS)
