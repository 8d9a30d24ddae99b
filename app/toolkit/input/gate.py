"""The one place that all keys and clicks pass, so that one press is one act in every window."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from app.play.qt_timers import timer
from app.toolkit.input.debounce import ClickTails, KeyTails
from app.toolkit.input.latin_keys import as_latin

RELEASE_WAIT_MS = 150  # for the press that would show a release to be half of a repeat

Type = QEvent.Type


def guard_windows() -> None:
    """Call it once a window is on show. Most later ones are then found without being named."""
    _gate().watch_windows()


@cache
def _gate() -> "_Gate":
    return _Gate()


class _Gate(QObject):
    """A filter on each window. One on the application would put all events through Python."""

    def __init__(self) -> None:
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        super().__init__(app)
        self._keys, self._clicks = KeyTails(), ClickTails()
        self._judged: tuple[int, int, bool] | None = None  # a press's key, time and verdict
        self._dropped: set[Qt.MouseButton] = set()  # the buttons whose press was a tail
        self._release: QKeyEvent | None = None  # held back, since the key may still be down
        self._releaser = timer(self, self._let_go, RELEASE_WAIT_MS, once=True)
        self._after_input = timer(self, self.watch_windows, once=True)
        app.focusWindowChanged.connect(self.watch_windows)

    def watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)  # Qt keeps one, however often it is installed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == Type.WindowBlocked:  # by a dialog that is opening
            self.watch_windows()
        elif isinstance(event, QKeyEvent):
            self._after_input.start()
            return self._takes_key(event)
        elif isinstance(event, QMouseEvent) and kind != Type.MouseMove:
            self._after_input.start()
            return self._takes_click(event)
        return False

    def _takes_key(self, event: QKeyEvent) -> bool:
        latin = as_latin(event)
        if event.type() == Type.KeyRelease:
            self._let_go()
            self._keys.note_release(event)
            if not event.isAutoRepeat():
                self._release = latin or event.clone()
                self._releaser.start()
            if self._keys.ends_a_tap(event):
                self._let_go()
            return True
        if self._keys.ends_a_repeat(event):
            self._release = None
        self._let_go()
        is_tail = self._is_tail(event)
        if not (is_tail or latin):
            return False
        event.accept()  # of a ShortcutOverride, so that no shortcut gets it either
        if latin and not is_tail and event.type() == Type.KeyPress:
            _send(latin)
        return True

    def _let_go(self) -> None:
        release, self._release = self._release, None
        if release:
            _send(release)

    def _is_tail(self, press: QKeyEvent) -> bool:
        """A press comes as a ShortcutOverride and then, unless a shortcut took it, as itself."""
        judged, self._judged = self._judged, None
        if (
            press.type() == Type.KeyPress
            and judged
            and judged[0] == press.key()
            and press.timestamp() in {judged[1], 0}  # a screen reader's copy has no time
        ):
            return judged[2]
        is_tail = self._keys.is_tail(press)
        if press.type() == Type.ShortcutOverride:
            self._judged = press.key(), press.timestamp(), is_tail
        return is_tail

    def _takes_click(self, event: QMouseEvent) -> bool:
        if event.type() == Type.MouseButtonPress:
            self._let_go()
            self._dropped.discard(event.button())
            if self._clicks.is_tail(event):
                self._dropped.add(event.button())
        return event.button() in self._dropped


def _send(event: QKeyEvent) -> None:
    focus = QApplication.activePopupWidget() or QApplication.focusWidget()
    if target := focus or QApplication.activeWindow():
        QCoreApplication.sendEvent(target, event)
