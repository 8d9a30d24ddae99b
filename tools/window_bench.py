"""Measures the real window: `python -m tools.window_bench`. It needs Linux and a display."""

import resource
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer

from app.services import Services
from app.shell.launch import start_qt
from app.shell.window import MainWindow
from app.storage.folders import Folders
from app.table.timeline import FRAME_MS, Animator, Timeline
from app.toolkit.sound import Speaker
from engine.game import Game

WATCHED_SECONDS = 60
IDLE_SECONDS = 20


def run_for(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def frame_gaps(animator: Animator, seconds: float) -> tuple[list[float], list[float]]:
    """The milliseconds between the ticks of a timer like the animation's.

    First all of them, and then those within one move's animation, when something is in motion.
    """
    ticks: list[tuple[float, Timeline | None]] = []
    timer = QTimer()
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.setInterval(FRAME_MS)
    timer.timeout.connect(
        lambda: ticks.append((time.perf_counter(), animator.timeline if animator.running else None))
    )
    timer.start()
    run_for(seconds)
    timer.stop()
    gaps = [
        (1000 * (b - a), one is not None and one is two) for (a, one), (b, two) in pairwise(ticks)
    ]
    return [gap for gap, _moving in gaps], [gap for gap, moving in gaps if moving]


def summary(gaps: list[float]) -> str:
    return (
        f"median {statistics.median(gaps):.1f} ms, "
        f"99th percentile {statistics.quantiles(gaps, n=100)[-1]:.1f} ms, "
        f"worst {max(gaps):.1f} ms, of {len(gaps)}"
    )


def table_of(*players: str) -> Game:
    seats = [{"player": player} for player in players]
    return Game.from_json({"format": 1, "game": "belt-miner", "players": 6, "seats": seats})


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_SELF)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        _app = start_qt()
        window = MainWindow(Services(Folders.under(Path(home)), Speaker()))
        window.show()
        window.navigator.play(table_of(*["level8"] * 6))
        run_for(1)
        assert window.navigator.session
        assert window.table
        every, moving = frame_gaps(window.table.display.animator, WATCHED_SECONDS)
        print(f"all frames with six level8 rivals: {summary(every)}")
        print(f"those within an animation: {summary(moving)}")
        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
        window.navigator.session.reseat(table_of(*["human"] * 6).seats)
        window.navigator.session.hand_over()
        run_for(6)
        used = cpu_seconds()
        run_for(IDLE_SECONDS)
        print(f"idle at the table: {(cpu_seconds() - used) / IDLE_SECONDS:.2%} of a core")
        window.close()


if __name__ == "__main__":
    main()
