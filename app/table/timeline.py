"""Animation. It is for show alone: when it ends or is skipped, the table is drawn from a view."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, QObject, Qt

from app.play.qt_timers import timer
from app.storage.settings_store import SettingsStore
from app.toolkit.sound import Sound, Speaker

FRAME_MS = 16
RATES = {"slow": 0.6, "normal": 1.0, "fast": 2.2}


@dataclass(frozen=True)
class Beat:
    start: float
    seconds: float
    update: Callable[[float], object]  # gets the progress, from 0 to 1
    is_motion: bool


class Timeline:
    """What happens when, in seconds at normal speed. Everything is added at `now`."""

    def __init__(self) -> None:
        self.now = 0.0
        self.beats: list[Beat] = []
        self.sounds: list[tuple[float, Sound]] = []

    def wait(self, seconds: float) -> None:
        self.now += seconds

    def move(self, seconds: float, update: Callable[[float], object]) -> None:
        """With reduced motion, this jumps to its end as soon as it starts."""
        self.beats.append(Beat(self.now, seconds, update, is_motion=True))

    def fade(self, seconds: float, update: Callable[[float], object]) -> None:
        self.beats.append(Beat(self.now, seconds, update, is_motion=False))

    def call(self, action: Callable[[], object]) -> None:
        self.fade(0, lambda _progress: action())

    def sound(self, sound: Sound) -> None:
        self.sounds.append((self.now, sound))

    def length(self) -> float:
        return max([self.now, *(beat.start + beat.seconds for beat in self.beats)])


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


class Animator(QObject):
    """Plays one timeline at a time, at the player's speed."""

    def __init__(self, settings: SettingsStore, speaker: Speaker, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._speaker = speaker
        self.timeline = Timeline()
        self._length = 0.0
        self.rushing = False  # nothing is shown or heard
        self._done: Callable[[], None] | None = None
        self._clock = QElapsedTimer()
        self._ticker = timer(self, self._tick, FRAME_MS)
        self._ticker.setTimerType(Qt.TimerType.PreciseTimer)

    @property
    def running(self) -> bool:
        return self._done is not None

    def play(self, timeline: Timeline, done: Callable[[], None]) -> None:
        if self.rushing:
            timeline = Timeline()
        elif self._settings.now.speed == "instant":
            for _time, sound in timeline.sounds[-1:]:
                self._speaker.play(sound)
            timeline = Timeline()
        self.timeline, self._length, self._done = timeline, timeline.length(), done
        self._clock.start()
        self._ticker.start()
        self._tick()

    def skip(self) -> None:
        done = self._done
        self.stop()
        if done:
            done()

    def stop(self) -> None:
        """Without calling `done`."""
        self._ticker.stop()
        self.timeline, self._done = Timeline(), None

    def _tick(self) -> None:
        settings, timeline = self._settings.now, self.timeline
        rate = RATES.get(settings.speed)
        time = self._clock.elapsed() / 1000 * rate if rate else self._length
        for start, sound in timeline.sounds:
            if start <= time:
                self._speaker.play(sound)
        timeline.sounds = [cue for cue in timeline.sounds if cue[0] > time]
        if time >= self._length:
            self.skip()
            return
        unfinished = []
        for beat in timeline.beats:
            jumps = not beat.seconds or (beat.is_motion and settings.reduced_motion)
            progress = 1.0 if jumps else min(1.0, (time - beat.start) / beat.seconds)
            if beat.start <= time:
                beat.update(progress)
            if beat.start > time or progress < 1:
                unfinished.append(beat)
        timeline.beats = unfinished
