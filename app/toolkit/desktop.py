"""Handing a file to another program of the system."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

LIBRARIES = "LD_LIBRARY_PATH"


def open_outside(path: Path) -> None:
    """The Linux bundle puts its own libraries first, with which a browser may not start."""
    ours = os.environ.get(LIBRARIES) if getattr(sys, "frozen", False) else None
    if ours is not None:
        os.environ[LIBRARIES] = os.environ.get(f"{LIBRARIES}_ORIG", "")
    try:
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    finally:
        if ours is not None:
            os.environ[LIBRARIES] = ours
