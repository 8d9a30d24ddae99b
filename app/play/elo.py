"""A player's rating in one edition of a game, and the level that suits it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from ai.matches.statistics import ELO_SCALE
from ai.net.edition import Edition
from ai.rivals.kinds import LEVELS, rating_of, rival_name
from app.storage.profiles import ProfileGame

FIRST_RATING = 1000  # of a newcomer, and of the first release's level 1, which fixes the scale
FIRST_PACE = 200  # the most that the first game can change a rating by
LAST_PACE = 32
SETTLED_AFTER = 10


@dataclass(frozen=True)
class Rating:
    points: float = FIRST_RATING
    games: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED_AFTER

    def next_level(self, edition: Edition) -> int:
        """The one against which the player should win about half."""
        return min(
            LEVELS, key=lambda level: abs(rating_of(rival_name(level), edition) - self.points)
        )

    def chance_against(self, rival_rating: float) -> float:
        return 1 / (1 + 10 ** ((rival_rating - self.points) / ELO_SCALE))

    def after(self, rival_rating: float, score: float, pace: float | None = None) -> "Rating":
        """Elo's rule. The usual pace slows as the games add up."""
        pace = pace or max(LAST_PACE, FIRST_PACE / (1 + self.games / 2))
        gain = pace * (score - self.chance_against(rival_rating))
        return Rating(self.points + gain, self.games + 1)


def ratings_over_time(
    game_id: str, edition: str, entries: Iterable[ProfileGame]
) -> list[tuple[datetime, Rating]]:
    """After each rated game. A profile's games come with the oldest first."""
    rating, history = Rating(), []
    for entry in entries:
        counts = (entry.game, entry.edition) == (game_id, edition)
        if counts and entry.rival_rating is not None and entry.score is not None:
            rating = rating.after(entry.rival_rating, entry.score)
            history.append((entry.date, rating))
    return history


def rating_in(game_id: str, edition: str, entries: Iterable[ProfileGame]) -> Rating:
    history = ratings_over_time(game_id, edition, entries)
    return history[-1][1] if history else Rating()
