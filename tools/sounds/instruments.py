"""The few voices from which every sound is built, so that they all belong together."""

from collections.abc import Sequence

from tools.sounds.signals import Signal, band_noise, fade, glide, layer, strike, tone

WARM = (1.0, 0.35, 0.12, 0.04)
# Small speakers play no bass, but the ear infers it from these overtones.
DEEP = (1.0, 0.6, 0.35, 0.18, 0.08)


def bell(pitch: float, seconds: float) -> Signal:
    """A glass bar under a felt mallet."""
    return _ring(pitch, seconds, ((1, 1), (1.003, 0.25), (2, 0.28), (3, 0.07), (4, 0.05)), 0.005)


def knock(pitch: float, seconds: float) -> Signal:
    """A wooden piece on a table."""
    return _ring(pitch, seconds, ((1, 1), (1.6, 0.45), (2.4, 0.3), (3.7, 0.12)), 0.002)


def clack(pitch: float) -> Signal:
    """Something small and hard, with more noise than note."""
    tick = strike(band_noise(glide(2 * pitch, 2 * pitch, 0.025), 2, seed=round(pitch)), 0.001)
    return layer((0, 1, knock(pitch, 0.045)), (0, 0.8, tick))


def _ring(
    pitch: float, seconds: float, partials: Sequence[tuple[float, float]], rise: float
) -> Signal:
    """Strike partials, each a ratio to the pitch and a level. The higher die sooner."""
    return layer(
        *(
            (0, level, strike(tone(glide(pitch * ratio, pitch * ratio, seconds / ratio)), rise))
            for ratio, level in partials
        )
    )


def chime(pitches: Sequence[float], gap: float, seconds: float) -> Signal:
    """Bells one after another."""
    return layer(*((index * gap, 1, bell(pitch, seconds)) for index, pitch in enumerate(pitches)))


def pad(pitches: Sequence[float], seconds: float) -> Signal:
    """A chord that swells and ebbs."""
    voices = [
        (0.0, level / len(pitches), tone(glide(pitch * detune, pitch * detune, seconds), WARM))
        for pitch in pitches
        for detune, level in ((1, 1), (1.004, 0.35))
    ]
    return fade(layer(*voices), seconds * 0.25, seconds * 0.7)


def thump(pitch: float, seconds: float) -> Signal:
    """A soft drum that drops an octave from its pitch."""
    return strike(tone(glide(pitch, pitch / 2, seconds), DEEP))


def breath(start: float, end: float, seconds: float, seed: int) -> Signal:
    """Air that passes by."""
    return fade(band_noise(glide(start, end, seconds), 2.5, seed), seconds * 0.35, seconds * 0.65)


def burst(start: float, end: float, seconds: float, seed: int) -> Signal:
    """Air that is thrown out at once."""
    return strike(band_noise(glide(start, end, seconds), 0.8, seed), 0.006)
