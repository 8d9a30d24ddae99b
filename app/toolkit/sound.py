"""Plays the game's sounds. A machine that cannot play them stays silent, and says nothing of it."""

import atexit
import audioop
import ctypes
import sys
import threading
import time
import wave
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from queue import Empty, SimpleQueue
from typing import Protocol, cast

RATE = 24_000  # samples a second, mono, 16 bits: the format of the files and of the device
FULL_SCALE = 32_767
CEILING = 0.9 * FULL_SCALE  # resampling for the device may overshoot a little
WIDTH = 4  # bytes for each sample while sounds are summed
HEADROOM = 256  # so many sounds at full scale can be summed without overflow
STEP = RATE // 1000  # samples between two changes of the limiter's gain
LOOK_AHEAD = 10  # steps; the limiter ducks before a peak, or it would flatten the rising edge
RECOVERY = 4 * STEP / RATE  # gain that the limiter gives back each step, too slowly to hear
SAME_MOMENT = RATE // 20  # two starts of one sound closer than this would only sound louder
PERIOD_MS = 30  # the mixer needs the GIL, so shorter periods would run dry during a repaint
IDLE_SECONDS = 4.0  # longer than any sound
# Closing an unplugged device can hang (miniaudio issues 881 and 1034), and quitting must not.
CLOSE_SECONDS = 2.0

Stream = Generator[bytes, int, None]


class Sound(StrEnum):
    """Each value names a file in resources/sounds."""

    SELECT = auto()
    REFUSE = auto()
    PLACE = auto()
    FLY = auto()
    SCAN = auto()
    DRILL = auto()
    LOAD = auto()
    BANK = auto()
    DICE = auto()
    SHOT = auto()
    SHIELD = auto()  # an attack fails
    HIT = auto()
    EXPLODE = auto()
    BLAST = auto()  # a star explodes
    SWALLOW = auto()  # by a black hole
    DRIFT = auto()
    BUMP = auto()
    BUILD = auto()
    REPAIR = auto()
    TURN = auto()  # it is your turn
    WIN = auto()
    LOSE = auto()


@cache
def read_samples(sound: Sound) -> "array[int]":
    path = files("resources") / "sounds" / f"{sound}.wav"
    with path.open("rb") as file, wave.open(file) as recording:
        return array("h", recording.readframes(recording.getnframes()))


