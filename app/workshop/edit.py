"""One step of a design's history."""

from collections.abc import Callable

from PySide6.QtGui import QUndoCommand

from app.toolkit.widgets import literal
from engine.files.record import Record


class Edit(QUndoCommand):
    def __init__(
        self,
        action: str,
        before: Record,
        after: Record,
        gesture: object,
        go_to: Callable[..., None],
    ) -> None:
        super().__init__(literal(action))
        self._before, self._after, self._gesture, self._go_to = before, after, gesture, go_to
        self._was_done = False

    def id(self) -> int:
        return -1 if self._gesture is None else 0

    def mergeWith(self, other: QUndoCommand) -> bool:  # noqa: N802
        if not isinstance(other, Edit) or other._gesture != self._gesture:
            return False
        self._after = other._after
        self.setObsolete(self._after == self._before)
        return True

    def redo(self) -> None:
        again, self._was_done = self._was_done, True
        self._go_to(self._after, again=again)

    def undo(self) -> None:
        self._go_to(self._before, again=True)
