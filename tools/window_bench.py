"""Measures the real window: `python -m tools.window_bench`. It needs Linux and a display."""

import resource
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer

from app.gui.launch import start_qt
from app.gui.services import Services
from app.gui.sound import Speaker
from app.gui.timeline import FRAME_MS
from app.gui.window import MainWindow
from app.storage.folders import Folders
from engine.game import Game

WATCHED_SECONDS = 90
IDLE_SECONDS = 30


def run_for(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def frame_gaps(seconds: float) -> list[float]:
    """The milliseconds between the ticks of a timer like the animation's."""
    ticks: list[float] = []
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer, interval=FRAME_MS)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start()
    run_for(seconds)
    timer.stop()
    return [1000 * (later - earlier) for earlier, later in pairwise(ticks)]


def table_of(*players: str) -> Game:
    seats = [{"player": player} for player in players]
    return Game.from_json({"format": 1, "game": "belt-miner", "players": 6, "seats": seats})


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        _app = start_qt()
        window = MainWindow(Services(Folders.under(Path(home)), Speaker()))
        window.show()
        window.play(table_of(*["level8"] * 6))
        run_for(1)
        gaps = frame_gaps(WATCHED_SECONDS)
        assert window.session
        game = window.session.game
        print(
            f"frames with six level8 rivals: median {statistics.median(gaps):.1f} ms, "
            f"99th percentile {statistics.quantiles(gaps, n=100)[-1]:.1f} ms, "
            f"worst {max(gaps):.1f} ms ({len(gaps)} frames, {len(game.history)} moves)"
        )
        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
        window.session.reseat(table_of(*["human"] * 6).seats)
        window.session.hand_over()
        run_for(6)
        used = time.process_time()
        run_for(IDLE_SECONDS)
        print(f"idle at the table: {(time.process_time() - used) / IDLE_SECONDS:.2%} of a core")
        window.close()


if __name__ == "__main__":
    main()
