"""Each profile's tries at the missions that come with the games."""

from dataclasses import dataclass

from app.storage.database import Database
from app.storage.profiles import Profile, now
from engine.files.mission import Difficulty

STARS = 3


@dataclass(frozen=True)
class MissionTry:
    game: str
    mission: str
    difficulty: Difficulty
    ticket: str  # the `save_id` of its files
    earned: tuple[bool, ...] | None  # each star; None until it has ended
    rounds: int | None

    @property
    def is_won(self) -> bool:
        return bool(self.earned and self.earned[0])


class MissionTries:
    """Every method may raise StorageError, and has then changed nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, profile: Profile) -> list[MissionTry]:
        """The earliest comes first."""
        with self._database.reading() as connection:
            query = f"SELECT {_COLUMNS} FROM mission_tries WHERE profile = ? ORDER BY rowid"
            return [_try(*row) for row in connection.execute(query, (profile.id,))]

    def with_ticket(self, ticket: str) -> MissionTry | None:
        with self._database.reading() as connection:
            query = f"SELECT {_COLUMNS} FROM mission_tries WHERE ticket = ?"
            return next((_try(*row) for row in connection.execute(query, (ticket,))), None)

    def start(
        self, profile: Profile, ticket: str, game: str, mission: str, difficulty: Difficulty
    ) -> None:
        with self._database.writing() as connection:
            row = profile.id, ticket, game, mission, difficulty, now().isoformat()
            connection.execute(
                "INSERT INTO mission_tries VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)", row
            )

    def finish(self, ticket: str, earned: tuple[bool, ...], rounds: int) -> None:
        """A try that is ended again, after a take-back, keeps the stars that it had."""
        stars = sum(each << star for star, each in enumerate(earned))
        with self._database.writing() as connection:
            connection.execute(
                """UPDATE mission_tries SET stars = ifnull(stars, 0) | ?,
                rounds = iif(stars & 1, rounds, ?) WHERE ticket = ?""",
                (stars, rounds, ticket),
            )


_COLUMNS = "game, mission, difficulty, ticket, stars, rounds"


def _try(
    game: str,
    mission: str,
    difficulty: Difficulty,
    ticket: str,
    stars: int | None,
    rounds: int | None,
) -> MissionTry:
    earned = None if stars is None else tuple(bool(stars >> star & 1) for star in range(STARS))
    return MissionTry(game, mission, difficulty, ticket, earned, rounds)
