"""The player's settings, kept in one JSON file that several running copies may share."""

import logging
import os
from contextlib import suppress
from datetime import datetime
from itertools import starmap
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
from PySide6.QtCore import QLockFile, QObject, Signal

from engine.errors import GameFileError
from engine.files import read_json, write_json

FORMAT = 1
LOCK_WAIT_MS = 500
WORDS = ("theme", "speed", "secrets")  # the fields that hold one of a few words

logger = logging.getLogger(__name__)


class Settings(Struct, frozen=True):
    theme: Literal["dark", "light"] = "dark"
    text_size: Annotated[int, Meta(ge=80, le=150)] = 100  # per cent
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    legend: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    warn_unused_moves: bool = True
    warn_costly_moves: bool = True
    secrets: Literal["hand-over", "peek"] = "hand-over"
    window: bytes = b""
    docks: dict[str, bytes] = {}  # by game
    tables: dict[str, dict[str, Any]] = {}  # by game: the new-game dialog as it was last used
    lessons_done: tuple[str, ...] = ()
    profile: str = ""  # the folder of the one that was last looked at
    recent_files: tuple[str, ...] = ()


class SettingsStore(QObject):
    """Holds the current settings.

    Signals:
        changed(before: Settings): `now` has new values.
    """

    changed = Signal(object)

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.damaged_copy: Path | None = None
        self._stored = self._read()  # as last seen, for when the file is damaged or lost
        self.now = msgspec.convert(self._stored, Settings)

    def change(self, **values: Any) -> None:
        """Only what differs is written, so what another running copy has set stays set."""
        before, self.now = self.now, replace(self.now, **values)
        if self.now == before:
            return
        try:
            self._write(msgspec.to_builtins(before), msgspec.to_builtins(self.now))
        except OSError as error:
            logger.warning("The settings could not be saved: %s", error)
        self.changed.emit(before)

    def _write(self, before: dict[str, Any], now: dict[str, Any]) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{self._path}.lock")
        lock.tryLock(LOCK_WAIT_MS)  # without it, the write is still atomic
        try:
            self._stored |= self._read()
            for key, value in now.items():
                if value != before[key]:
                    self._stored[key] = _merged(self._stored.get(key), before[key], value)
            write_json(self._path, {"format": FORMAT} | self._stored)
        finally:
            lock.unlock()

    def _read(self) -> dict[str, Any]:
        """The sound fields of the file. Unknown ones stay, as a later version may own them."""
        if not os.path.lexists(self._path):
            return {}
        try:
            stored = read_json(self._path)
        except GameFileError:
            stored = None
        fields = dict(starmap(_normalised, stored.items())) if isinstance(stored, dict) else None
        sound = {key: value for key, value in (fields or {}).items() if _is_sound(key, value)}
        if sound != fields:
            self._set_aside(sound)
        return sound

    def _set_aside(self, sound: dict[str, Any]) -> None:
        copy = self._path.with_name(f"settings-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}.json")
        with suppress(OSError):
            self._path.rename(copy)
            self.damaged_copy = copy
            write_json(self._path, {"format": FORMAT} | sound)


def _merged(stored: Any, before: Any, now: Any) -> Any:
    """A changed value. In a collection, the entries that this copy has not touched stay."""
    if isinstance(stored, dict):
        kept = {key: value for key, value in stored.items() if key in now or key not in before}
        return now | kept | {key: value for key, value in now.items() if value != before.get(key)}
    if isinstance(stored, list):
        return [*now, *(item for item in stored if item not in before and item not in now)]
    return now


def _normalised(spelled: str, value: object) -> tuple[str, object]:
    """Letter case and outer spaces mean nothing in our own fields' names, or in their words."""
    key = spelled.strip().lower()
    if key in WORDS and isinstance(value, str):
        return key, value.strip().lower()
    return key if key in {"format", *Settings.__struct_fields__} else spelled, value


def _is_sound(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True
