"""Making timers."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def timer(
    parent: QObject, run: Callable[[], object], milliseconds: int = 0, *, once: bool = False
) -> QTimer:
    """It is not started yet."""
    made = QTimer(parent)
    made.setInterval(milliseconds)
    made.setSingleShot(once)
    made.timeout.connect(run)
    return made
