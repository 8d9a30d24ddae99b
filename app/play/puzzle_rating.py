"""A player's puzzle rating. Each first try counts as a game against the puzzle."""

from collections.abc import Iterable
from datetime import datetime

from app.play.elo import FIRST_RATING, Rating
from app.storage.puzzle_tries import PuzzleTry

FIRST_PACE = 120  # less than a game's, since one puzzle says less of a player
LAST_PACE = 24


def rating_history(tries: Iterable[PuzzleTry]) -> list[tuple[datetime, float]]:
    """The rating after each try that counts. The tries must come with the earliest first."""
    rating, history = Rating(), []
    for each in tries:
        if each.rating is not None:
            pace = max(LAST_PACE, FIRST_PACE / (1 + rating.games / 5))
            rating = rating.after(each.rating, each.solved, pace)
            history.append((each.date, rating.points))
    return history


def puzzle_rating(tries: Iterable[PuzzleTry]) -> float:
    history = rating_history(tries)
    return history[-1][1] if history else FIRST_RATING
