"""Letting a rival think on a worker thread."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, Signal

from ai.pace import pace
from ai.thinking import choose_move
from engine.game import Game

NICENESS = 10


class Thinker(QObject):
    """Works on one question at a time. The answer to a cancelled one is never given."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._answer: Callable[[int], None] | None = None
        self._turn = -1
        self._spent = 0.0  # seconds of thought in that turn
        self._began = 0.0
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._answer is not None

    def ask(self, game: Game, rival: str, answer: Callable[[str], None]) -> None:
        """`answer` gets the move later, on this thread. The worker never touches `game`."""
        self.cancel()
        stop = self._stop = threading.Event()
        game_id, knowledge = game.type.id, game.knowledge()
        turn, _view = knowledge.decision()
        if turn != self._turn:
            self._turn, self._spent = turn, 0.0
        threads, seconds = pace(game_id, rival, self._spent)
        self._began = time.monotonic()

        def think() -> None:
            _give_way()
            outcome: int | Exception
            try:
                outcome = choose_move(
                    game_id, knowledge, rival, threads=threads, seconds=seconds, stop=stop
                )
            except Exception as error:
                outcome = error
            self._finished.emit(stop, outcome)

        self._answer = lambda move: answer(game.referee.spell(move))
        self._thread = threading.Thread(target=think, name="rival")
        self._thread.start()

    def advise(self, game: Game, rival: str, answer: Callable[[str], None]) -> None:
        """As `ask`, but with a whole turn's time, however often it is asked."""
        self._spent = 0.0
        self.ask(game, rival, answer)

    def cancel(self) -> None:
        """When this returns, the thread has ended."""
        self._stop.set()
        self._answer = None
        if self._thread:
            self._thread.join()
            self._thread = None

    def _deliver(self, stop: threading.Event, outcome: int | Exception) -> None:
        answer = self._answer
        if stop.is_set() or answer is None:
            return
        self.cancel()
        self._spent += time.monotonic() - self._began
        if isinstance(outcome, Exception):
            raise outcome
        answer(outcome)


def _give_way() -> None:
    """Let the window have a core whenever it wants one. Only Linux ranks each thread apart."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), NICENESS)
