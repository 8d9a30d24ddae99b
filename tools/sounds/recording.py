"""Gives every cue the same finish, and writes the files."""

import wave
from array import array
from itertools import accumulate
from math import sqrt
from pathlib import Path

from app.toolkit.sound import FULL_SCALE, RATE
from tools.sounds.score import Cue, compose
from tools.sounds.signals import Signal, fade, high_pass, length, low_pass, reverberate, scale


def write_sounds(folder: Path) -> None:
    for sound, cue in compose().items():
        samples = array("h", [round(sample * FULL_SCALE) for sample in _finish(cue)])
        with wave.open(str(folder / f"{sound}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(samples.itemsize)
            file.setframerate(RATE)
            file.writeframes(samples)


def _finish(cue: Cue) -> Signal:
    count = length(cue.seconds)
    signal = reverberate((cue.signal + [0.0] * count)[:count], cue.room)
    signal = fade(high_pass(low_pass(signal, 3500), 50), 0.001, cue.seconds / 4)
    return scale(signal, 10 ** (cue.loudness / 20) / _loudness(signal))


def _loudness(signal: Signal) -> float:
    """The RMS of the loudest tenth of a second, with bass counting less, as it does to the ear."""
    energy = [0.0, *accumulate(sample * sample for sample in high_pass(signal, 250))]
    window = length(0.1)
    loudest = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    return sqrt(loudest / window)
