"""The panels beside the board: sharing out their room, and remembering how they were arranged."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QMainWindow, QSizePolicy, QWidget

from app.toolkit.snug_area import SnugArea
from app.toolkit.theme import scaled
from app.toolkit.widgets import column, framed

LEFT = Qt.DockWidgetArea.LeftDockWidgetArea
RIGHT = Qt.DockWidgetArea.RightDockWidgetArea
LAYOUT_VERSION = 2  # a layout of another version has other panels, and gives way to the usual one
GRIP = 5  # the strip above a panel by which it is dragged
SEPARATOR = 4  # as in resources/style.qss
UNBOUNDED = 16_777_215  # Qt's greatest size of a widget


@dataclass(frozen=True)
class Panel:
    """With a `least` height it grows into what the others leave; without, it fits its contents.

    One that `gives_way` goes out of sight while the others need its room.
    """

    name: str
    title: str
    contents: QWidget
    area: Qt.DockWidgetArea
    least: int = 0
    gives_way: bool = False


class Docks(QObject):
    """A panel that is too tall for its room scrolls, so that the board and the window stay put."""

    def __init__(self, screen: QMainWindow, board_shape: float) -> None:
        """`board_shape` is the board's width over its height."""
        super().__init__(screen)
        self._screen = screen
        self._board_shape = board_shape
        self._panels: dict[QDockWidget, Panel] = {}
        self._lasting: set[str] = set()
        self._set_aside: bytes | None = None  # how they stood before
        screen.setDockOptions(QMainWindow.DockOption(0))
        screen.setMinimumHeight(1)  # or the panels' present heights would keep it from shrinking

    def add(self, panel: Panel) -> None:
        dock = QDockWidget(panel.title, self._screen)
        dock.setObjectName(panel.name)
        dock.setAllowedAreas(LEFT | RIGHT)
        grip = framed(column())
        grip.setContentsMargins(0, GRIP, 0, 0)
        grip.setCursor(Qt.CursorShape.OpenHandCursor)
        dock.setTitleBarWidget(grip)
        inside = column(panel.contents)
        inside.setContentsMargins(3, 0, 3, 3)
        if panel.least:
            body: QWidget = framed(inside)
            body.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        else:
            inside.addStretch(1)
            body = SnugArea(inside)
            body.outgrown.connect(self.fit)
        dock.setWidget(body)
        self._panels[dock] = panel
        self._screen.addDockWidget(panel.area, dock)
        dock.installEventFilter(self)
        dock.dockLocationChanged.connect(self.fit)
        dock.topLevelChanged.connect(self.fit)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in {QEvent.Type.ShowToParent, QEvent.Type.HideToParent}:
            self.fit()
        return False

    def _named(self, name: str) -> QDockWidget:
        return next(dock for dock, panel in self._panels.items() if panel.name == name)

    def keep_open(self, name: str, *, past_the_end: bool) -> None:
        """For a panel without which the player could not go on."""
        if past_the_end:
            self._lasting.add(name)
        dock = self._named(name)
        dock.setFeatures(dock.features() & ~QDockWidget.DockWidgetFeature.DockWidgetClosable)

    def open(self, name: str) -> None:
        if self._set_aside is None:
            self._named(name).show()

    def all(self) -> list[QDockWidget]:
        return list(self._panels)

    def toggles(self) -> list[QAction]:
        return [dock.toggleViewAction() for dock in self._panels]

    def fit(self) -> None:
        """Share out the height of each side."""
        shown = [dock for dock in self._panels if not dock.isHidden()]
        docked = [dock for dock in shown if not dock.isFloating()]
        for area in (LEFT, RIGHT):
            self._share([dock for dock in docked if self._screen.dockWidgetArea(dock) == area])
        for dock in shown:
            if dock.isFloating():
                self._share([dock])

    def _share(self, docks: list[QDockWidget]) -> None:
        panels = {dock.widget(): self._panels[dock] for dock in docks}
        room = self._screen.height() - len(docks) * (GRIP + SEPARATOR) + SEPARATOR
        heights: dict[QWidget, int] = {}
        for body in sorted(panels, key=lambda it: (panels[it].gives_way, not panels[it].least)):
            wanted = body.wanted_height() if isinstance(body, SnugArea) else panels[body].least
            is_left_out = panels[body].gives_way and wanted > room
            heights[body] = 0 if is_left_out else max(1, min(wanted, room))
            room -= heights[body]
        if heights and not any(heights[body] and panels[body].least for body in panels):
            heights[next(iter(heights))] += max(0, room)  # or Qt would put gaps between them
        for body, height in heights.items():
            if isinstance(body, SnugArea):
                body.take_height(height)
            else:
                panels[body].contents.setVisible(height > 0)
                body.setMinimumHeight(height)
                body.setMaximumHeight(UNBOUNDED if height else 0)

    def set_aside(self, aside: bool) -> None:
        """Hide all but those that are kept open past the end, or bring them back as they were."""
        if aside == (self._set_aside is not None):
            return
        state, self._set_aside = self._set_aside, self.state() if aside else None
        for dock in self._panels:
            dock.toggleViewAction().setVisible(not aside)
            if aside and self._panels[dock].name not in self._lasting:
                dock.hide()
        if state:
            self.restore(state)

    def state(self) -> bytes:
        return self._set_aside or bytes(self._screen.saveState(LAYOUT_VERSION).data())

    def restore(self, state: bytes) -> None:
        """A state that cannot be read, or none, gives the usual layout."""
        aside, self._set_aside = self._set_aside is not None, None
        if not self._screen.restoreState(state, LAYOUT_VERSION):
            self._arrange_as_usual()
        self.fit()
        self.set_aside(aside)

    def _arrange_as_usual(self) -> None:
        for dock, panel in self._panels.items():
            dock.setFloating(False)
            self._screen.removeDockWidget(dock)
            self._screen.addDockWidget(panel.area, dock)
            dock.show()
        docks, panels, widths = list(self._panels), self._panels.values(), self._usual_widths()
        across = [widths[panel.area] for panel in panels]
        down = [10 * panel.least or 1 for panel in panels]
        self._screen.resizeDocks(docks, across, Qt.Orientation.Horizontal)
        self._screen.resizeDocks(docks, down, Qt.Orientation.Vertical)

    def _usual_widths(self) -> dict[Qt.DockWidgetArea, int]:
        """The sides are as narrow as they can be, unless the board has no use for the width."""
        window = self._screen.window()
        spare = window.width() - round(self._board_shape * window.height())
        left = max(scaled(200) + 18, min(scaled(300), spare * 4 // 9))
        return {LEFT: left, RIGHT: max(176 + scaled(100), min(scaled(390), spare - left))}
