"""Work on a thread of its own, whose answer comes back to the window's."""

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from engine.errors import GameError

NICENESS = 10

T = TypeVar("T")


class BackgroundTask(QObject):
    """Does one piece of work at a time. The answer to a cancelled one is never given."""

    _finished = Signal(object, object)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self._name = name
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._answer: Callable[[Any], object] | None = None
        self._failed: Callable[[str], object] | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._answer is not None

    def start(
        self,
        work: Callable[[threading.Event], T],
        answer: Callable[[T], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """`work` must end soon after its event is set.

        `failed` is told the cause of a GameError, such as a bad file. Anything else that the work
        raises is raised on this thread.
        """
        self.cancel()
        stop = self._stop = threading.Event()

        def run() -> None:
            _give_way()
            outcome: T | Exception
            try:
                outcome = work(stop)
            except Exception as error:
                outcome = error
            self._finished.emit(stop, outcome)

        self._answer, self._failed = answer, failed
        self._thread = threading.Thread(target=run, name=self._name)
        self._thread.start()

    def cancel(self) -> None:
        """When this returns, the thread has ended."""
        self._stop.set()
        self._answer = self._failed = None
        if self._thread:
            self._thread.join()
            self._thread = None

    def _deliver(self, stop: threading.Event, outcome: object) -> None:
        answer, failed = self._answer, self._failed
        if stop.is_set() or answer is None:
            return
        self.cancel()
        if failed and isinstance(outcome, GameError):
            failed(str(outcome))
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            answer(outcome)


def _give_way() -> None:
    """Let the window have a core whenever it wants one. Only Linux ranks each thread apart."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)
