"""Qt's fields for names and numbers, mended where a style sheet cannot do it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLineEdit, QSlider, QSpinBox, QStyle

from engine.files.record import NAME_LIMIT

INDENT = 7  # which lines the text up with that of a drop-down list
HANDLE = 16  # its width in style.qss


class NumberBox(QSpinBox):
    """Qt ignores the left padding of a spin box."""

    def __init__(self, least: int, most: int, prefix: str = "") -> None:
        super().__init__()
        self.setRange(least, most)
        self.setPrefix(prefix)
        self.lineEdit().setTextMargins(INDENT, 0, 0, 0)


class Slider(QSlider):
    """A click takes the handle there, and not a page towards it."""

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            at, span = round(event.position().x()) - HANDLE // 2, self.width() - HANDLE
            self.setValue(QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), at, span))
        super().mousePressEvent(event)


def name_field(name: str) -> QLineEdit:
    made = QLineEdit(name)
    made.setMaxLength(NAME_LIMIT)
    made.setCursorPosition(0)  # or a long name would show only its end
    return made
