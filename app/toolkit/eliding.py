"""Widgets that end a text with an ellipsis when it does not fit, where Qt's own would cut it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
    QSizePolicy,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

ICON_GAP = 4  # between a drop-down list's icon and its text, as Qt draws them


class ElidedLabel(QLabel):
    """One line of plain text, which takes the width that it is given."""

    def __init__(self, look: str) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", look)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def shown_text(self) -> str:
        return _elided(self, self.text(), self.contentsRect().width())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QStylePainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self.shown_text())


class ElidedCombo(QComboBox):
    def shown_text(self) -> str:
        option = self._option()
        parts = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        icon = (
            0 if self.itemIcon(self.currentIndex()).isNull() else self.iconSize().width() + ICON_GAP
        )
        return _elided(
            self, self.currentText(), self.style().subControlRect(*parts, self).width() - icon
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        option = self._option()
        option.currentText = self.shown_text()
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:  # noqa: N802
        """The open list shows every choice in full."""
        view = self.view()
        wanted = view.sizeHintForColumn(0) + view.verticalScrollBar().sizeHint().width() + ICON_GAP
        view.setMinimumWidth(min(wanted, self.screen().availableSize().width()))
        super().showPopup()

    def _option(self) -> QStyleOptionComboBox:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        return option


def _elided(widget: QWidget, text: str, width: int) -> str:
    """Qt sizes a widget by the ink of its text, which is a little less than eliding allows for."""
    metrics = widget.fontMetrics()
    if metrics.boundingRect(text).width() <= width:
        return text
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
