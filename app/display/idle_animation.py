"""The slow stirring of a table at rest."""

from PySide6.QtCore import QElapsedTimer, QObject
from PySide6.QtWidgets import QWidget

from app.display.display import Display
from app.play.qt_timers import timer
from app.storage.settings_store import SettingsStore

TICK_MS = 125  # rare enough to leave an idle window under 2% of a core


class IdleAnimation(QObject):
    def __init__(self, display: Display, settings: SettingsStore, screen: QWidget) -> None:
        super().__init__(screen)
        self._table = display.table
        self._settings = settings
        self._screen = screen
        self._clock = QElapsedTimer()
        self._clock.start()
        self._ticker = timer(self, self._tick, TICK_MS)
        self._ticker.start()

    def _tick(self) -> None:
        if self._screen.isActiveWindow() and not self._settings.now.reduced_motion:
            self._table.live(self._clock.elapsed() / 1000)
