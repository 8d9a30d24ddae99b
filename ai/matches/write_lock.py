"""Letting one command at a time add games to a journal or to a run's folder."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.errors import GameError
from engine.i18n import _

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_FLAGS = os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0)


@contextmanager
def write_lock(lock_file: Path, guarded: Path) -> Iterator[None]:
    """Raises GameError if somebody holds it. The file that a killed process leaves holds nobody up.

    Where the system can make no lock, the work goes ahead, and meets any fault of the disk itself.
    """
    descriptor = _acquire(lock_file, guarded)
    try:
        yield
    finally:
        if descriptor is not None:
            _release(descriptor, lock_file)


def _acquire(lock_file: Path, guarded: Path) -> int | None:
    while True:
        try:
            descriptor = os.open(lock_file, _FLAGS, 0o666)
        except OSError:
            return None
        if _is_taken(descriptor):
            os.close(descriptor)
            message = _("{path}: another command or window is adding games to it")
            raise GameError(message.format(path=guarded))
        # Its last holder may have removed the file since it was opened here.
        with suppress(FileNotFoundError):
            if os.path.samestat(os.fstat(descriptor), lock_file.stat()):
                return descriptor
        os.close(descriptor)


def _is_taken(descriptor: int) -> bool:
    """Takes the lock if it is not."""
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError | PermissionError)
    return False


def _release(descriptor: int, lock_file: Path) -> None:
    """The file must not go while the next holder has it. Windows itself removes no open file."""
    if sys.platform == "win32":
        os.close(descriptor)
    with suppress(OSError):
        lock_file.unlink()
    if sys.platform != "win32":
        os.close(descriptor)
