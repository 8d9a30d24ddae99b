"""Each profile's tries at puzzles, and the puzzles that were made of its own costly decisions."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from app.storage.database import Database
from app.storage.profiles import Profile, now


@dataclass(frozen=True)
class PuzzleTry:
    game: str
    puzzle: str
    date: datetime
    solved: bool
    rating: float | None  # the puzzle's own, if the try counts towards the player's


@dataclass(frozen=True)
class OwnPuzzle:
    game: str
    puzzle: str
    date: datetime
    file: str  # the JSON of its game file


class PuzzleTries:
    """Every method may raise StorageError, and has then changed nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, profile: Profile) -> list[PuzzleTry]:
        """The earliest comes first."""
        query = """SELECT game, puzzle, date, solved, rating FROM puzzle_tries
            WHERE profile = ? ORDER BY id"""
        with self._database.reading() as connection:
            return [
                PuzzleTry(game, puzzle, datetime.fromisoformat(date), bool(solved), rating)
                for game, puzzle, date, solved, rating in connection.execute(query, (profile.id,))
            ]

    def enter(
        self, profile: Profile, game: str, puzzle: str, *, solved: bool, rating: float | None
    ) -> PuzzleTry:
        """Only the first try at a puzzle keeps its rating, and so counts."""
        with self._database.writing() as connection:
            query = "SELECT 1 FROM puzzle_tries WHERE (profile, game, puzzle) = (?, ?, ?)"
            if connection.execute(query, (profile.id, game, puzzle)).fetchone():
                rating = None
            entered = PuzzleTry(game, puzzle, now(), solved, rating)
            row = profile.id, game, puzzle, entered.date.isoformat(), solved, rating
            connection.execute("INSERT INTO puzzle_tries VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
        return entered

    def own(self, profile: Profile) -> list[OwnPuzzle]:
        """The earliest comes first."""
        query = "SELECT game, puzzle, date, file FROM own_puzzles WHERE profile = ? ORDER BY rowid"
        with self._database.reading() as connection:
            return [
                OwnPuzzle(game, puzzle, datetime.fromisoformat(date), file)
                for game, puzzle, date, file in connection.execute(query, (profile.id,))
            ]

    def add_own(self, profile: Profile, game: str, files: Mapping[str, str]) -> int:
        """The files go by id. It returns how many of them the profile did not have yet."""
        rows = [(profile.id, game, key, now().isoformat(), file) for key, file in files.items()]
        insert = "INSERT INTO own_puzzles VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        with self._database.writing() as connection:
            return connection.executemany(insert, rows).rowcount
