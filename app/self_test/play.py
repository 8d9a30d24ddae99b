"""Playing in the real window, on folders that are thrown away afterwards."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop, QTimer

from app.games.registry import GAME_UIS
from app.play.new_games import default_table
from app.play.seating import DEFAULT_RIVAL
from app.play.session import Phase, Session
from app.self_test import CheckError
from app.services import Services
from app.shell.window import MainWindow
from app.storage.folders import SUFFIX, Folders
from app.toolkit.sound import Speaker
from engine.errors import GameError
from engine.files.record import Seat
from engine.game import Game

MOVES = 20  # after set-up, so that the picture shows a game under way
PATIENCE_SECONDS = 60  # for one move
POLL_MS = 10


def check_lessons(game_id: str) -> None:
    with _window() as (window, _folders):
        for lesson in GAME_UIS[game_id].lessons:
            try:
                window.navigator.teach(lesson)
            except GameError as error:
                raise CheckError(f"{lesson}: {error}") from None
            window.repaint()


def check_play(game_id: str, screenshots: Path | None) -> None:
    """Rivals play, and then the game is saved, left and opened again."""
    table = default_table(game_id)
    with _window() as (window, folders):
        window.navigator.play(
            Game(replace(table, seats=(Seat(player=DEFAULT_RIVAL),) * table.players))
        )
        played = _watch(_session_of(window))
        if screenshots:
            _photograph(window, screenshots / f"{game_id}.png")
        path = folders.data / f"{game_id}{SUFFIX}"
        window.navigator.files.save_to(path)
        window.navigator.go_home()
        window.navigator.files.open_path(path)
        if (
            window.navigator.session is None
            or window.navigator.session.game.to_json() != played.to_json()
        ):
            raise CheckError("the saved game did not come back as it was")


@contextmanager
def _window() -> Iterator[tuple[MainWindow, Folders]]:
    with TemporaryDirectory(prefix="beltminer-") as root:
        folders = Folders.under(Path(root))
        folders.data.mkdir()
        services = Services(folders, Speaker())
        services.settings.change(speed="instant", muted=True)
        window = MainWindow(services)
        try:
            window.show()
            _wait(window.windowHandle().isExposed, "the window did not appear")
            yield window, folders
        finally:
            window.close()
            window.deleteLater()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _session_of(window: MainWindow) -> Session:
    if window.navigator.session is None:
        raise CheckError("the game did not start")
    return window.navigator.session


def _watch(session: Session) -> Game:
    """Let the rivals play for a while, and leave the table at rest."""
    while session.public.setting_up:
        _await_move(session)
    goal = len(session.game.history) + MOVES
    while session.decider and len(session.game.history) < goal:
        _await_move(session)
    session.pause(True)
    _wait(lambda: session.phase is not Phase.SHOWING, "a move was shown without end")
    return session.game


def _await_move(session: Session) -> None:
    made = len(session.game.history)
    _wait(lambda: len(session.game.history) > made, "a rival did not move")


def _wait(condition: Callable[[], bool], failure: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise CheckError(failure)
        loop = QEventLoop()
        QTimer.singleShot(POLL_MS, loop.quit)
        loop.exec()


def _photograph(window: MainWindow, path: Path) -> None:
    if not window.grab().save(str(path)):
        raise CheckError(f"{path} could not be saved.")
