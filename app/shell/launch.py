"""Starting the app."""

import gc
import logging
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import (
    QMessageLogContext,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)

from app import __version__
from app.play.qt_timers import timer
from app.services import Services
from app.shell.application import Application
from app.shell.crash import CrashGuard, start_log
from app.shell.window import MainWindow
from app.storage.folders import Folders
from app.toolkit.languages import apply_language
from app.toolkit.sound import Speaker
from engine.i18n import _

NO_DISPLAY = 2
SWITCH_SECONDS = 0.0005  # how long a rival's Python may keep a frame waiting for the GIL
SIGNAL_CHECK_MS = 500

logger = logging.getLogger(__name__)


def run(path: Path | None) -> int:
    """Open the window, with the game of this file if one is given, and run until it closes."""
    apply_language("")  # the system's, for what goes wrong before the settings have been read
    folders = Folders.of_user()
    app = start_qt()
    start_log(folders.log)
    services = Services(folders, Speaker())
    apply_language(services.settings.now.language)
    window = MainWindow(services)
    CrashGuard(window, folders.log).install()
    _close_on_signals(window)
    app.file_opened.connect(window.navigator.files.open_path)
    window.show()
    if path:  # within the event loop, where an unexpected error can be reported
        QTimer.singleShot(0, lambda: window.navigator.files.open_path(path))
    status = app.exec()
    services.speaker.close()
    return status


def start_qt() -> Application:
    """Qt aborts when it finds no display, so say what is wrong and leave before it does."""
    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
        complaints.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(f"beltminer: {_why_no_window(complaints)}", file=sys.stderr, flush=True)
            os._exit(NO_DISPLAY)

    qInstallMessageHandler(listen)
    app = Application()
    qInstallMessageHandler(lambda _kind, _context, message: logger.warning("Qt: %s", message))
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # or each full collection would walk all of Qt's classes, for longer than a frame
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("beltminer")
    return app


def _why_no_window(complaints: list[str]) -> str:
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & {
        name for name, value in os.environ.items() if value
    }:
        return _("there is no display to open the window on; all commands but self-test need none")
    message = _("the window cannot be opened on this display: {cause}")
    return message.format(cause=" ".join(complaints[0].split()))


def _close_on_signals(window: MainWindow) -> None:
    """Ctrl-C closes the window as usual. Python hears of it only while it runs, hence the timer."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_details: QTimer.singleShot(0, window.shut))
    timer(window, lambda: None, SIGNAL_CHECK_MS).start()
