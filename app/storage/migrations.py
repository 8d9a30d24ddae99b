"""The database's tables, and the steps that bring each earlier version of them up to date."""

import sqlite3
from pathlib import Path

from app.storage.folders import Folders
from app.storage.release_1_0 import import_files

STEPS = (
    (
        "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE profiles (id TEXT PRIMARY KEY, name TEXT NOT NULL)",
        # A rated game under way. `save` is its game file; version 1.0 kept only `moves`, a count.
        """CREATE TABLE unfinished (
            profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, ticket TEXT NOT NULL,
            game TEXT NOT NULL, date TEXT NOT NULL, rivals TEXT NOT NULL, rated INTEGER NOT NULL,
            moves INTEGER NOT NULL, save TEXT, PRIMARY KEY (profile, ticket))""",
        # Ratings follow `id`, since a clock may be set back.
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, ticket TEXT NOT NULL,
            game TEXT NOT NULL, date TEXT NOT NULL, rivals TEXT NOT NULL, rated INTEGER NOT NULL,
            score REAL NOT NULL, UNIQUE (profile, ticket))""",
        """CREATE TRIGGER results_are_final BEFORE UPDATE ON results
            BEGIN SELECT RAISE(ABORT, 'a result is written once'); END""",
        # The games whose secrets or luck have been seen, by the `save_id` of their files.
        "CREATE TABLE seen_through (save_id TEXT PRIMARY KEY)",
        # The autosaves that Continue need not read again while they stay as they are.
        "CREATE TABLE finished_autosaves (name BLOB PRIMARY KEY, modified INTEGER NOT NULL)",
    ),
    (
        # What a rated game's rival counts as. It is kept, since the levels change with training.
        "ALTER TABLE unfinished ADD COLUMN rival_rating REAL",
        "ALTER TABLE results ADD COLUMN rival_rating REAL",
        "DROP TRIGGER results_are_final",
        # Until this version level n counted as 900 + 100n. `rivals` reads such as ["level3"].
        *(
            f"""UPDATE {table} SET rival_rating = 900 + 100 * substr(rivals, 8, 1)
            WHERE rated AND rivals GLOB '[[]"level[1-8]["-]*'"""
            for table in ("unfinished", "results")
        ),
        """CREATE TRIGGER results_are_final BEFORE UPDATE ON results
            BEGIN SELECT RAISE(ABORT, 'a result is written once'); END""",
    ),
    # Until this version there were only the printed games.
    tuple(
        f"ALTER TABLE {table} ADD COLUMN edition TEXT NOT NULL DEFAULT 'printed'"
        for table in ("unfinished", "results")
    ),
    (
        # How long a game lasted, and whether it was played with help. Earlier results do not say.
        "ALTER TABLE results ADD COLUMN rounds INTEGER",
        "ALTER TABLE results ADD COLUMN assisted INTEGER",
        # `ticket` is the `save_id` of its files. `stars` has a bit for each, once it has ended.
        """CREATE TABLE mission_tries (
            profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, ticket TEXT NOT NULL,
            game TEXT NOT NULL, mission TEXT NOT NULL, difficulty TEXT NOT NULL,
            date TEXT NOT NULL, stars INTEGER, rounds INTEGER, PRIMARY KEY (profile, ticket))""",
        # Each is a rated game, whose ticket leads to `unfinished` or `results`.
        """CREATE TABLE daily_games (
            profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, day TEXT NOT NULL,
            ticket TEXT NOT NULL, PRIMARY KEY (profile, day))""",
        # `rating` is the puzzle's own, for a try that counts towards the player's.
        """CREATE TABLE puzzle_tries (
            id INTEGER PRIMARY KEY,
            profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, game TEXT NOT NULL,
            puzzle TEXT NOT NULL, date TEXT NOT NULL, solved INTEGER NOT NULL, rating REAL)""",
        # A costly decision of the player's own, as a game file.
        """CREATE TABLE own_puzzles (
            profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE, game TEXT NOT NULL,
            puzzle TEXT NOT NULL, date TEXT NOT NULL, file TEXT NOT NULL,
            PRIMARY KEY (profile, puzzle))""",
        """CREATE TABLE achievements (
            profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
            achievement TEXT NOT NULL, date TEXT NOT NULL, PRIMARY KEY (profile, achievement))""",
    ),
)
"""The statements that lead to each version. Never change a released step: add another."""

VERSION = len(STEPS)


def migrate(connection: sqlite3.Connection, version: int, folders: Folders) -> list[Path]:
    """Call it in a transaction. It returns the files of release 1.0 that it could not read."""
    unread = []
    for reached, statements in enumerate(STEPS[version:], version + 1):
        for statement in statements:
            connection.execute(statement)
        if reached == 1:  # so that the later steps bring those files' rows up to date too
            unread = import_files(connection, folders)
    connection.execute(f"PRAGMA user_version = {VERSION}")
    return unread
