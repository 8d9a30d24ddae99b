"""What all dialogs have in common."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QPushButton, QWidget

from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, framed, label, row, scrolling

TITLE_BAR_ROOM = 60
Role = QDialogButtonBox.ButtonRole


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
        bottom = row(self.buttons, spacing=16)
        if foot:
            bottom.insertWidget(0, label(foot, "small", wrap=True), 1)
        self.setLayout(column(scrolling(self._body), bottom, margin=16, spacing=12))
        self.fit()

    def fit(self) -> None:
        self.resize(self._fitting_size())

    def grow(self) -> None:
        """Make room for a body that has become larger. Shrinking would move the buttons about."""
        self.resize(self._fitting_size().expandedTo(self.size()))

    def _fitting_size(self) -> QSize:
        body, (width, height) = self._body, self._least
        body.ensurePolished()
        if layout := body.layout():  # or it would answer with the sizes that it last worked out
            layout.invalidate()
            layout.activate()
        wide = max(scaled(width), body.minimumSizeHint().width())
        tall = max(scaled(height), body.heightForWidth(wide), body.minimumSizeHint().height())
        room = self.screen().availableGeometry()
        return QSize(
            min(wide + 46, room.width() - 16),
            min(tall + self.buttons.sizeHint().height() + 48, room.height() - TITLE_BAR_ROOM),
        )

    def set_tab_order(self, fields: Sequence[QWidget]) -> None:
        for first, second in pairwise([*fields, *self.buttons.buttons()]):
            self.setTabOrder(first, second)
