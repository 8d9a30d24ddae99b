"""A player's puzzle rating. Each first try counts as a game against the puzzle."""

from collections.abc import Iterable
from datetime import datetime

from ai.matches.statistics import ELO_SCALE
from app.storage.puzzle_tries import PuzzleTry

FIRST_RATING = 1000.0
FIRST_PACE = 120  # the most that the first puzzle can change a rating by
LAST_PACE = 24


def rating_history(tries: Iterable[PuzzleTry]) -> list[tuple[datetime, float]]:
    """The rating after each try that counts. The tries must come with the earliest first."""
    history: list[tuple[datetime, float]] = []
    points = FIRST_RATING
    for each in tries:
        if each.rating is not None:
            expected = 1 / (1 + 10 ** ((each.rating - points) / ELO_SCALE))
            pace = max(LAST_PACE, FIRST_PACE / (1 + len(history) / 5))
            points += pace * (each.solved - expected)
            history.append((each.date, points))
    return history


def puzzle_rating(tries: Iterable[PuzzleTry]) -> float:
    history = rating_history(tries)
    return history[-1][1] if history else FIRST_RATING
