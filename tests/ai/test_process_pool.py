"""Tasks on several processes: their order, their failures and their end."""

import multiprocessing
import signal
import sys
import time
from contextlib import closing
from functools import partial
from threading import Event, Timer
from types import SimpleNamespace

import pytest

from ai.matches import process_pool
from ai.matches.process_pool import LEAD_PER_JOB, in_order
from ai.rivals.decision import MOST_THREADS
from engine import GameError

LARGE = range(1 << 22, 1 << 23)  # as many bytes fill any pipe, so a worker is mostly in mid-send


def slow_first(folder, number):
    """Task 0 ends only once the others that may start before its end have run."""
    (folder / str(number)).touch()
    if number == 0:
        while not (folder / str(2 * LEAD_PER_JOB - 1)).exists():
            time.sleep(0.01)
        time.sleep(0.2)
        return len(list(folder.iterdir()))
    return number


def fail_at_three(number):
    if number == 3:
        raise GameError("three")
    return number


def interrupted_task():
    signal.raise_signal(signal.SIGINT)
    return abs


class InterruptedOnArrival:
    def __reduce__(self):
        return interrupted_task, ()


def test_results_keep_their_order_and_only_so_many_wait_for_a_slow_one(tmp_path):
    started, *others = in_order(partial(slow_first, tmp_path), range(40), 2)
    assert (started, others) == (2 * LEAD_PER_JOB, list(range(1, 40)))


def test_a_tasks_error_comes_in_its_place():
    results = in_order(fail_at_three, range(9), 2)
    assert [next(results) for _ in range(3)] == [0, 1, 2]
    with pytest.raises(GameError, match="three"):
        next(results)
    assert multiprocessing.active_children() == []


def test_stopping_does_not_wait_for_a_task():
    stop, began = Event(), time.monotonic()
    Timer(0.5, stop.set).start()
    assert list(in_order(time.sleep, range(60, 70), 2, stop)) == []
    assert time.monotonic() - began < 30
    assert multiprocessing.active_children() == []


def test_leaving_while_a_result_is_on_its_way_ends_every_process():
    with closing(in_order(bytes, LARGE, 2)) as results:
        assert len(next(results)) == LARGE.start
    assert multiprocessing.active_children() == []


def test_workers_that_die_while_a_result_is_on_its_way_are_noticed():
    results = in_order(bytes, LARGE, 2)
    next(results)
    for process in multiprocessing.active_children():
        process.kill()
    with pytest.raises(GameError, match="has failed; try --jobs 1"):
        list(results)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends POSIX signals")
def test_ctrl_c_does_not_disturb_a_worker_that_is_starting():
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # background jobs ignore it
    try:
        assert list(in_order(InterruptedOnArrival(), range(3), 2)) == [0, 1, 2]
    finally:
        signal.signal(signal.SIGINT, before)


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    def two_of(jobs, *settings):
        asked.append(jobs)
        return pool(2, *settings)

    asked, pool = [], process_pool._Pool
    monkeypatch.setattr(process_pool, "_Pool", two_of)
    monkeypatch.setattr(process_pool, "sys", SimpleNamespace(platform="win32"))
    assert list(in_order(abs, range(100), MOST_THREADS)) == list(range(100))
    assert asked == [61]


@pytest.mark.long
def test_the_most_jobs_work():
    assert list(in_order(abs, range(200), MOST_THREADS)) == list(range(200))
