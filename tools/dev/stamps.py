"""Stamps: files that say what a step of set-up was made from, written once it has finished."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def fingerprint(files: Iterable[Path], *facts: object) -> str:
    """A hash of the files' names and contents, and of the facts. Dates count for nothing."""
    parts = [(str(path), hashlib.sha256(path.read_bytes()).digest()) for path in sorted(files)]
    return hashlib.sha256(ascii([parts, facts]).encode()).hexdigest()


def holds(stamp: Path, value: str) -> bool:
    return stamp.is_file() and stamp.read_bytes() == value.encode()
