"""Playing a run for the window."""

import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Qt, Signal

from ai.lab.results import Results
from ai.lab.run_folder import Run
from ai.matches.process_pool import cores
from app.lab.summary import Summary, summarise
from app.lab.views.captions import captioned
from app.play.background_task import BackgroundTask

COUNT_SECONDS = 0.1
CHART_SECONDS = 1.5


class Runner(QObject):
    """Plays one run at a time, on all cores.

    Signals:
        counted(played: int), summed(Summary): of the run that is playing.
        ended(run: Run, fault: str): it has finished, been stopped or, with a fault, failed.
    """

    counted = Signal(int)
    summed = Signal(object)
    ended = Signal(object, str)
    _posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.run: Run | None = None
        self._task = BackgroundTask("lab", self)
        self._posted.connect(self._hear, Qt.ConnectionType.QueuedConnection)

    def play(self, run: Run) -> None:
        self.stop()
        self.run = run
        self._task.start(partial(self._work, run), lambda _nothing: self.stop(), self.stop)

    def stop(self, fault: str = "") -> None:
        """When this returns, its thread and its processes have ended."""
        self._task.cancel()
        run, self.run = self.run, None
        if run:
            self.ended.emit(run, fault)

    def _work(self, run: Run, stop: Event) -> None:
        for news in _play(run, stop):
            self._posted.emit(stop, news)

    def _hear(self, stop: Event, news: int | Summary) -> None:
        if not stop.is_set():
            (self.counted if isinstance(news, int) else self.summed).emit(news)


def _play(run: Run, stop: Event) -> Iterator[int | Summary]:
    """The games that an earlier sitting played are only read again, and not shown on their way."""
    results = Results(run.plan)
    kept = run.plan.total - sum(map(len, run.check(stop)))
    count_at = chart_at = 0.0
    with closing(run.play(cores(), stop)) as games:
        for series, trial in games:
            results.add(series, trial)
            now = time.monotonic()
            if results.played > kept and now >= count_at:
                count_at = now + COUNT_SECONDS
                yield results.played
            if results.played > kept and now >= chart_at:
                chart_at = now + CHART_SECONDS
                yield summarise(results, captioned)
