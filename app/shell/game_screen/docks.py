"""The dock panels round the board, and remembering how the player arranged them."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QFrame, QMainWindow, QWidget

from app.toolkit.theme import scaled
from app.toolkit.widgets import column, scrolling

LEFT = Qt.DockWidgetArea.LeftDockWidgetArea
RIGHT = Qt.DockWidgetArea.RightDockWidgetArea
WIDTHS = {LEFT: 244, RIGHT: 310}
LAYOUT_VERSION = 1


class _Snug(QFrame):
    """Just as tall as its contents. A dock does not ask how many lines wrapped words need."""

    def event(self, event: QEvent) -> bool:
        handled, layout = super().event(event), self.layout()
        if event.type() == QEvent.Type.Resize:
            QCoreApplication.postEvent(self, QEvent(QEvent.Type.LayoutRequest))
        elif layout and event.type() == QEvent.Type.LayoutRequest:
            wrapped = layout.totalHeightForWidth(self.width()) if layout.hasHeightForWidth() else 0
            self.setFixedHeight(wrapped or layout.totalSizeHint().height())
        return handled


class Docks:
    def __init__(self, screen: QMainWindow) -> None:
        self._screen = screen
        self._docks: list[tuple[QDockWidget, Qt.DockWidgetArea, bool]] = []
        screen.setDockOptions(QMainWindow.DockOption.AllowTabbedDocks)

    def add(
        self, name: str, title: str, panel: QWidget, area: Qt.DockWidgetArea, *, grows: bool
    ) -> None:
        """One that `grows` takes the height that the others leave."""
        dock = QDockWidget(title, self._screen)
        dock.setObjectName(name)
        dock.setAllowedAreas(LEFT | RIGHT)
        body = QFrame() if grows else _Snug()
        body.setLayout(column(panel))
        body.setContentsMargins(6, 0, 6, 6)
        if grows:
            scroller = scrolling(body)
            scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            scroller.setMinimumWidth(body.minimumSizeHint().width() + 12)
            dock.setWidget(scroller)
        else:
            dock.setWidget(body)
        self._docks.append((dock, area, grows))
        self._screen.addDockWidget(area, dock)

    def keep_open(self, name: str) -> None:
        """For a panel without which the player could not go on."""
        dock = next(dock for dock, _area, _grows in self._docks if dock.objectName() == name)
        dock.setFeatures(dock.features() & ~QDockWidget.DockWidgetFeature.DockWidgetClosable)

    def toggles(self) -> list[QAction]:
        return [dock.toggleViewAction() for dock, _area, _grows in self._docks]

    def reset(self) -> None:
        for dock, area, _grows in self._docks:
            dock.setFloating(False)
            self._screen.removeDockWidget(dock)
            self._screen.addDockWidget(area, dock)
            dock.show()
        docks = [dock for dock, _area, _grows in self._docks]
        widths = [scaled(WIDTHS[area]) for _dock, area, _grows in self._docks]
        heights = [9999 if grows else 1 for _dock, _area, grows in self._docks]
        self._screen.resizeDocks(docks, widths, Qt.Orientation.Horizontal)
        self._screen.resizeDocks(docks, heights, Qt.Orientation.Vertical)

    def state(self) -> bytes:
        return bytes(self._screen.saveState(LAYOUT_VERSION).data())

    def restore(self, state: bytes) -> None:
        if not self._screen.restoreState(state, LAYOUT_VERSION):
            self.reset()
