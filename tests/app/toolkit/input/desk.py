"""Drivers whose keys and clicks come in at the window, as the system's do."""

from itertools import count

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.app.driver import Driver, collect_garbage

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier
PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
PAUSE_MS = 2000
REPEATS = 6
_clock = count(10**9, PAUSE_MS)


class Steady(Driver):
    """One click or one tap at a time, with a pause before it. No real time has to pass."""

    def top(self):
        return (self.menu or self.dialog or self.window).windowHandle()

    def click_at(self, point, button=LEFT, delay=PAUSE_MS):
        """At a point of the screen, on whatever is there by now."""
        for event, wait in (QTest.mousePress, delay), (QTest.mouseRelease, 50):
            is_on_top = self.top().geometry().contains(point)
            window = self.top() if is_on_top else self.window.windowHandle()
            event(window, button, PLAIN, window.mapFromGlobal(point), wait)
        self.catch_up()

    def catch_up(self):
        collect_garbage()
        if self.menu is None:
            self._activate(self.dialog or self.window)

    def send_click(self, widget, at=None, button=LEFT):
        self.catch_up()
        self.pointer = widget.mapToGlobal(widget.rect().center() if at is None else at)
        QTest.mouseMove(self.top(), self.top().mapFromGlobal(self.pointer))
        self.click_at(self.pointer, button)

    def key_event(
        self,
        kind,
        key,
        modifiers=PLAIN,
        *,
        after=0,
        repeat=False,
        scan_code=0,
        text="",
        then_more=False,
    ):
        """So many milliseconds after the last one. With `then_more`, the next comes at once."""
        self.time += after
        event = QKeyEvent(kind, key, modifiers, scan_code, scan_code, 0, text, repeat)
        event.setTimestamp(self.time)
        QApplication.sendEvent(self.top(), event)
        if not then_more:
            self.catch_up()

    def press(self, key, modifiers=PLAIN, **more):
        self.time = next(_clock)
        self.key_event(PRESS, key, modifiers, **more)

    def send_key(self, widget, key, modifiers):
        self.press(key, modifiers)
        self.key_event(RELEASE, key, modifiers, after=60)


class Clumsy(Steady):
    """Every click is a double one, and every key that does not only move is held down."""

    def send_click(self, widget, at=None, button=LEFT):
        super().send_click(widget, at, button)
        self.click_at(self.pointer, button, delay=90)

    def send_key(self, widget, key, modifiers):
        self.press(key, modifiers)
        for number in range(0 if Qt.Key.Key_Left <= key <= Qt.Key.Key_Down else REPEATS):
            flagged = number % 2 == 1  # under X11, Qt misses a repeat now and then
            self.key_event(
                RELEASE, key, modifiers, after=30 if number else 500, repeat=flagged, then_more=True
            )
            self.key_event(PRESS, key, modifiers, repeat=flagged)
        self.key_event(RELEASE, key, modifiers, after=20)
