"""The one SQLite database of profiles, results and settings. Running copies may share it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime

from PySide6.QtCore import QObject, Signal

from app.storage.folders import Folders
from app.storage.migrations import VERSION, migrate
from engine.i18n import _

LOCK_WAIT_SECONDS = 3
DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


class StorageError(Exception):
    """The database could not be read or changed. The message names the cause."""


class Database(QObject):
    """Each transaction has a connection of its own, so nothing is held between them.

    Signals:
        noticed(): `notices` has something new.
    """

    noticed = Signal()

    def __init__(self, folders: Folders) -> None:
        """It makes the database, or checks it and brings it up to date."""
        super().__init__()
        self._folders = folders
        self.path = folders.database
        self.notices: list[tuple[str, str]] = []  # headings and details that the player must read
        try:
            self._check()
        except StorageError as error:
            if not self.notices:
                self._notify(_("Your profiles and settings could not be read."), str(error))

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Raises StorageError."""
        with self._connected() as connection:
            connection.execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All that the block does is on the disk when it ends, or none. Raises StorageError."""
        with self._connected() as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def _check(self) -> None:
        with suppress(OSError):
            if self.path.stat().st_size == 0:  # SQLite would take it for a new one, and say nothing
                details = _("{file} was empty, so it starts afresh.").format(file=self.path)
                self._notify(_("Your profiles and settings were damaged."), details)
        with self.reading() as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            self._set_aside()

    @contextmanager
    def _connected(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self.path, LOCK_WAIT_SECONDS, isolation_level=None)
            with closing(connection):
                connection.execute("PRAGMA foreign_keys = ON")
                self._upgrade(connection)
                yield connection
        except OSError as error:
            raise StorageError(f"{self.path}: {error.strerror or error}") from error
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in DAMAGE:
                self._set_aside()
            raise StorageError(f"{self.path}: {error}") from error

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        if self._version(connection) == VERSION:
            return
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            # Asked again, since another copy may have done it before this one had the lock.
            unread = migrate(connection, self._version(connection), self._folders)
        if unread:
            heading = _("Some files of the earlier version could not be read in full.")
            details = _("All the rest has been taken over, and these files are left as they are:")
            self._notify(heading, "\n".join([details, *map(str, unread)]))

    def _version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > VERSION:
            message = _("{file}: it was written by a newer version; update Belt Miner")
            raise StorageError(message.format(file=self.path))
        return version

    def _set_aside(self) -> None:
        """The next transaction then starts a new database."""
        kept = self.path.with_stem(f"{self.path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
        try:
            self.path.rename(kept)
        except OSError as error:
            message = _("{file} is damaged, and could not be set aside: {cause}")
            raise StorageError(message.format(file=self.path, cause=error.strerror)) from error
        # Translators: "They" are the profiles and settings. {file} is a path.
        details = _("They start afresh, and your saved games are unharmed. The old file is {file}")
        self._notify(_("Your profiles and settings were damaged."), details.format(file=kept))

    def _notify(self, heading: str, details: str) -> None:
        self.notices.append((heading, details))
        self.noticed.emit()
