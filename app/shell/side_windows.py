"""The lab and the workshop. Each is loaded when it is first wanted, so the app starts sooner."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from app.services import Services
from engine.files.record import Record

if TYPE_CHECKING:
    from app.lab.window import LabWindow
    from app.workshop.window import WorkshopWindow


class SideWindows(QObject):
    """
    Signals:
        replay_wanted(Game)
        play_wanted(Game)
    """

    replay_wanted = Signal(object)
    play_wanted = Signal(object)

    def __init__(self, services: Services, game_id: Callable[[], str], window: QWidget) -> None:
        """`game_id` gives the game with which a window first opens."""
        super().__init__(window)
        self._services, self._game_id, self._window = services, game_id, window
        self.lab: LabWindow | None = None
        self.workshop: WorkshopWindow | None = None

    def open_lab(self) -> LabWindow:
        if self.lab is None:
            from app.lab.window import LabWindow

            self.lab = LabWindow(self._services, self._game_id(), self._window)
            self.lab.replay_wanted.connect(self.replay_wanted)
            self.lab.workshop_wanted.connect(self._open_workshop_for)
        bring_forward(self.lab)
        return self.lab

    def open_workshop(self) -> None:
        self._open_workshop_for(self._game_id())

    def _open_workshop_for(self, game_id: str) -> None:
        if self.workshop:
            bring_forward(self.workshop)
            return
        from app.workshop.window import WorkshopWindow

        self.workshop = WorkshopWindow(self._services, game_id, self._window)
        self.workshop.play_wanted.connect(self.play_wanted)
        self.workshop.compare_wanted.connect(self._compare)
        self.workshop.sweep_wanted.connect(self._sweep)
        bring_forward(self.workshop)
        self.workshop.choose_start()

    def _compare(self, sets: Sequence[Record]) -> None:
        self.open_lab().set_up(sets)

    def _sweep(self, base: Record, key: str, values: Sequence[int]) -> None:
        self.open_lab().set_up([base], key, values)

    def is_safe(self) -> bool:
        """Whether quitting would lose no design."""
        return self.workshop is None or self.workshop.files.is_safe()

    def once_safe(self, leave: Callable[[], object]) -> None:
        if self.workshop and not self.is_safe():
            bring_forward(self.workshop)
            self.workshop.files.once_safe(leave)
        else:
            leave()

    def close(self) -> None:
        if self.lab:
            self.lab.close()
        if self.workshop:
            self.workshop.hide()  # closing it would ask again about a design that is not safe


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
