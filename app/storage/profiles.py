"""Players' profiles, their results, and the rated games that they have under way."""

import json
import os
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime
from typing import Any

from ai.net.edition import edition_of
from ai.rivals.kinds import rating_of
from app.storage.database import Database
from engine.files.record import PRINTED, present_player
from engine.game import Game

ALLY = "ally"  # stands among a game's rivals for a teammate


@dataclass(frozen=True)
class Profile:
    id: str
    name: str


@dataclass(frozen=True)
class ProfileGame:
    """One game of a profile."""

    ticket: str
    game: str
    date: datetime
    rivals: tuple[str, ...]
    rated: bool
    score: float | None  # the share of the win; None while the game is under way
    rival_rating: float | None = None  # of a rated game's rival, when the game began
    edition: str = PRINTED  # whose rating it counts for; an unrated game may have had changes
    rounds: int | None = None  # these two are known of a result, unless it is an early one
    assisted: bool | None = None


@dataclass(frozen=True)
class Unfinished:
    """A game that was entered as rated, and how far it has got."""

    profile: Profile
    entry: ProfileGame
    moves: int
    save: dict[str, Any] | None  # None if it was last played in release 1.0

    def is_ahead_of(self, moves: Sequence[str]) -> bool:
        """Whether it has a move that these lack, so that playing on from them is going back."""
        known = self.save["moves"] if self.save else moves[: self.moves]
        return len(moves) < self.moves or list(moves[: self.moves]) != list(known)


class PlayedOnError(Exception):
    """The rated game has gone on, in another file or another running copy."""


class FinishedError(Exception):
    """The rated game has its result already, or its profile is gone."""


class Profiles:
    """Every method may raise StorageError, and has then changed nothing."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Profile]:
        with self._database.reading() as connection:
            found = [Profile(*row) for row in connection.execute("SELECT id, name FROM profiles")]
        return sorted(found, key=lambda profile: profile.name.casefold())

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.all() if each.name.casefold() == name.casefold()), None)

    def create(self, name: str) -> Profile:
        profile = Profile(new_ticket(), name)
        with self._database.writing() as connection:
            connection.execute("INSERT INTO profiles VALUES (?, ?)", (profile.id, name))
        return profile

    def rename(self, profile: Profile, name: str) -> Profile:
        with self._database.writing() as connection:
            connection.execute("UPDATE profiles SET name = ? WHERE id = ?", (name, profile.id))
        return Profile(profile.id, name)

    def delete(self, profile: Profile) -> None:
        with self._database.writing() as connection:
            # So that importing an earlier export does not give a finished game a second try.
            ended = "REPLACE INTO seen_through SELECT ticket FROM results WHERE profile = ?"
            connection.execute(ended, (profile.id,))
            connection.execute("DELETE FROM profiles WHERE id = ?", (profile.id,))

    def entries(self, profile: Profile) -> list[ProfileGame]:
        """Its results in the order that they came, and then its games under way."""
        results = (
            f"SELECT {_ENTRY}, score, rounds, assisted FROM results WHERE profile = ? ORDER BY id"
        )
        unfinished = f"SELECT {_ENTRY}, NULL FROM unfinished WHERE profile = ? ORDER BY date"
        with self._database.reading() as connection:
            cursors = [connection.execute(query, (profile.id,)) for query in (results, unfinished)]
            return [_entry(*row) for cursor in cursors for row in cursor]

    def enter(self, profile: Profile, entry: ProfileGame) -> None:
        """A result. If its ticket has one already, the first stays."""
        with self._database.writing() as connection:
            _insert_result(connection, profile, entry)

    def start(self, profile: Profile, game: Game, rival: str, day: date | None = None) -> None:
        """Enter a rated game before any of it is shown. There is only one for any `day`."""
        row = profile.id, game.rated, game.type.id, now().isoformat(), json.dumps([rival])
        table = game.record()
        stakes = rating_of(rival, edition_of(table)), table.edition
        with self._database.writing() as connection:
            insert = "INSERT INTO unfinished VALUES (?, ?, ?, ?, ?, TRUE, ?, ?, ?, ?)"
            connection.execute(insert, (*row, *_progress(game), *stakes))
            if day:
                insert = "INSERT INTO daily_games VALUES (?, ?, ?)"
                connection.execute(insert, (profile.id, day.isoformat(), game.rated))

    def day_of(self, ticket: str) -> tuple[Profile, date] | None:
        """Whose daily game it is, and of which day."""
        query = (
            "SELECT id, name, day FROM daily_games JOIN profiles ON id = profile WHERE ticket = ?"
        )
        with self._database.reading() as connection:
            row = connection.execute(query, (ticket,)).fetchone()
        return (Profile(*row[:2]), date.fromisoformat(row[2])) if row else None

    def daily_games(self, profile: Profile) -> dict[date, ProfileGame]:
        entries = {entry.ticket: entry for entry in self.entries(profile)}
        with self._database.reading() as connection:
            query = "SELECT day, ticket FROM daily_games WHERE profile = ?"
            rows = connection.execute(query, (profile.id,)).fetchall()
        return {date.fromisoformat(day): entries[key] for day, key in rows if key in entries}

    def unfinished(self, ticket: str) -> Unfinished | None:
        with self._database.reading() as connection:
            return _unfinished(connection, ticket)

    def has_result(self, ticket: str) -> bool:
        with self._database.reading() as connection:
            found = connection.execute("SELECT 1 FROM results WHERE ticket = ?", (ticket,))
            return found.fetchone() is not None

    def unassisted_in(self, ticket: str) -> list[Profile]:
        """Those who have finished this game without help."""
        query = """SELECT profiles.id, name FROM results JOIN profiles ON profiles.id = profile
            WHERE ticket = ? AND NOT assisted"""
        with self._database.reading() as connection:
            return [Profile(*row) for row in connection.execute(query, (ticket,))]

    def advance(self, game: Game, since: Sequence[str]) -> Profile | None:
        """Store a rated game that has changed from these moves. Its end, or help, is its result.

        It returns the profile if that now has a new result. Raises PlayedOnError or FinishedError.
        """
        with self._database.writing() as connection:
            stored = _unfinished(connection, game.rated or "")
            if stored is None:
                raise FinishedError
            if not game.assisted and stored.is_ahead_of(since):
                raise PlayedOnError
            key, score = (stored.profile.id, game.rated), _rated_score(game, stored.entry)
            if score is None:
                update = (
                    "UPDATE unfinished SET moves = ?, save = ? WHERE (profile, ticket) = (?, ?)"
                )
                connection.execute(update, (*_progress(game), *key))
                return None
            _insert_result(connection, stored.profile, ended(stored.entry, game, score))
            connection.execute("DELETE FROM unfinished WHERE (profile, ticket) = (?, ?)", key)
            return stored.profile


def ended(entry: ProfileGame, game: Game, score: float | None) -> ProfileGame:
    return replace(entry, score=score, rounds=game.referee.round, assisted=game.assisted)


def new_ticket() -> str:
    return os.urandom(8).hex()


def now() -> datetime:
    return datetime.now(UTC)


def score_of(game: Game, seat: int) -> float | None:
    """The seat's share of the win, once the game is over."""
    return None if game.result is None else game.referee.state().shares()[seat]


