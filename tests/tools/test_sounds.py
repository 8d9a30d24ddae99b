import wave
from math import cos, sin, tau
from pathlib import Path

import pytest

from app.toolkit.sound import FULL_SCALE, IDLE_SECONDS, RATE, Sound, read_samples
from tools.sounds.recording import write_sounds

FOLDER = Path(__file__).parents[2] / "resources" / "sounds"
CONSTANT = {Sound.SELECT, Sound.FLY, Sound.DRIFT}
LONGEST = (
    dict.fromkeys(CONSTANT, 0.3)
    | dict.fromkeys((Sound.EXPLODE, Sound.SWALLOW), 1)
    | dict.fromkeys((Sound.WIN, Sound.LOSE, Sound.BLAST), 2)
)

every_sound = pytest.mark.parametrize("sound", Sound)


def peak(samples):
    return max(map(abs, samples)) / FULL_SCALE


def treble_share(samples):
    """The share of the energy above about 4 kHz, by a windowed-sinc filter."""
    cutoff = 4000 / RATE
    taps = [
        -sin(tau * cutoff * n) / (tau * n / 2) * (1 + cos(tau * n / 22)) / 2
        if n
        else 1 - 2 * cutoff
        for n in range(-10, 11)
    ]
    windows = zip(*(samples[offset:] for offset in range(len(taps))), strict=False)
    treble = sum(sum(map(float.__mul__, taps, window)) ** 2 for window in windows)
    return treble / sum(sample * sample for sample in samples)


def test_there_is_one_file_for_each_sound_and_no_other():
    assert {path.name for path in FOLDER.iterdir()} == {f"{sound}.wav" for sound in Sound}


def test_the_files_are_small():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 900_000


@every_sound
def test_a_file_has_the_format_of_the_device(sound):
    with wave.open(str(FOLDER / f"{sound}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)


@every_sound
def test_a_sound_is_short_and_ends_before_the_device_is_released(sound):
    assert len(read_samples(sound)) / RATE <= LONGEST.get(sound, 0.6) < IDLE_SECONDS


@every_sound
def test_a_sound_starts_and_ends_without_a_click(sound):
    samples = read_samples(sound)
    assert peak(samples[:4]) < 0.001
    assert peak(samples[-RATE // 500 :]) < 0.001


@every_sound
def test_a_sound_is_audible_and_leaves_room_for_another(sound):
    assert 0.05 < peak(read_samples(sound)) < 0.6


@every_sound
def test_a_sound_has_no_harsh_highs(sound):
    assert treble_share(read_samples(sound)) < 0.001


def test_the_sounds_heard_all_the_time_are_the_quietest():
    assert set(sorted(Sound, key=lambda sound: peak(read_samples(sound)))[:3]) == CONSTANT


@pytest.mark.long
def test_the_files_are_what_the_synthesiser_makes(tmp_path):
    write_sounds(tmp_path)
    for sound in Sound:
        with wave.open(str(tmp_path / f"{sound}.wav")) as file:
            made = memoryview(file.readframes(file.getnframes())).cast("h")
        # Another platform's sine may round the other way.
        assert max(abs(a - b) for a, b in zip(made, read_samples(sound), strict=True)) <= 1, sound
