"""What all dialogs have in common."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractSlider,
    QDialog,
    QDialogButtonBox,
    QLayout,
    QPushButton,
    QWidget,
)

from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, framed, label, row, scrolling

TITLE_BAR_ROOM = 60
SIDE_ROOM = 46  # for the margins and a scroll bar
SCREEN_MARGIN = 16
Role = QDialogButtonBox.ButtonRole
PAGE_STEPS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_PageUp: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QAbstractSlider.SliderAction.SliderPageStepAdd,
}


class Dialog(QDialog):
    """A body that scrolls if the screen is too small for it, above a row of buttons."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(self)  # a default button registers with its dialog

    def add_button(self, text: str, run: Callable[[], object], role: Role) -> QPushButton:
        main = role == Role.AcceptRole
        made = button(text, run, "primary" if main else "")
        self.buttons.addButton(made, role)
        if main:
            made.setDefault(True)
        return made

    def set_body(self, layout: QLayout, width: int = 0, height: int = 0, *, foot: str = "") -> None:
        """The least size is in pixels at the usual text size. `foot` goes beside the buttons."""
        self._body, self._least = framed(layout), (width, height)
        self._scroller, self.foot = scrolling(self._body), label(foot, "small", wrap=True)
        bottom = row(self.buttons, spacing=16)
        if foot:
            bottom.insertWidget(0, self.foot, 1)
        self.setLayout(column(self._scroller, bottom, margin=16, spacing=12))
        self.fit()

    def retranslate(self) -> None:
        """For a dialog that stays open while the language changes."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in PAGE_STEPS:
            self._scroller.verticalScrollBar().triggerAction(PAGE_STEPS[event.key()])
        else:
            super().keyPressEvent(event)

    def fit(self) -> None:
        self.resize(self._fitting_size())

    def grow(self) -> None:
        """Make room for a body that has become larger. Shrinking would move the buttons about."""
        self.resize(self._fitting_size().expandedTo(self.size()))

    def is_too_wide(self) -> bool:
        """Whether the body would have to scroll sideways on this screen."""
        room = self.screen().availableGeometry().width() - SCREEN_MARGIN
        return self._measured_body().minimumSizeHint().width() + SIDE_ROOM > room

    def _measured_body(self) -> QWidget:
        self._body.ensurePolished()
        if layout := self._body.layout():  # or it would answer with the sizes that it last had
            layout.invalidate()
            layout.activate()
        return self._body

    def _fitting_size(self) -> QSize:
        body, (width, height) = self._measured_body(), self._least
        least = body.minimumSizeHint().width(), self.buttons.sizeHint().width()
        wide = max(scaled(width), *least)
        tall = max(scaled(height), body.heightForWidth(wide), body.minimumSizeHint().height())
        room = self.screen().availableGeometry()
        return QSize(
            min(wide + SIDE_ROOM, room.width() - SCREEN_MARGIN),
            min(tall + self.buttons.sizeHint().height() + 48, room.height() - TITLE_BAR_ROOM),
        )

    def set_tab_order(self, fields: Sequence[QWidget]) -> None:
        for first, second in pairwise([*fields, *self.buttons.buttons()]):
            self.setTabOrder(first, second)
