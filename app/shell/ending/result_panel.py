"""The frame of an ending: its headline, a page that scrolls, and the ways on."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from app.toolkit.pictures import Art
from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, framed, grid, label, picture_label, row, scrolling
from engine.i18n import _

Way = tuple[str, Callable[[], object]]
"""The text of a button, and what it does."""

MARGIN = 6


class ResultPanel(QFrame):
    """The ways on stay in sight, however long the page.

    Signals:
        dismissed(): by Esc.
    """

    dismissed = Signal()

    def __init__(
        self, headline: str, parts: Sequence[QWidget], ways_on: Sequence[Way], *, has_trophy: bool
    ) -> None:
        super().__init__()
        self.setAccessibleName(_("Result"))
        width = 220 + scaled(290)  # larger text must not take all the board's room
        self.setFixedWidth(width)
        head = row(*([picture_label(Art("trophy"), scaled(30))] if has_trophy else []))
        head.addWidget(label(headline, "heading", wrap=True), 1)
        page = column(head, *parts, None, spacing=5)
        page.setContentsMargins(0, 0, 4, 0)
        self._scroller = scrolling(framed(page))
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        buttons = [button(*way, "wide" if n else "primary") for n, way in enumerate(ways_on)]
        needed = sum(each.fontMetrics().horizontalAdvance(each.text()) + 20 for each in buttons)
        across = len(buttons) if needed <= width - 2 * MARGIN else 2
        ways = grid(6, 6)
        for index, each in enumerate(buttons):
            each.setAutoDefault(True)
            ways.addWidget(each, *divmod(index, across))
        self.setLayout(column(self._scroller, ways, spacing=6, margin=MARGIN))
        self.setFocusProxy(buttons[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A shortcut for Esc would clash with the one that ends a look at the turning point."""
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        elif event.key() in {Qt.Key.Key_PageUp, Qt.Key.Key_PageDown}:
            self._scroller.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
