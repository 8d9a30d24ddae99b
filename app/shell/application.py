"""The application object, which is where macOS says that a file was opened."""

import os
import sys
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

    def __init__(self) -> None:
        # At the start macOS reports each argument as an opened file, unless Qt knows it for one.
        # Those of Python itself count too, such as the path of the script.
        files = filter(os.path.exists, sys.orig_argv[1:] + sys.argv[1:])
        names = {name for file in files for name in (file, str(Path(file).absolute()))}
        super().__init__(["beltminer", *sorted(filter(str.isprintable, names))])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)
