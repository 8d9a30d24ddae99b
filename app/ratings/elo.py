"""A player's rating in one game, and the level that suits it."""

from collections.abc import Iterable
from dataclasses import dataclass

from ai.matches.statistics import ELO_SCALE
from ai.rivals.kinds import LEVELS, RIVALS
from app.storage.profiles import ProfileGame

FIRST_RATING = 1000  # of level 1, and of a newcomer
LEVEL_STEP = 100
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

    @property
    def next_level(self) -> int:
        """The one against which the player should win about half."""
        return min(LEVELS, key=lambda level: abs(level_rating(level) - self.points))

    def after(self, level: int, score: float) -> "Rating":
        """Elo's rule, with a pace that slows as the games add up."""
        expected = 1 / (1 + 10 ** ((level_rating(level) - self.points) / ELO_SCALE))
        pace = max(LAST_PACE, FIRST_PACE / (1 + self.games / 2))
        return Rating(self.points + pace * (score - expected), self.games + 1)


def level_rating(level: int) -> int:
    return FIRST_RATING + LEVEL_STEP * (level - 1)


def rating_in(game_id: str, entries: Iterable[ProfileGame]) -> Rating:
    """From a profile's games, the oldest first."""
    rating = Rating()
    for entry in entries:
        rival = RIVALS.get(entry.rivals[0]) if entry.rivals else None
        if (
            entry.game == game_id
            and entry.rated
            and entry.score is not None
            and rival
            and rival.level
        ):
            rating = rating.after(rival.level, entry.score)
    return rating
