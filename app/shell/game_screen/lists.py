"""The lists of moves, pieces, threats, players and what happened, each on a key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, QRect
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from app.display.display import Display
from app.display.panels.row_list import Row, RowList
from app.display.table_rows import line_rows, log_rows, move_rows, player_rows
from app.display.turn_teller import THREATS_KEY
from app.play.lesson import LessonSession
from app.play.session import Phase, Session
from app.toolkit.theme import scaled
from app.toolkit.widgets import action
from engine.i18n import _

MOVES_KEY = "A"
LEAST_WIDTH = 250


class Lists(QObject):
    """A list lies over the panels, so that the board shows what it speaks of. Rivals wait."""

    def __init__(self, session: Session, display: Display, board: QWidget, screen: QWidget) -> None:
        super().__init__(screen)
        self._session = session
        self._display = display
        self._board = board
        self._screen = screen
        self._came_from: QWidget = board
        self._holds_rivals = False
        self.panel = RowList(screen)
        self.panel.pointed.connect(display.table.spotlight)
        self.panel.closed.connect(self._go_on)
        display.shown.connect(self.drop)
        session.stepped.connect(self.drop)
        self.for_deciding = [
            self._action(_("List of moves"), MOVES_KEY, self._moves),
            self._action(_("List of pieces"), "I", self._pieces),
            self._action(_("List of threats"), THREATS_KEY, self._threats),
        ]
        self.others = [
            self._action(_("List of players"), "S", partial(player_rows, display, self._go_to)),
            self._action(_("List of what happened"), "J", partial(log_rows, display), current=-1),
        ]

    def _action(
        self, title: str, key: str, rows: Callable[[], list[Row]], current: int = 0
    ) -> QAction:
        return action(self, title, lambda: self._open(title, rows, current), key)

    def _moves(self) -> list[Row]:
        """A lesson would refuse most of the legal moves, so they are left out."""
        session, table = self._session, self._display.table
        allowed = session.allowed() if isinstance(session, LessonSession) else table.choices
        return move_rows(table, barred=set(table.choices).difference(allowed))

    def _pieces(self) -> list[Row]:
        return line_rows(self._display.table.pieces(), self._go_to)

    def _threats(self) -> list[Row]:
        rows = line_rows(self._display.table.threats(), self._go_to)
        return rows or [Row(_("No threat is in sight."))]

    def _open(self, title: str, rows: Callable[[], list[Row]], current: int) -> None:
        self.panel.dismiss()
        self._display.animator.skip()
        self._holds_rivals = self._session.phase is Phase.THINKING
        if self._holds_rivals:
            self._session.interrupt()
        self._came_from = self._screen.focusWidget() or self._board
        self.fit()
        self.panel.present(title, rows() or [Row(_("Nothing yet."))], current)

    def fit(self) -> None:
        """It covers some of the board only if the panels on the right have been put away."""
        screen = self._screen.rect()
        edge = self._board.mapTo(self._screen, QPoint(self._board.width(), 0)).x()
        left = min(edge + 3, screen.width() - scaled(LEAST_WIDTH))
        self.panel.setGeometry(QRect(QPoint(left, 2), screen.bottomRight() - QPoint(2, 2)))

    def _go_to(self, place: int) -> None:
        self._board.setFocus()
        self._display.table.move_cursor(place)

    def drop(self) -> None:
        """Its rows hold only for the position and the viewer that they were made for."""
        self._holds_rivals = False
        self.panel.dismiss()

    def _go_on(self) -> None:
        if self._screen.focusWidget() is self.panel.list:
            (self._came_from if self._came_from.isVisible() else self._board).setFocus()
        if self._holds_rivals:
            self._holds_rivals = False
            self._session.proceed()
