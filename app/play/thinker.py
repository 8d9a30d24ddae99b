"""Letting a rival think on a worker thread."""

import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal

from ai.thinking import choose_move
from engine.game import Game

SECONDS_PER_DECISION = 1.2  # a cap for slow machines; levels are set by counts


class Thinker(QObject):
    """Works on one question at a time. The answer to a cancelled one is never given."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._answer: Callable[[int], None] | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._answer is not None

    def ask(self, game: Game, rival: str, answer: Callable[[str], None]) -> None:
        """`answer` gets the move later, on this thread. The worker never touches `game`."""
        self.cancel()
        stop = self._stop = threading.Event()
        game_id, knowledge = game.type.id, game.knowledge()

        def think() -> None:
            outcome: int | Exception
            try:
                outcome = choose_move(
                    game_id, knowledge, rival, seconds=SECONDS_PER_DECISION, stop=stop
                )
            except Exception as error:
                outcome = error
            self._finished.emit(stop, outcome)

        self._answer = lambda move: answer(game.referee.spell(move))
        self._thread = threading.Thread(target=think, name="rival")
        self._thread.start()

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
        if isinstance(outcome, Exception):
            raise outcome
        answer(outcome)
