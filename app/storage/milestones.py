"""What each profile has done once and for good: its achievements, and its lessons."""

from collections.abc import Iterable
from datetime import datetime

from app.storage.database import Database
from app.storage.profiles import Profile, now

LESSON = "lesson/"  # before a lesson's name, since both kinds share a table


class Milestones:
    """Every method may raise StorageError, and has then changed nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, profile: Profile) -> dict[str, datetime]:
        """When each was reached."""
        with self._database.reading() as connection:
            query = "SELECT achievement, date FROM achievements WHERE profile = ?"
            rows = connection.execute(query, (profile.id,))
            return {key: datetime.fromisoformat(date) for key, date in rows}

    def add(self, profile: Profile, keys: Iterable[str]) -> list[str]:
        """It returns those that are new."""
        insert = "INSERT INTO achievements VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        date = now().isoformat()
        with self._database.writing() as connection:
            return [
                it for it in keys if connection.execute(insert, (profile.id, it, date)).rowcount
            ]

    def lessons(self, profile: Profile) -> set[str]:
        return {key.removeprefix(LESSON) for key in self.of(profile) if key.startswith(LESSON)}

    def add_lessons(self, profile: Profile, lessons: Iterable[str]) -> None:
        self.add(profile, (LESSON + name for name in lessons))
