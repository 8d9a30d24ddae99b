"""A scroll area that knows how tall its contents are, which a dock would never ask."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea


class _Page(QFrame):
    """
    Signals:
        changed(): the contents or the width have changed.
    """

    changed = Signal()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.Resize:
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.LayoutRequest))
        elif event.type() == QEvent.Type.LayoutRequest:
            self.changed.emit()
        return handled


class SnugArea(QScrollArea):
    """It scrolls only up and down, and only when it is given less than it wants.

    Signals:
        outgrown(): it may want another height.
    """

    outgrown = Signal()

    def __init__(self, contents: QLayout) -> None:
        super().__init__()
        self._contents = contents
        page = _Page()
        page.setLayout(contents)
        page.changed.connect(self.outgrown)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(page)

    def wanted_height(self) -> int:
        if self._contents.hasHeightForWidth():
            return self._contents.totalHeightForWidth(self.width())
        return self._contents.totalSizeHint().height()

    def take_height(self, height: int) -> None:
        """Its least width has room for the scroll bar, so that the bar's coming moves nothing."""
        policy, bar = Qt.ScrollBarPolicy, self.verticalScrollBar().sizeHint().width()
        scrolls = 0 < height < self.wanted_height()
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff
        )
        self.setMinimumWidth(self._contents.totalMinimumSize().width() + bar)
        self.setFixedHeight(height)
