"""Qt's fields for numbers, mended where a style sheet cannot do it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QSpinBox, QStyle

INDENT = 7  # which lines the text up with that of a drop-down list
HANDLE = 16  # its width in style.qss


class NumberBox(QSpinBox):
    """Qt ignores the left padding of a spin box."""

    def __init__(self, least: int, most: int, prefix: str = "") -> None:
        super().__init__(minimum=least, maximum=most, prefix=prefix)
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
