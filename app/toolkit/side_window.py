"""A large window beside the main one, such as the lab."""

from typing import cast

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QShowEvent, QWindow
from PySide6.QtWidgets import QWidget

USUAL_SIZE = QSize(1400, 900)
TITLE_BAR = 32


class SideWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize() - QSize(0, TITLE_BAR)))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            # As the main window's own, it would always cover the game that it opens there.
            self.windowHandle().setTransientParent(cast(QWindow, None))
