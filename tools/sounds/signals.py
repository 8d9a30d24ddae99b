"""Oscillators, filters and envelopes. Times are in seconds and pitches in hertz."""

from collections.abc import Sequence
from math import cos, exp, pi, sin, sqrt, tan, tau
from random import Random

from app.toolkit.sound import RATE

Signal = list[float]


def length(seconds: float) -> int:
    return round(seconds * RATE)


def glide(start: float, end: float, seconds: float) -> Signal:
    """A pitch for each sample, moving at an even musical pace."""
    count = length(seconds)
    return [start * (end / start) ** (index / count) for index in range(count)]


def tone(pitches: Signal, harmonics: Sequence[float] = (1.0,)) -> Signal:
    signal, phase = [], 0.0
    for pitch in pitches:
        signal.append(sum(level * sin(n * phase) for n, level in enumerate(harmonics, 1)))
        phase += tau * pitch / RATE
    return signal


def band_noise(centres: Signal, sharpness: float, seed: int) -> Signal:
    """Noise around a moving pitch, with the power of a plain tone."""
    random = Random(seed)
    signal = [random.random() - 0.5 for _ in centres]
    for _ in range(2):  # one pass leaves hiss
        signal = _filter(signal, centres, sharpness, band=True)
    return scale(signal, sqrt(len(signal) / sum(x * x for x in signal) / 2))


def low_pass(signal: Signal, cutoff: float) -> Signal:
    return _filter(signal, [cutoff] * len(signal), sqrt(0.5), band=False)


def high_pass(signal: Signal, cutoff: float) -> Signal:
    """Take 6 dB an octave off everything below the cutoff."""
    filtered, low, pull = [], 0.0, 1 - exp(-tau * cutoff / RATE)
    for sample in signal:
        filtered.append(sample - low)
        low += pull * (sample - low)
    return filtered


def _filter(signal: Signal, cutoffs: Signal, sharpness: float, *, band: bool) -> Signal:
    """A state-variable filter, which stays stable while its cutoff moves."""
    filtered, first, second = [], 0.0, 0.0
    for sample, cutoff in zip(signal, cutoffs, strict=True):
        step = tan(pi * cutoff / RATE)
        middle = (first + step * (sample - second)) / (1 + step * (step + 1 / sharpness))
        low = second + step * middle
        first, second = 2 * middle - first, 2 * low - second
        filtered.append(middle if band else low)
    return filtered


def scale(signal: Signal, level: float) -> Signal:
    return [sample * level for sample in signal]


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease in from silence and out to it."""
    last = len(signal) - 1
    return [
        sample * _ease(index / length(rise)) * _ease((last - index) / length(fall))
        for index, sample in enumerate(signal)
    ]


def _ease(progress: float) -> float:
    return (1 - cos(pi * min(progress, 1))) / 2


def strike(signal: Signal, rise: float = 0.004) -> Signal:
    """Start quickly and die away, as a struck thing does."""
    count = len(signal)
    dying = [sample * exp(-4.5 * index / count) for index, sample in enumerate(signal)]
    return fade(dying, rise, count / RATE / 4)


def flutter(signal: Signal, speed: float, depth: float) -> Signal:
    return [
        sample * (1 - depth * sin(pi * speed * index / RATE) ** 2)
        for index, sample in enumerate(signal)
    ]


def layer(*parts: tuple[float, float, Signal]) -> Signal:
    """Sum signals, each given with its start and its level."""
    total = [0.0] * max(length(start) + len(signal) for start, _, signal in parts)
    for start, level, signal in parts:
        for index, sample in enumerate(signal, length(start)):
            total[index] += level * sample
    return total


def reverberate(signal: Signal, wet: float) -> Signal:
    """Add the soft echo of the one room in which all sounds play. The length stays the same."""
    dull = low_pass(signal, 2200)
    delays = (557, 683, 811, 947, 1087, 1259)  # primes, so that the echoes do not line up
    room = layer(*((0, 1 / len(delays), _echo(dull, delay, 0.74)) for delay in delays))
    for delay in (131, 47):  # all-pass stages, which smear each echo
        echoes = _echo(room, delay, 0.6)
        room = layer((0, -0.6, room), (0, 1 - 0.6**2, echoes))
    return layer((0, 1, signal), (0, wet, room))


def _echo(signal: Signal, delay: int, feedback: float) -> Signal:
    echoes = [0.0] * len(signal)
    for index in range(delay, len(signal)):
        echoes[index] = signal[index - delay] + feedback * echoes[index - delay]
    return echoes
