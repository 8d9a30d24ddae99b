import os
import subprocess
import sys
import threading
from array import array
from functools import partial
from itertools import zip_longest
from math import floor
from pathlib import Path
from queue import SimpleQueue

import miniaudio
import pytest

from app.toolkit import sound as sound_module
from app.toolkit.sound import CEILING, RATE, SAME_MOMENT, Mixer, Sound, Speaker, read_samples

PATIENCE = 20  # seconds; only a failing test waits this long


class FakeDevice:
    def __init__(self, stream):
        self.stream = stream
        self.running = True
        self.thread = threading.current_thread()
        self.closed = threading.Event()

    def close(self):
        self.closed.set()

    def plays(self, sound):
        samples = read_samples(sound)
        return array("h", self.stream.send(len(samples))) == samples


@pytest.fixture
def devices():
    return SimpleQueue()


@pytest.fixture
def speaker(devices):
    def start(stream):
        device = FakeDevice(stream)
        devices.put(device)
        return device

    speaker = Speaker(start=start)
    yield speaker
    speaker.close()


@pytest.fixture
def soon_idle(monkeypatch):
    monkeypatch.setattr(sound_module, "IDLE_SECONDS", 0.02)


def mixed(sounds, volume=1.0):
    mixer = Mixer()
    for sound in sounds:
        mixer.add(sound)
    return list(array("h", b"".join(mixer.mix(RATE // 40, volume) for _ in range(100))))


def summed(sounds):
    silence = [0] * len(mixed([]))
    return list(map(sum, zip_longest(silence, *map(read_samples, sounds), fillvalue=0)))


def run_python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", f"import sys\nfrom app.toolkit.sound import *\n{code}"],
        cwd=Path(__file__).parents[3],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        check=True,
    )


def test_sounds_overlap():
    assert mixed([Sound.FLY, Sound.BANK]) == summed([Sound.FLY, Sound.BANK])


def test_all_sounds_at_once_are_turned_down_and_not_clipped():
    assert max(map(abs, summed(Sound))) > CEILING
    output = mixed(Sound)
    assert max(map(abs, output)) == pytest.approx(CEILING, abs=1)
    beyond = sum(abs(sample) > CEILING for sample in summed(Sound))
    assert sum(abs(sample) > CEILING - 1 for sample in output) < beyond / 4


@pytest.mark.parametrize("count", [1, 23, 25, 441])
def test_a_device_may_ask_for_any_number_of_samples(count):
    mixer = Mixer()
    mixer.add(Sound.SELECT)
    expected = read_samples(Sound.SELECT).tobytes()
    blocks = [mixer.mix(count, 1) for _ in range(len(read_samples(Sound.SELECT)) // count + 1)]
    assert b"".join(blocks) == expected.ljust(2 * count * len(blocks), b"\0")


def test_a_sound_asked_for_many_times_at_once_plays_once():
    assert mixed([Sound.DRIFT] * 30) == summed([Sound.DRIFT])


def test_a_sound_may_start_again_a_moment_later():
    mixer = Mixer()
    mixer.add(Sound.BANK)
    mixer.mix(SAME_MOMENT - 1, 1)
    assert not mixer.add(Sound.BANK)
    mixer.mix(1, 1)
    assert mixer.add(Sound.BANK)


@pytest.mark.parametrize(("volume", "gain"), [(-1, 0), (0, 0), (0.5, 0.25), (1, 1), (7, 1)])
def test_the_gain_is_the_square_of_a_volume_held_between_0_and_1(volume, gain):
    assert mixed([Sound.HIT], volume) == [floor(x * gain) for x in summed([Sound.HIT])]


def test_a_mute_speaker_opens_no_device(speaker, devices):
    speaker.volume = 0
    speaker.play(Sound.WIN)
    speaker.volume = 1
    speaker.play(Sound.TURN)
    assert devices.get(timeout=PATIENCE).plays(Sound.TURN)


def test_muting_silences_a_sound_under_way(speaker, devices):
    speaker.play(Sound.WIN)
    stream = devices.get(timeout=PATIENCE).stream
    assert any(stream.send(1000))
    speaker.volume = 0
    assert not any(stream.send(1000))


def test_the_device_is_opened_off_the_calling_thread(speaker, devices):
    speaker.play(Sound.SELECT)
    assert devices.get(timeout=PATIENCE).thread is not threading.current_thread()


@pytest.mark.usefixtures("soon_idle")
def test_an_idle_device_is_released_and_the_next_sound_opens_another(speaker, devices):
    speaker.play(Sound.SELECT)
    assert devices.get(timeout=PATIENCE).closed.wait(PATIENCE)
    speaker.play(Sound.BANK)
    assert devices.get(timeout=PATIENCE).plays(Sound.BANK)


def test_a_device_that_vanishes_is_replaced(speaker, devices):
    speaker.play(Sound.SELECT)
    first = devices.get(timeout=PATIENCE)
    first.running = False
    speaker.play(Sound.BANK)
    assert devices.get(timeout=PATIENCE).plays(Sound.BANK)
    assert first.closed.is_set()


@pytest.mark.usefixtures("soon_idle")
def test_a_missing_device_is_looked_for_again_while_sounds_keep_coming():
    searches = threading.Semaphore(0)
    speaker = Speaker(start=lambda stream: searches.release())
    found = 0
    for _ in range(PATIENCE * 200):
        speaker.play(Sound.FLY)
        found += searches.acquire(timeout=0.005)
        if found == 2:
            break
    speaker.close()
    assert found == 2


def test_closing_releases_the_device_and_leaves_no_thread(speaker, devices):
    speaker.play(Sound.WIN)
    device = devices.get(timeout=PATIENCE)
    speaker.close()
    assert device.closed.is_set()
    assert not device.thread.is_alive()


def test_a_closed_speaker_starts_no_thread(speaker, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread started"))
    speaker.close()
    speaker.play(Sound.WIN)


def test_miniaudio_takes_a_whole_sound(monkeypatch):
    null_device = partial(miniaudio.PlaybackDevice, backends=[miniaudio.Backend.NULL])
    monkeypatch.setattr(miniaudio, "PlaybackDevice", null_device)
    blocks, mix = SimpleQueue(), Mixer.mix

    def overheard(*arguments):
        block = mix(*arguments)
        blocks.put(block)
        return block

    monkeypatch.setattr(Mixer, "mix", overheard)
    speaker = Speaker()
    speaker.play(Sound.SELECT)
    heard, expected = b"", bytes(read_samples(Sound.SELECT))
    while len(heard) < len(expected):
        heard += blocks.get(timeout=PATIENCE)
    speaker.close()
    assert heard.startswith(expected)


def test_a_device_that_will_not_start_is_closed(monkeypatch):
    class Broken(FakeDevice):
        def start(self, stream):
            raise miniaudio.MiniaudioError

    device = Broken(None)
    monkeypatch.setattr(miniaudio, "PlaybackDevice", lambda **_: device)
    assert sound_module.start_device(iter(())) is None
    assert device.closed.is_set()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has ALSA")
def test_a_machine_without_a_sound_card_prints_nothing():
    code = """
import functools, miniaudio as m
m.PlaybackDevice = functools.partial(m.PlaybackDevice, backends=[m.Backend.ALSA])
print(start_device(iter(())))
"""
    result = run_python(code, ALSA_CONFIG_PATH=os.devnull)
    assert (result.stdout, result.stderr) == ("None\n", "")


def test_miniaudio_is_not_imported_before_the_first_sound():
    assert run_python("Speaker().close(); print('miniaudio' in sys.modules)").stdout == "False\n"


def test_a_speaker_left_open_releases_its_device_at_exit():
    code = """
import threading, types
opened = threading.Event()
device = types.SimpleNamespace(running=True, close=lambda: print("closed"))
Speaker(start=lambda stream: opened.set() or device).play(Sound.WIN)
opened.wait()
"""
    assert run_python(code).stdout == "closed\n"
