import runpy
import time

import pytest

from ai.search import stopwatch


@pytest.mark.parametrize(
    ("platform", "name"),
    [("win32", "perf_counter"), ("darwin", "thread_time"), ("linux", "thread_time")],
)
def test_thought_is_timed_in_cpu_time_only_where_that_is_fine(monkeypatch, platform, name):
    monkeypatch.setattr("sys.platform", platform)
    assert runpy.run_path(stopwatch.__file__)["thinking_time"] is getattr(time, name)


def test_this_systems_clock_ticks_within_a_millisecond():
    def tick():
        began = stopwatch.thinking_time()
        while (now := stopwatch.thinking_time()) == began:
            pass
        return now - began

    assert min(tick() for _ in range(5)) < 0.001
