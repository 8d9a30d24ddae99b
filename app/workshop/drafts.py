"""Unsaved designs. Each has a file of its own, so opening another or quitting loses none."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.errors import GameError
from engine.files.json_files import read_json, write_json
from engine.files.record import Record
from engine.files.validation import checked
from engine.game import Game


class Draft(Struct, frozen=True, kw_only=True):
    record: Record  # with all that was typed, so it need not be a legal game
    opened: Record
    path: str | None = None  # of its variant file, if it has one yet


@dataclass(frozen=True)
class StoredDraft:
    file: Path
    time: datetime
    draft: Draft


class Drafts:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def new_file(self) -> Path:
        return self._folder / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(3).hex()}.json"

    def write(self, file: Path, draft: Draft) -> None:
        """Raises OSError."""
        self._folder.mkdir(parents=True, exist_ok=True)
        write_json(file, msgspec.to_builtins(draft))

    def claim(self, stored: StoredDraft) -> Path:
        """The draft's file under a new name, since another running copy may be writing the old."""
        with suppress(OSError):
            return stored.file.rename(self.new_file())
        return self.new_file()

    def discard(self, file: Path) -> None:
        with suppress(OSError):  # it then stays on the list
            file.unlink()

    def stored(self) -> list[StoredDraft]:
        """The latest first. A file that cannot be read is left alone."""
        found = []
        for file in self._folder.glob("*.json"):
            with suppress(GameError, OSError):
                draft = checked(read_json(file), Draft, "")
                Game(draft.opened)
                Game.new(draft.record.game, draft.record.players, team_size=draft.record.team_size)
                found.append(StoredDraft(file, datetime.fromtimestamp(file.stat().st_mtime), draft))
        return sorted(found, key=lambda each: each.time, reverse=True)
