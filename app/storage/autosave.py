"""Saving after every move. Each game has a file of its own, so a new game costs no old one."""

import os
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, Signal

from app.storage.folders import SUFFIX
from engine.files.json_files import write_json
from engine.game import Game


def backup_of(path: Path) -> Path:
    """The autosave before the latest, for when the disk loses that one."""
    return path.with_suffix(".previous")


class Autosave(QObject):
    """Writes one game on a thread of its own, since a slow disk must not stall the window.

    Signals:
        failed(cause: str): a write failed after one that did not.
    """

    failed = Signal(str)

    def __init__(self, folder: Path, game: Game, resumed: Path | None) -> None:
        """Writes over the autosave that `game` is `resumed` from, unless another copy has it."""
        super().__init__()
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._pending: Future[None] | None = None
        self._written: dict[str, Any] | None = None
        self._failing = False
        self._lock: QLockFile | None = None
        if resumed and self._claim(resumed):
            self._written = game.to_json()
        else:
            name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(3).hex()}{SUFFIX}"
            self.path = folder / name
            with suppress(OSError):  # the first write reports it
                folder.mkdir(parents=True, exist_ok=True)
                self._claim(self.path)

    def _claim(self, path: Path) -> bool:
        self.path, self._lock = path, QLockFile(str(path.with_suffix(".lock")))
        self._lock.setStaleLockTime(0)  # stale only once its process has gone
        return self._lock.tryLock(0)

    def save(self, game: Game) -> None:
        if self._pending:
            self._pending.cancel()  # if it has not begun, this one makes it needless
        self._pending = self._writer.submit(self._write, game.to_json())

    def flush(self) -> bool:
        """Wait for the disk. True if the latest state is on it."""
        if self._pending:
            wait([self._pending])
            self._pending.result()
        return not self._failing

    def close(self) -> None:
        self._writer.shutdown()
        if self._lock:
            self._lock.unlock()

    def _write(self, data: dict[str, Any]) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if self._written:
                write_json(backup_of(self.path), self._written)
            write_json(self.path, data)
            self._written = data
        except OSError as error:
            if not self._failing:
                self.failed.emit(error.strerror or str(error))
            self._failing = True
        else:
            self._failing = False
