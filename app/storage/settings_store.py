"""The settings in force, each kept in a row of the database."""

import json
import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from app.storage.database import Database, StorageError
from app.storage.settings import Settings, is_valid

logger = logging.getLogger(__name__)


class SettingsStore(QObject):
    """A setting that cannot be stored still holds until the app closes.

    Signals:
        changed(before: Settings): `now` has new values.
    """

    changed = Signal(object)

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self.now = Settings()
        with suppress(StorageError), database.reading() as connection:  # the database has said why
            self.now = _stored(connection)

    def change(self, **values: Any) -> None:
        self.amend(lambda _settings: values)

    def choose_edition(self, game_id: str, edition: str) -> None:
        self.amend(lambda settings: {"editions": settings.editions | {game_id: edition}})

    def amend(self, values_from: Callable[[Settings], dict[str, Any]]) -> None:
        """For adding to a collection, to which another running copy may have added too."""
        before, values = self.now, values_from(self.now)
        if replace(before, **values) == before:
            return
        try:
            with self._database.writing() as connection:
                values = values_from(_stored(connection))
                rows = [(key, json.dumps(msgspec.to_builtins(values[key]))) for key in values]
                connection.executemany("REPLACE INTO settings VALUES (?, ?)", rows)
        except StorageError as error:
            logger.warning("The settings could not be saved: %s", error)
        self.now = replace(before, **values)
        self.changed.emit(before)


def _stored(connection: sqlite3.Connection) -> Settings:
    """A value that only a later version understands stays stored, and counts as the default."""
    values = {}
    for key, text in connection.execute("SELECT key, value FROM settings"):
        with suppress(ValueError):
            if is_valid(key, value := json.loads(text)):
                values[key] = value
    return msgspec.convert(values, Settings)
