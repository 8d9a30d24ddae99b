"""The games on disk: autosaves, the saves folder, and files opened or saved elsewhere.

They are small, and any may be wanted again, so only the player deletes one.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from ai.rivals import check_seats
from app.storage.autosave import backup_of
from app.storage.folders import SUFFIX, Folders
from engine.errors import GameError
from engine.files import read_json
from engine.game import Game
from engine.i18n import _
from engine.record import record_from

RESUMABLE_AUTOSAVES = 20  # reading every file would slow the home screen; the browser has them all


@dataclass(frozen=True)
class SavedGame:
    path: Path
    saved: datetime
    automatic: bool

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
            record = record_from(read_json(self.path))
            if record.snapshot is not None:
                return _playable(Game(replace(record, position=record.snapshot, luck={}, moves=())))
        return self.load()

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        if self.automatic:
            backup_of(self.path).unlink(missing_ok=True)


def _playable(game: Game) -> Game:
    check_seats(game.seats)
    return game


class Library:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders

    def entry(self, path: Path) -> SavedGame:
        path = path.absolute()
        saved = datetime.now()
        with suppress(OSError, ValueError, OverflowError):
            saved = datetime.fromtimestamp(path.stat().st_mtime)
        return SavedGame(path, saved, path.parent == self._folders.autosaves.absolute())

    def games(self, elsewhere: Iterable[str]) -> list[SavedGame]:
        """The newest comes first."""
        paths = {*_files(self._folders.autosaves), *_files(self._folders.saves)}
        for path in map(Path, elsewhere):
            with suppress(OSError, ValueError):
                if path.is_file():
                    paths.add(path)
        return self._newest_first(paths)

    def resumable(self) -> tuple[SavedGame, Game] | None:
        """For Continue: the latest autosave that opens and is unfinished, and a glimpse of it."""
        for entry in self._newest_first(_files(self._folders.autosaves))[:RESUMABLE_AUTOSAVES]:
            with suppress(GameError):
                game = entry.glimpse()
                if game.result is None:
                    return entry, game
        return None

    def _newest_first(self, paths: Iterable[Path]) -> list[SavedGame]:
        return sorted(map(self.entry, paths), key=lambda entry: entry.saved, reverse=True)


def _files(folder: Path) -> list[Path]:
    try:
        return [path for path in folder.iterdir() if path.suffix.lower() == SUFFIX]
    except OSError:
        return []
