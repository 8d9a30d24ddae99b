"""Slow work that bad files may foil."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TypeVar

from app.play.background_task import BackgroundTask
from engine.errors import GameError

T = TypeVar("T")


def attempt(
    task: BackgroundTask,
    work: Callable[[Event], T],
    answer: Callable[[T], object],
    failed: Callable[[str], object],
) -> None:
    """As `BackgroundTask.start`, but `failed` is told the cause of a GameError."""

    def guarded(stop: Event) -> Callable[[], object]:
        try:
            return partial(answer, work(stop))
        except GameError as error:
            return partial(failed, str(error))

    task.start(guarded, lambda tell: tell())
