"""The player's settings, kept in one JSON file that several running copies may share."""

import logging
import os
from contextlib import suppress
from datetime import datetime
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

logger = logging.getLogger(__name__)


class Settings(Struct, frozen=True):
    theme: Literal["dark", "light"] = "dark"
    text_size: Annotated[int, Meta(ge=80, le=150)] = 100  # per cent
    speed: Literal["slow", "normal", "fast", "instant"] = "normal"
    reduced_motion: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    warn_unused_moves: bool = True
    warn_costly_moves: bool = True
    secrets: Literal["hand-over", "peek"] = "hand-over"
    window: bytes = b""
    docks: dict[str, bytes] = {}  # by game
    tables: dict[str, dict[str, Any]] = {}  # by game: the new-game dialog as it was last used
    lessons_done: tuple[str, ...] = ()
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
        self.now = msgspec.convert(self._read(), Settings)

    def change(self, **values: Any) -> None:
        """Only these values are written, so what another running copy has set stays set."""
        before, self.now = self.now, replace(self.now, **values)
        if self.now == before:
            return
        try:
            self._write(msgspec.to_builtins(values))
        except OSError as error:
            logger.warning("The settings could not be saved: %s", error)
        self.changed.emit(before)

    def _write(self, values: dict[str, Any]) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{self._path}.lock")
        lock.tryLock(LOCK_WAIT_MS)  # without it, the write is still atomic
        try:
            write_json(self._path, {"format": FORMAT} | self._read() | values)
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
        fields = stored if isinstance(stored, dict) else {}
        sound = {key: value for key, value in fields.items() if _is_sound(key, value)}
        if sound != stored:
            self._set_aside(sound)
        return sound

    def _set_aside(self, sound: dict[str, Any]) -> None:
        copy = self._path.with_name(f"settings-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}.json")
        with suppress(OSError):
            self._path.rename(copy)
            self.damaged_copy = copy
            write_json(self._path, {"format": FORMAT} | sound)


def _is_sound(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings)
    except (msgspec.ValidationError, UnicodeError):
        return False
    return True
