"""A player's rating in one edition of a game, and the level that suits it."""

from collections.abc import Iterable
from dataclasses import dataclass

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

    def after(self, rival_rating: float, score: float) -> "Rating":
        """Elo's rule, with a pace that slows as the games add up."""
        expected = 1 / (1 + 10 ** ((rival_rating - self.points) / ELO_SCALE))
        pace = max(LAST_PACE, FIRST_PACE / (1 + self.games / 2))
        return Rating(self.points + pace * (score - expected), self.games + 1)


def rating_in(game_id: str, edition: str, entries: Iterable[ProfileGame]) -> Rating:
    """From a profile's games, the oldest first."""
    rating = Rating()
    for entry in entries:
        counts = (entry.game, entry.edition) == (game_id, edition)
        if counts and entry.rival_rating is not None and entry.score is not None:
            rating = rating.after(entry.rival_rating, entry.score)
    return rating
