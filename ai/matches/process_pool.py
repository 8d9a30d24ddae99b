"""Numbered tasks on several processes. Threads would take turns at the Python parts of a game."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from itertools import islice
from threading import Event, Thread
from typing import Any, TypeVar

from ai.rivals.decision import MOST_THREADS
from engine.errors import GameError
from engine.i18n import _

LEAD_PER_JOB = 8  # how many results may wait for a slow task before them
POLL_SECONDS = 0.1  # Windows delivers Ctrl-C only between waits
NICENESS = 10
MOST_ON_WINDOWS = 61  # one wait there takes 63 handles, and the pool needs two for itself

T = TypeVar("T")

_task: Callable[[int], Any]  # in a worker, which is sent it once and then only numbers


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(MOST_THREADS, usable or 1)


def in_order(
    task: Callable[[int], T], numbers: range, jobs: int, stop: Event | None = None
) -> Generator[T, None, None]:
    """Yield `task(number)` for each number. Closing the generator ends every process.

    A task's exception is raised in its place. One job runs in this process, unless there is a
    `stop`: that is for a window's work, which gives way to the window and ends once it is set.
    """
    jobs = min(jobs, len(numbers), MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    if jobs <= (0 if stop else 1):
        yield from map(task, numbers)
        return
    # Spawning works alike on every system, and is safe beside the window's threads.
    context = multiprocessing.get_context("spawn")
    waiting = iter(numbers)
    ahead: deque[Future[T]] = deque()
    try:
        with _Pool(jobs, context, _prepare, (task, bool(stop))) as pool:
            pool.start()
            for _number in numbers:
                room = jobs * LEAD_PER_JOB - len(ahead)
                ahead.extend(pool.submit(_run, number) for number in islice(waiting, room))
                if not pool.wait_for(ahead[0], stop or Event()):
                    return
                yield ahead.popleft().result()
    except (BrokenProcessPool, OSError):
        cause = _("a process that plays the games has failed")
        raise GameError(cause if stop else f"{cause}; try --jobs 1") from None


class _Pool(ProcessPoolExecutor):
    """A pool that can be left at once, although a game may take minutes.

    That has no public method before Python 3.14, so this class alone uses private members.
    """

    def start(self) -> None:
        """All workers at once. One started by `submit` could escape the pool's watch."""
        with _interrupts_held():
            self._launch_processes()  # type: ignore[attr-defined]

    def wait_for(self, future: Future[Any], stop: Event) -> bool:
        """Gives False if `stop` is set first."""
        while not stop.is_set():
            if wait([future], POLL_SECONDS).done:
                return True
            # The pool itself misses a worker that dies halfway through sending a result.
            if not all(process.is_alive() for process in list(self._processes.values())):
                raise BrokenProcessPool
        return False

    def __exit__(self, *_failure: object) -> None:
        for process in (processes := list(self._processes.values())):
            process.kill()
        # With no writer left, the pool's thread stops waiting for the rest of such a result.
        self._result_queue._writer.close()  # type: ignore[attr-defined]
        self.shutdown()
        for process in processes:
            process.join()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the mask, so Ctrl-C draws no traceback from one that is still starting."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare(task: Callable[[int], object], for_window: bool) -> None:
    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32" and for_window:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, NICENESS)
    Thread(target=_end_with_parent, daemon=True).start()


def _run(number: int) -> Any:
    return _task(number)


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
