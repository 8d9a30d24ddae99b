"""What happens on an unexpected exception: it is logged, the game is saved, the player is told."""

import logging
import sys
import threading
import traceback
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from app import __version__
from app.play.qt_timers import timer
from app.shell.window import MainWindow
from app.toolkit.questions import tell
from engine.i18n import _

LOG_BYTES = 500_000
RESPITE_MS = 60_000  # before the same fault is told again, or a recurring one would bar the menus

logger = logging.getLogger(__name__)


def start_log(path: Path) -> None:
    """Warnings go to the terminal, and to the file if it can be written."""
    handlers: list[logging.Handler] = [logging.StreamHandler()] if sys.stderr else []
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        handlers.append(RotatingFileHandler(path, "a", LOG_BYTES, 1, "utf-8", delay=True))
    logging.raiseExceptions = False
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=handlers)


class CrashGuard(QObject):
    """Exceptions on any thread are reported on the window's, once the failing call has unwound."""

    _caught = Signal(str)

    def __init__(self, window: MainWindow, log: Path) -> None:
        super().__init__(window)
        self._window = window
        self._log = log
        self._telling = False
        self._told_of: set[str] = set()
        self._respite = timer(self, lambda: self._told_of.clear(), RESPITE_MS, once=True)
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.catch
        threading.excepthook = lambda args: self.catch(
            args.exc_type, args.exc_value or args.exc_type(), args.exc_traceback
        )

    def catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        logger.error("Unexpected error in version %s", __version__, exc_info=(kind, error, trace))
        self._caught.emit("".join([kind.__name__, *traceback.format_tb(trace, -1)]))

    def _report(self, fault: str) -> None:
        if self._telling or fault in self._told_of:  # a fault in painting comes with every frame
            return
        self._telling = True
        self._told_of.add(fault)
        self._respite.stop()
        saved = False
        try:
            saved = self._window.navigator.files.rescue()
        except Exception:
            logger.exception("The game could not be saved either")
        details = _("The details are in {file}").format(file=self._log)
        if saved:
            kept = _("Your game is saved: go Home and choose Continue if play does not go on.")
            details = f"{kept}\n\n{details}"
        tell(self._window, _("Something went wrong."), details).finished.connect(self._told)

    def _told(self) -> None:
        self._respite.start()
        self._telling = False
