"""Keeping games on disk for the window: opening, saving and autosaving, with their messages."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from app.play.session import Session
from app.services import Services
from app.storage.autosave import Autosave
from app.storage.database import StorageError
from app.storage.folders import SUFFIX
from app.storage.library import SavedGame
from app.storage.settings import Settings
from app.toolkit.game_file_dialog import game_file_dialog
from app.toolkit.questions import tell
from engine.errors import GameError
from engine.game import Game
from engine.i18n import _

RECENT_FILES = 30


class GameFiles(QObject):
    """
    Signals:
        opened(game: Game, source: SavedGame | None)
        saved(name: str)
    """

    opened = Signal(object, object)
    saved = Signal(str)

    def __init__(self, services: Services, window: QWidget) -> None:
        super().__init__(window)
        self._services = services
        self._window = window
        self._session: Session | None = None
        self._autosave: Autosave | None = None
        self._path: Path | None = None  # where Save writes

    def keep(self, session: Session | None, source: SavedGame | None = None) -> None:
        """Autosave this session, and no longer the one before. A game with no move is not saved."""
        if self._session and self._autosave:
            self._session.changed.disconnect(self._write_autosave)
            self._autosave.close()
            self._autosave.deleteLater()
        self._session, self._autosave = session, None
        self._path = None
        if source and not (source.automatic or source.was_written_by_hand()):
            self._path = source.path
        if session:
            # Claimed before the first move, or another copy might play on in it meanwhile.
            resumed = source.path if source and source.automatic else None
            self._autosave = Autosave(self._services.folders.autosaves, session.game, resumed)
            self._autosave.failed.connect(self._autosave_failed, Qt.ConnectionType.QueuedConnection)
            session.changed.connect(self._write_autosave)

    def keep_on_request(self, session: Session) -> None:
        """This session is saved only when the player asks."""
        self.keep(None)
        self._session = session

    def is_safe(self) -> bool:
        """Whether the game is on the disk, after one more try if it was not."""
        if self._autosave is None or self._autosave.flush():
            return True
        self._write_autosave()
        return self._autosave.flush() or self._saved_by_hand()

    def rescue(self) -> bool:
        """After a fault, save the game once more. True if there is one and it is on the disk."""
        if self._autosave:
            self._write_autosave()
        return self._autosave is not None and self.is_safe()

    def _saved_by_hand(self) -> bool:
        with suppress(GameError):
            if self._path and self._session:
                return Game.load(self._path).to_json() == self._session.game.to_json()
        return False

    def _write_autosave(self) -> None:
        assert self._session
        assert self._autosave
        self._autosave.save(self._session.game)

    def _autosave_failed(self, cause: str) -> None:
        # Translators: {cause} is the system's own message, such as "Disk full".
        details = _(
            "{cause}. The last good autosave is unharmed, and you can play on. "
            "Use Save as to keep this game somewhere else."
        )
        tell(self._window, _("The game could not be autosaved."), details.format(cause=cause))

    def open_path(self, path: Path) -> None:
        self.open_saved(self._services.library.entry(path))

    def open_saved(self, source: SavedGame) -> None:
        if self._autosave:
            self._autosave.flush()
        try:
            game = source.load()
        except GameError as error:
            heading = _("{file} could not be opened.").format(file=source.path.name)
            tell(self._window, heading, str(error))
            return
        if not source.automatic:
            self._remember(source.path)
        self.opened.emit(game, source)

    def open_rated(self, ticket: str) -> None:
        """As it stands, and in its own autosave if it has one."""
        if self._autosave:
            self._autosave.flush()
        heading = _("The rated game could not be opened.")
        source = self._services.library.autosave_of(ticket)
        try:
            stored = self._services.profiles.unfinished(ticket)
            game = Game.from_json(stored.save) if stored and stored.save else None
        except (StorageError, GameError) as error:
            tell(self._window, heading, str(error))
            return
        if game:
            self.opened.emit(game, source)
        elif source:
            self.open_saved(source)
        else:
            tell(self._window, heading, _("It has no autosave. Look for it under Saved games."))

    def choose_and_open(self) -> None:
        dialog = self._file_dialog(_("Open a game"), self.open_path)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def save(self) -> None:
        if self._path:
            self.save_to(self._path)
        else:
            self.save_as()

    def save_as(self) -> None:
        assert self._session
        dialog = self._file_dialog(_("Save the game"), self.save_to)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        name = f"{self._session.game.type.id}-{datetime.now():%Y-%m-%d-%H%M}{SUFFIX}"
        dialog.selectFile(self._path.name if self._path else name)
        dialog.open()

    def save_to(self, path: Path) -> None:
        assert self._session
        try:
            self._session.game_to_save.save(path)
        except OSError as error:
            details = _("{cause}. Any earlier file of that name is unharmed.")
            heading = _("{file} could not be saved.").format(file=path.name)
            tell(self._window, heading, details.format(cause=error.strerror or error))
            return
        self._path = path.absolute()
        self._remember(self._path)
        self.saved.emit(path.name)

    def _remember(self, path: Path) -> None:
        def with_path(settings: Settings) -> dict[str, object]:
            others = [other for other in settings.recent_files if other != str(path)]
            return {"recent_files": (str(path), *others)[:RECENT_FILES]}

        self._services.settings.amend(with_path)

    def _file_dialog(self, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
        folder = self._path.parent if self._path else self._services.folders.saves
        return game_file_dialog(self._window, title, folder, chosen)