def _progress(game: Game) -> tuple[int, str]:
    return len(game.history), json.dumps(game.to_json())


def _rated_score(game: Game, entry: ProfileGame) -> float | None:
    if game.assisted and entry.rated:
        return 0.0
    seats = (number for number, seat in enumerate(game.seats) if seat.player not in entry.rivals)
    return score_of(game, next(seats, 0))


_ENTRY = "ticket, game, date, rivals, rated, rival_rating, edition"


def _entry(
    ticket: str,
    game: str,
    began: str,
    rivals: str,
    rated: int,
    rating: float | None,
    edition: str,
    score: float | None,
    rounds: int | None = None,
    assisted: int | None = None,
) -> ProfileGame:
    players, when = tuple(map(present_player, json.loads(rivals))), datetime.fromisoformat(began)
    ending = rounds, None if assisted is None else bool(assisted)
    return ProfileGame(ticket, game, when, players, bool(rated), score, rating, edition, *ending)


def _unfinished(connection: sqlite3.Connection, ticket: str) -> Unfinished | None:
    query = f"""SELECT id, name, moves, save, {_ENTRY}, NULL
        FROM unfinished JOIN profiles ON id = profile WHERE ticket = ?"""
    row = connection.execute(query, (ticket,)).fetchone()
    if row is None:
        return None
    profile, name, moves, save, *entry = row
    return Unfinished(Profile(profile, name), _entry(*entry), moves, save and json.loads(save))


def _insert_result(connection: sqlite3.Connection, profile: Profile, entry: ProfileGame) -> None:
    row = entry.ticket, entry.game, now().isoformat(), json.dumps(entry.rivals), entry.rated
    rest = entry.score, entry.rival_rating, entry.edition, entry.rounds, entry.assisted
    insert = f"INSERT INTO results VALUES (NULL{', ?' * 11}) ON CONFLICT DO NOTHING"
    connection.execute(insert, (profile.id, *row, *rest))
