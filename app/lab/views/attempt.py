"""Slow work that bad files may foil."""

from collections.abc import Callable
from threading import Event
from typing import TypeVar

from app.play.errand import Errand
from engine.errors import GameError

T = TypeVar("T")


def attempt(
    errand: Errand,
    work: Callable[[Event], T],
    answer: Callable[[T], object],
    failed: Callable[[str], object],
) -> None:
    """As `Errand.start`, but `failed` is told the cause of a GameError."""

    def guarded(stop: Event) -> T | GameError:
        try:
            return work(stop)
        except GameError as error:
            return error

    errand.start(guarded, lambda it: failed(str(it)) if isinstance(it, GameError) else answer(it))
