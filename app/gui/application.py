"""The application object, which is where macOS says that a file was opened."""

from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    """A subclass, because an event filter here would put every widget's events through Python.

    Signals:
        file_opened(path: Path): it was double-clicked in Finder or dropped on the Dock's icon.
    """

    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
