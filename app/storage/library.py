"""The games on disk: autosaves, the saves folder, and files opened or saved elsewhere.

They are small, and any may be wanted again, so only the player deletes one.
"""

import dataclasses
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from ai.rivals.kinds import check_seats
from app.storage.autosave import backup_of
from app.storage.database import Database, StorageError
from app.storage.folders import SUFFIX, Folders
from engine.errors import GameError
from engine.files.json_files import read_json
from engine.files.record import starting_at
from engine.game import Game, read_record
from engine.i18n import _


@dataclass(frozen=True)
class SavedGame:
    path: Path
    saved: datetime
    automatic: bool
    twins: tuple["SavedGame", ...] = ()  # autosaves that hold just the same, and are not listed

    def load(self) -> Game:
        """Raises GameError. A damaged autosave gives way to the one before it."""
        try:
            return _playable(Game.load(self.path))
        except GameError:
            if not self.automatic:
                raise
            with suppress(GameError):
                game = _playable(Game.load(backup_of(self.path)))
                game.notice = _("The latest autosave was damaged, so this is the one before it.")
                return game
            raise

    def glimpse(self) -> Game:
        """The game as it stands, without its history if that is quicker. Raises GameError."""
        with suppress(GameError):
            record = read_record(read_json(self.path))
            if record.snapshot is not None and record.mission is None:
                return _playable(Game(starting_at(record, record.snapshot)))
        return self.load()

    def was_written_by_hand(self) -> bool:
        """Every save has a snapshot."""
        try:
            return read_record(read_json(self.path)).snapshot is None
        except GameError:
            return False

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        if self.automatic:
            backup_of(self.path).unlink(missing_ok=True)
        for twin in self.twins:
            twin.delete()


def _playable(game: Game) -> Game:
    check_seats(game.seats)
    return game


class Library:
    def __init__(self, folders: Folders, database: Database) -> None:
        self._folders = folders
        self._database = database

    def entry(self, path: Path) -> SavedGame:
        path = path.absolute()
        saved = datetime.now()
        with suppress(OSError, ValueError, OverflowError):
            saved = datetime.fromtimestamp(path.stat().st_mtime)
        return SavedGame(path, saved, path.parent == self._folders.autosaves.absolute())

    def games(self, elsewhere: Iterable[str]) -> list[SavedGame]:
        """Each once, the newest first. A save stands for an autosave that has got no further."""
        paths = [*_files(self._folders.autosaves), *_files(self._folders.saves)]
        sizes: dict[Path, int] = {}
        places = set()
        for path in [*paths, *map(Path, elsewhere)]:
            with suppress(OSError, ValueError):
                if (place := os.path.realpath(path)) not in places:
                    places.add(place)
                    sizes[path.absolute()] = path.stat().st_size
        found = self._newest_first(sizes)
        for index, save in enumerate(found):
            if not save.automatic:
                alike = (each for each in found if sizes[each.path] == sizes[save.path])
                twins = (each for each in alike if each.automatic and _are_equal(each, save))
                found[index] = dataclasses.replace(save, twins=tuple(twins))
        hidden = {twin for each in found for twin in each.twins}
        return [each for each in found if each not in hidden]

    def resumable(self) -> tuple[SavedGame, Game] | None:
        """For Continue: the latest autosave that opens and is unfinished, and a glimpse of it."""
        known, finished, found = self._finished_autosaves(), [], None
        for entry in self._autosaves():
            with suppress(GameError, OSError):
                stamp = os.fsencode(entry.path.name), entry.path.stat().st_mtime_ns
                if stamp in known:
                    continue
                game = entry.glimpse()
                if game.result is None:
                    found = entry, game
                    break
                finished.append(stamp)
        if finished:
            with suppress(StorageError), self._database.writing() as connection:
                connection.executemany("REPLACE INTO finished_autosaves VALUES (?, ?)", finished)
        return found

    def autosave_of(self, ticket: str) -> SavedGame | None:
        """The latest of a rated game."""
        for entry in self._autosaves():
            with suppress(GameError):
                if read_record(read_json(entry.path)).rated == ticket:
                    return entry
        return None

    def _finished_autosaves(self) -> set[tuple[bytes, int]]:
        """Without them, Continue only takes longer to find."""
        with suppress(StorageError), self._database.reading() as connection:
            return set(connection.execute("SELECT name, modified FROM finished_autosaves"))
        return set()

    def _autosaves(self) -> list[SavedGame]:
        return self._newest_first(_files(self._folders.autosaves))

    def _newest_first(self, paths: Iterable[Path]) -> list[SavedGame]:
        return sorted(map(self.entry, paths), key=lambda entry: entry.saved, reverse=True)


def _are_equal(one: SavedGame, other: SavedGame) -> bool:
    try:
        return one.path.read_bytes() == other.path.read_bytes()
    except OSError:
        return False


def _files(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.suffix.lower() == SUFFIX]
    except OSError:
        return []
