"""The story of a game so far, as one viewer may read it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.play.session import seen
from app.table.interface import Line
from engine.core.events import Event
from engine.game import Step


@dataclass(frozen=True)
class LogEntry:
    move: int  # how many moves came before the one that it tells of
    line: Line


class LogEntries:
    """Narrates each move once, and again for another viewer only if the move has a secret."""

    def __init__(
        self,
        narrate: Callable[[Sequence[Event]], list[Line]],
        narrate_pass: Callable[[Step, Step | None], list[Line]],
    ) -> None:
        self._narrate = narrate
        self._narrate_pass = narrate_pass
        self._told: list[tuple[Step, bool, list[LogEntry]]] = []
        self._viewer: int | None = None

    def entries(self, history: Sequence[Step], viewer: int | None) -> list[LogEntry]:
        del self._told[len(history) :]
        for index, step in enumerate(history):
            if index == len(self._told):
                self._told.append(self._tell(history, index, viewer))
                continue
            told, is_secret, entries = self._told[index]
            if (told is not step and told != step) or (is_secret and viewer != self._viewer):
                self._told[index] = self._tell(history, index, viewer)
            elif told is not step:
                self._told[index] = step, is_secret, entries
        self._viewer = viewer
        return [entry for _step, _secret, entries in self._told for entry in entries]

    def _tell(
        self, history: Sequence[Step], index: int, viewer: int | None
    ) -> tuple[Step, bool, list[LogEntry]]:
        step, before = history[index], history[index - 1] if index else None
        lines = [*self._narrate_pass(step, before), *self._narrate(seen(step, viewer))]
        return step, seen(step, None) != step.events, [LogEntry(index, line) for line in lines]
