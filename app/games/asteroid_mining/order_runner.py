"""Making the moves of an order, each when the one before has been shown."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QObject, Signal

from app.play.qt_timers import timer
from engine.core.referee import View


class OrderRunner(QObject):
    """A move may be refused, thought better of or undone. The rest of its order is then dropped.

    Signals:
        due(move: str): this move should be made now.
    """

    due = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rest: Sequence[str] = ()
        self._reached: View | None = None  # by the move that was due last, once it is made
        # The next move waits until the window has finished showing the position.
        self._timer = timer(self, lambda: self.start(self._rest), once=True)

    @property
    def is_running(self) -> bool:
        return self._reached is not None and bool(self._rest)

    def start(self, moves: Sequence[str]) -> None:
        self._rest, self._reached = moves[1:], None
        self.due.emit(moves[0])

    def note_move(self, after: View, *, own_turn: bool) -> None:
        """Some move is about to be shown. In `own_turn` the same human goes on."""
        self._reached = after if own_turn else None

    def carry_on(self, view: View, legal: Collection[str]) -> None:
        """The table is at rest, and these moves can be made."""
        if self.is_running and view == self._reached and self._rest[0] in legal:
            self._timer.start()
        else:
            self.cancel()

    def cancel(self) -> None:
        self._rest = ()
        self._timer.stop()
