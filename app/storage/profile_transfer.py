"""Exporting a profile to a file, and adding a file's profile to the database."""

import json
import sqlite3
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from app.storage.database import Database
from app.storage.profile_file import FORMAT, TABLES, ProfileFile
from app.storage.profiles import Profile
from engine.files.json_files import write_atomically
from engine.files.record import NAME_LIMIT

JSON_COLUMNS = {"rivals", "save", "file"}
FLAGS = {"rated", "assisted", "solved"}


def export_profile(database: Database, profile: Profile, path: Path) -> None:
    """Raises StorageError or OSError, and then leaves whatever was at `path` as it was."""
    tables = {}
    with database.reading() as connection:
        for table, kind in TABLES.items():
            columns = kind.__struct_fields__
            query = f"SELECT {', '.join(columns)} FROM {table} WHERE profile = ? ORDER BY rowid"
            tables[table] = [
                {key: _exported(key, value) for key, value in zip(columns, row, strict=True)}
                for row in connection.execute(query, (profile.id,))
            ]
    file = {"profile_format": FORMAT, "id": profile.id, "name": profile.name, "tables": tables}
    write_atomically(path, json.dumps(file, ensure_ascii=False).encode("utf-8", "replace") + b"\n")


def _exported(column: str, value: Any) -> object:
    if value is not None and column in JSON_COLUMNS:
        return json.loads(value)
    return bool(value) if value is not None and column in FLAGS else value


def import_profile(database: Database, file: ProfileFile) -> tuple[Profile, int]:
    """Add what the database lacks, and say how many rows that was. Raises StorageError."""
    with database.writing() as connection:
        profile, added = _profile_for(connection, file), 0
        for table in TABLES:
            for row in file.tables[table]:
                values = {key: _stored(key, value) for key, value in asdict(row).items()}
                added += _add(connection, table, values | {"profile": profile.id})
        # A game that was under way here may have been finished elsewhere.
        ended = "SELECT profile, ticket FROM results"
        connection.execute(f"DELETE FROM unfinished WHERE (profile, ticket) IN ({ended})")
    return profile, added


def _profile_for(connection: sqlite3.Connection, file: ProfileFile) -> Profile:
    """Another person's profile of the same name stays apart."""
    names = dict(connection.execute("SELECT id, name FROM profiles"))
    if file.id in names:
        return Profile(file.id, names[file.id])
    taken = {name.casefold() for name in names.values()}
    choices = (f"{file.name[: NAME_LIMIT - 8]} ({n})" if n > 1 else file.name for n in count(1))
    name = next(each for each in choices if each.casefold() not in taken)
    connection.execute("INSERT INTO profiles VALUES (?, ?)", (file.id, name))
    return Profile(file.id, name)


def _stored(column: str, value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    return json.dumps(value) if value is not None and column in JSON_COLUMNS else value


def _add(connection: sqlite3.Connection, table: str, row: dict[str, object]) -> int:
    def has(query: str) -> bool:
        return connection.execute(f"SELECT 1 FROM {query}", row).fetchone() is not None

    games = "(SELECT profile, ticket FROM results UNION ALL SELECT profile, ticket FROM unfinished)"
    tries = "puzzle_tries WHERE (profile, game, puzzle) = (:profile, :game, :puzzle)"
    on_conflict = "NOTHING"
    match table:
        case "unfinished":  # one that has ended here is not played again
            if has(f"{games} WHERE ticket = :ticket") or has(
                "seen_through WHERE save_id = :ticket"
            ):
                return 0
        case "daily_games":
            if not has(f"{games} WHERE (profile, ticket) = (:profile, :ticket)"):
                return 0
        case "puzzle_tries":
            if has(f"{tries} AND date = :date"):
                return 0
            if has(tries):  # only the first try counts for the rating
                row["rating"] = None
        case "mission_tries":
            on_conflict = """UPDATE SET stars = :stars, rounds = :rounds
                WHERE stars IS NULL AND :stars IS NOT NULL"""
    columns, blanks = ", ".join(row), ", ".join(f":{key}" for key in row)
    insert = f"INSERT INTO {table} ({columns}) VALUES ({blanks}) ON CONFLICT DO {on_conflict}"
    return connection.execute(insert, row).rowcount
