"""Numbered tasks on several processes. Threads would take turns at the Python parts of a game."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from threading import Event, Thread
from typing import TypeVar

from ai.thinking import MOST_THREADS
from engine.errors import GameError
from engine.i18n import _

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

LEAD_PER_JOB = 8  # how many results may wait for a slow task before them
POLL_SECONDS = 0.1  # Windows delivers Ctrl-C only between waits
NICENESS = 10

T = TypeVar("T")


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(MOST_THREADS, usable or 1)


def in_order(
    task: Callable[[int], T], numbers: range, jobs: int, stop: Event | None = None
) -> Generator[T, None, None]:
    """Yield `task(number)` for each number. Closing the generator ends every process.

    A task's GameError is raised in its place. One job runs in this process, unless there is a
    `stop`: that is for a window's work, which gives way to the window and ends once it is set.
    """
    jobs = min(jobs, len(numbers))
    if jobs <= (0 if stop else 1):
        yield from map(task, numbers)
        return
    with ExitStack() as stack:
        with _interrupts_held():
            idle = [stack.enter_context(_worker(task, bool(stop))) for _job in range(jobs)]
        busy: dict[Connection, int] = {}
        done: dict[int, T | GameError] = {}
        waiting = numbers
        for number in numbers:
            while True:
                if stop and stop.is_set():
                    return
                with _alive(bool(stop)):
                    # Also when the result is at hand, or a worker would rest while it is used.
                    while idle and waiting and waiting[0] < number + jobs * LEAD_PER_JOB:
                        pipe = idle.pop()
                        pipe.send(waiting[0])
                        busy[pipe], waiting = waiting[0], waiting[1:]
                    if number in done:
                        break
                    ready = wait(list(busy), POLL_SECONDS)
                    for pipe in [pipe for pipe in busy if pipe in ready]:
                        done[busy.pop(pipe)] = pipe.recv()
                        idle.append(pipe)
            result = done.pop(number)
            if isinstance(result, GameError):
                raise result
            yield result


@contextmanager
def _worker(task: Callable[[int], object], for_window: bool) -> Iterator[Connection]:
    # Spawning works alike on every system, and is safe beside the window's threads.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(task, theirs, for_window))
    with ours:
        with theirs, _alive(for_window):
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


@contextmanager
def _alive(for_window: bool) -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        cause = _("a process that plays the games has failed")
        advised = _("{cause}; try --jobs 1").format(cause=cause)
        raise GameError(cause if for_window else advised) from None


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the mask, so Ctrl-C draws no traceback from one that is still starting."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # its first start would lift the mask
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(task: Callable[[int], object], pipe: Connection, for_window: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32" and for_window:
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, 0, NICENESS)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            number = pipe.recv()
            try:
                pipe.send(task(number))
            except GameError as error:
                pipe.send(error)


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
