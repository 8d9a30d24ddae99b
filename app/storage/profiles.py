"""Players' profiles. Each is a folder, with a file for its name and one for each of its games.

So running copies never write over each other, and a damaged file costs one game at most.
"""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engine.errors import GameError
from engine.files import read_json, write_json
from engine.record import NAME_LIMIT, checked, normalised

FORMAT = 1
NAME_FILE = "profile.json"


class Entry(Struct, frozen=True):
    """One game. A rated one is entered when it starts, and has no `score` until it ends."""

    game: str
    date: Annotated[datetime, Meta(tz=True)]
    rivals: tuple[str, ...]
    rated: bool
    score: Annotated[float, Meta(ge=0, le=1)] | None = None  # the share of the win
    moves: int = 0  # how far it had got when it was last left


class _Name(Struct):
    name: Annotated[str, Meta(min_length=1, max_length=NAME_LIMIT)]


@dataclass(frozen=True)
class Profile:
    """Whatever changes it may raise OSError."""

    folder: Path
    name: str

    def entries(self) -> tuple[list[Entry], int]:
        """Its games, the oldest first, and how many files could not be read."""
        paths = [path for path in self.folder.glob("*.json") if path.name != NAME_FILE]
        found = [entry for path in paths if (entry := self.entry(path.stem))]
        return sorted(found, key=lambda entry: entry.date), len(paths) - len(found)

    def entry(self, ticket: str) -> Entry | None:
        with suppress(GameError):
            fields = _read(self.folder / f"{ticket}.json")
            if isinstance(fields, dict) and isinstance(fields.get("date"), str):
                fields["date"] = fields["date"].upper()
            return checked(fields, Entry, "")
        return None

    def enter(self, ticket: str, entry: Entry) -> None:
        write_json(self.folder / f"{ticket}.json", {"format": FORMAT} | msgspec.to_builtins(entry))

    def renamed(self, name: str) -> "Profile":
        self.folder.mkdir(parents=True, exist_ok=True)
        write_json(self.folder / NAME_FILE, {"format": FORMAT, "name": name})
        return Profile(self.folder, name)

    def delete(self) -> None:
        shutil.rmtree(self.folder)


class Profiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def all(self) -> list[Profile]:
        """One whose name is lost goes by its folder's, so that its games are not lost too."""
        found = []
        for folder in self._folder.glob("*/"):
            name = folder.name
            with suppress(GameError):
                name = checked(_read(folder / NAME_FILE), _Name, "").name
            found.append(Profile(folder, name))
        return sorted(found, key=lambda profile: profile.name.casefold())

    def named(self, name: str) -> Profile | None:
        return next((each for each in self.all() if each.name.casefold() == name.casefold()), None)

    def create(self, name: str) -> Profile:
        return Profile(self._folder / new_ticket(), name).renamed(name)


def new_ticket() -> str:
    return os.urandom(8).hex()


def now() -> datetime:
    return datetime.now(UTC)


def _read(path: Path) -> Any:
    return normalised(read_json(path))
