"""A screen that is no table: the sky behind it, and a heading with the way home."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from app.table.backdrop import paint_space
from app.toolkit.widgets import action, button, column, label, row
from engine.i18n import _


class Sky(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sky = QPixmap()

    def begin(self) -> None:
        """Call it once the screen is in the window, to give something the focus."""

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.size() * self.devicePixelRatioF()
        if self._sky.size() != size:
            self._sky = QPixmap(size)
            whole = QRectF(self._sky.rect())
            with QPainter(self._sky) as painter:
                paint_space(painter, whole, whole)
            self._sky.setDevicePixelRatio(self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._sky)


class Page(Sky):
    """
    Signals:
        left(): the player wants the home screen.
        played(game: Game): the player wants to play this.
    """

    left = Signal()
    played = Signal(object)

    def set_body(self, title: str, body: QLayout, *beside_title: QWidget) -> None:
        back = button(_("Home"), self.left.emit, "way")
        back.setAutoDefault(True)
        self.addAction(action(self, _("Home"), self.left, "Esc"))
        self.setAccessibleName(title)
        head = row(back, label(title, "heading"), None, *beside_title, spacing=12)
        whole = column(head, body, margin=12, spacing=10)
        whole.setStretch(1, 1)
        self.setLayout(whole)
