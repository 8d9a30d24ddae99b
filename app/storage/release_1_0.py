"""Importing the JSON files in which release 1.0 kept settings and profiles. They stay in place."""

import json
import sqlite3
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from app.storage.folders import Folders
from app.storage.settings import Settings, is_valid
from engine.errors import GameError
from engine.files.json_files import read_json
from engine.files.record import NAME_LIMIT
from engine.files.validation import checked, normalised

NAME_FILE = "profile.json"
WORDS = ("theme", "speed", "secrets")  # the settings that hold one of a few words


class _Game(Struct):
    game: str
    date: Annotated[datetime, Meta(tz=True)]
    rivals: tuple[str, ...]
    rated: bool
    score: Annotated[float, Meta(ge=0, le=1)] | None = None
    moves: Annotated[int, Meta(ge=0, le=2**31)] = 0


class _Name(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT)]


def import_files(connection: sqlite3.Connection, folders: Folders) -> list[Path]:
    """A damaged file costs only what cannot be read of it. It returns those files."""
    unread = []
    settings = folders.config / "settings.json"
    if settings.is_file() and not _import_settings(connection, settings):
        unread.append(settings)
    for folder in sorted((folders.data / "profiles").glob("*/")):
        unread += _import_profile(connection, folder)
    return unread


def _import_settings(connection: sqlite3.Connection, path: Path) -> bool:
    """True if all of the file was sound."""
    try:
        fields = checked(read_json(path), dict[str, Any], "")
    except GameError:
        return False
    whole = True
    for spelled, value in fields.items():
        key = spelled.strip().lower()
        if key in WORDS and isinstance(value, str):
            value = value.strip().lower()
        if key not in Settings.__struct_fields__:
            continue
        if is_valid(key, value):
            connection.execute("REPLACE INTO settings VALUES (?, ?)", (key, json.dumps(value)))
        else:
            whole = False
    return whole


def _import_profile(connection: sqlite3.Connection, folder: Path) -> list[Path]:
    """One whose name is lost goes by its folder's, so that its games are not lost too."""
    profile = name = _as_text(folder.name)
    unread, games = [], []
    try:
        name = checked(normalised(read_json(folder / NAME_FILE)), _Name, "").name
    except GameError:
        unread.append(folder / NAME_FILE)
    connection.execute("INSERT INTO profiles VALUES (?, ?)", (profile, name))
    for path in sorted({*folder.glob("*.json")} - {folder / NAME_FILE}):
        try:
            games.append((_as_text(path.stem), _read_game(path)))
        except GameError:
            unread.append(path)
    for ticket, game in sorted(games, key=lambda each: each[1].date):
        date, rivals = game.date.astimezone(UTC).isoformat(), json.dumps(game.rivals)
        row = profile, ticket, game.game, date, rivals, game.rated
        if game.score is None:
            insert = "INSERT INTO unfinished VALUES (?, ?, ?, ?, ?, ?, ?, NULL)"
            connection.execute(insert, (*row, game.moves))
        else:
            insert = "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)"
            connection.execute(insert, (*row, game.score))
    return unread


def _read_game(path: Path) -> _Game:
    fields = normalised(read_json(path))
    if isinstance(fields, dict) and isinstance(fields.get("date"), str):
        fields["date"] = fields["date"].upper()
    return checked(fields, _Game, "")


def _as_text(file_name: str) -> str:
    return file_name.encode(errors="backslashreplace").decode()