class Mixer:
    """Sums the sounds under way. One thread may add sounds while another mixes.

    audioop does the arithmetic, since miniaudio's Python binding leaves out its mixing engine.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices: list[tuple[Sound, int]] = []  # each with the number of samples played
        self._gain = 1.0

    def add(self, sound: Sound) -> bool:
        """Start a sound, unless it has only just started. Return whether it was added."""
        read_samples(sound)  # so that the device's thread never waits for the disk
        with self._lock:
            if any(other is sound and played < SAME_MOMENT for other, played in self._voices):
                return False
            self._voices.append((sound, 0))
            return True

    def mix(self, count: int, volume: float) -> bytes:
        """Return the next samples, turned down wherever their sum would clip."""
        with self._lock:
            voices = self._voices
            self._voices = [
                (sound, at + count) for sound, at in voices if at + count < len(read_samples(sound))
            ]
        total = _summed(voices, count + LOOK_AHEAD * STEP)
        steps = [total[at : at + STEP * WIDTH] for at in range(0, len(total), STEP * WIDTH)]
        limits = [CEILING / (audioop.max(step, WIDTH) * HEADROOM / 2**16 or 1) for step in steps]
        wanted = min(max(volume, 0.0), 1.0) ** 2  # half the volume sounds about half as loud
        block = b""
        for index, step in enumerate(steps[:-LOOK_AHEAD]):
            coming = enumerate(limits[index : index + LOOK_AHEAD])
            slope = min(limit + distance / LOOK_AHEAD for distance, limit in coming)
            self._gain = min(self._gain + RECOVERY, wanted, slope)
            block += audioop.mul(step, WIDTH, self._gain * HEADROOM)
        return audioop.lin2lin(block[: count * WIDTH], WIDTH, 2)


def _summed(voices: list[tuple[Sound, int]], count: int) -> bytes:
    total = bytes(count * WIDTH)
    for sound, at in voices:
        part = audioop.lin2lin(read_samples(sound)[at : at + count].tobytes(), 2, WIDTH)
        part = audioop.mul(part, WIDTH, 1 / HEADROOM)
        total = audioop.add(total, part.ljust(len(total), b"\0"), WIDTH)
    return total


class Device(Protocol):
    """An output that sends its stream a number of samples, and plays what the stream yields."""

    running: bool

    def close(self) -> None: ...


def start_device(stream: Stream) -> Device | None:
    """Play a stream on the default output, if there is one that works."""
    import miniaudio  # type: ignore[import-untyped]  # the first window need not wait for it

    if sys.platform == "linux":
        _hush_alsa()
    with suppress(miniaudio.MiniaudioError):
        device = miniaudio.PlaybackDevice(
            nchannels=1, sample_rate=RATE, buffersize_msec=PERIOD_MS, app_name="Belt Miner"
        )
        try:
            device.start(stream)
        except miniaudio.MiniaudioError:
            device.close()
        else:
            return cast(Device, device)
    return None


@cache
def _hush_alsa() -> None:
    """Stop ALSA from listing on stderr every card that it fails to find."""
    with suppress(OSError, AttributeError):
        # Any C function that ignores its arguments will do. One written in Python could be
        # called after the interpreter has gone.
        ignore = ctypes.CDLL(None).getpid
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)


class Speaker:
    """Plays sounds from a thread of its own, and holds the device only while there are some.

    `volume` runs from 0, which opens no device, to 1. It also acts on the sounds under way.
    """

    def __init__(
        self, volume: float = 1.0, start: Callable[[Stream], Device | None] = start_device
    ) -> None:
        self.volume = volume
        self._start = start
        self._requests: SimpleQueue[Sound | None] = SimpleQueue()  # None wakes the thread to end
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        self._closed = False

    def play(self, sound: Sound) -> None:
        """Start a sound and return at once. Does nothing after `close`."""
        if self.volume <= 0 or self._closed:
            return
        self._requests.put(sound)
        if self._thread.ident is None:
            self._thread.start()
            atexit.register(self.close)  # a device must not call into a dying interpreter

    def close(self) -> None:
        """Fall silent for good, release the device and end the thread."""
        self._closed = True
        atexit.unregister(self.close)
        if self._thread.is_alive():
            self._requests.put(None)
            self._thread.join(CLOSE_SECONDS)

    def _serve(self) -> None:
        sound = None
        while not self._closed:
            sound = self._play_from(sound) if sound else self._requests.get()

    def _play_from(self, first: Sound) -> Sound | None:
        """Hold a device until it is idle. If it vanishes, return the sound that it missed."""
        mixer = Mixer()
        mixer.add(first)
        stream = self._stream(mixer)
        next(stream)
        device = self._start(stream)
        # A mixer that nothing drains soon refuses every sound, so a device that is missing or
        # has stalled counts as idle too, and a later sound looks for a new one.
        deadline = time.monotonic() + IDLE_SECONDS
        try:
            while sound := self._next_request(deadline):
                if device and not device.running:
                    return sound
                if mixer.add(sound):
                    deadline = time.monotonic() + IDLE_SECONDS
            return None
        finally:
            if device:
                device.close()

    def _next_request(self, deadline: float) -> Sound | None:
        with suppress(Empty):
            return self._requests.get(timeout=max(deadline - time.monotonic(), 0))
        return None

    def _stream(self, mixer: Mixer) -> Stream:
        count = yield b""
        while True:
            count = yield mixer.mix(count, self.volume)
