"""Keeping the open design on disk: its draft after every edit, and its variant file on demand."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from app.play.qt_timers import timer
from app.storage.folders import SUFFIX, Folders
from app.toolkit.game_file_dialog import game_file_dialog
from app.toolkit.questions import ask, tell
from app.workshop.design import Design
from app.workshop.drafts import Draft, Drafts, StoredDraft
from engine.editions import read_variant
from engine.errors import GameError
from engine.files.json_files import read_json, write_json
from engine.files.record import Record, json_of
from engine.i18n import _
from engine.registry import GAME_TYPES

DRAFT_DELAY_MS = 1000
FILE_NAME_LIMIT = 60
UNPLAYED = ("seed", "luck", "moves", "assisted")  # a game's fields that say nothing of a variant


class DesignFiles(QObject):
    """
    Signals:
        opened(): there is another `design`.
        saved()
    """

    opened = Signal()
    saved = Signal()

    def __init__(self, folders: Folders, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._variants = folders.variants
        self.drafts = Drafts(folders.drafts)
        self.design: Design | None = None
        self.path: Path | None = None
        self.draft_file = self.drafts.new_file()
        self._on_disk: Record | None = None  # the record as it was last opened or saved
        self._draft_timer = timer(self, self.is_safe, DRAFT_DELAY_MS, once=True)

    @property
    def is_modified(self) -> bool:
        return self.design is not None and self.design.record != self._on_disk

    def is_safe(self) -> bool:
        """Whether all the work is on the disk, after writing the draft if there is need of one."""
        self._draft_timer.stop()
        if self.design is None or not self.is_modified:
            self.drafts.discard(self.draft_file)
            return True
        path = str(self.path) if self.path else None
        draft = Draft(record=self.design.record, opened=self.design.opened, path=path)
        with suppress(OSError):
            self.drafts.write(self.draft_file, draft)
            return True
        return False

    def once_safe(self, leave: Callable[[], object]) -> None:
        if self.is_safe():
            leave()
            return
        details = _("It could not be kept as a draft. To keep it, cancel and save it elsewhere.")
        question = _("Leave this variant unsaved?")
        ask(self._window, question, details, _("Leave it unsaved"), leave, final=True)

    def open_record(self, record: Record, path: Path | None = None) -> None:
        self.once_safe(lambda: self._take(Design(record), path, self.drafts.new_file(), None))

    def open_path(self, path: Path) -> None:
        try:
            self.open_record(read_variant(path), path.absolute())
        except GameError as error:
            tell(self._window, _("{file} could not be opened.").format(file=path.name), str(error))

    def open_draft(self, stored: StoredDraft) -> None:
        def resume() -> None:
            draft = stored.draft
            path = Path(draft.path) if draft.path else None
            self._take(Design(draft.opened, draft.record), path, self.drafts.claim(stored), draft)

        self.once_safe(resume)

    def _take(self, design: Design, path: Path | None, file: Path, draft: Draft | None) -> None:
        self.design, self.path, self.draft_file = design, path, file
        self._on_disk = None if draft else design.record
        design.changed.connect(self._draft_timer.start)
        self.opened.emit()

    def choose_and_open(self) -> None:
        dialog = self._file_dialog(_("Open a variant"), self.open_path)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def save(self) -> None:
        if self.path:
            self.save_to(self.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        assert self.design
        dialog = self._file_dialog(_("Save the variant"), self.save_to)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        words = "".join(char if char.isalnum() else " " for char in self.design.record.name).split()
        dialog.selectFile(("-".join(words).lower()[:FILE_NAME_LIMIT] or "variant") + SUFFIX)
        dialog.open()

    def save_to(self, path: Path) -> None:
        assert self.design
        fields = json_of(self.design.variant())
        fields |= _foreign_fields(path, self.design) if path.absolute() == self.path else {}
        try:
            write_json(path, {key: each for key, each in fields.items() if key not in UNPLAYED})
        except OSError as error:
            # Translators: {cause} is what the system says, such as "No space left on device".
            details = _("{cause}. Any earlier file of that name is unharmed.")
            heading = _("{file} could not be saved.").format(file=path.name)
            tell(self._window, heading, details.format(cause=error.strerror or error))
            return
        self.path, self._on_disk = path.absolute(), self.design.record
        self.is_safe()
        self.saved.emit()

    def _file_dialog(self, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
        folder = self.path.parent if self.path else self._variants
        return game_file_dialog(self._window, title, folder, chosen)


def _foreign_fields(path: Path, design: Design) -> dict[str, Any]:
    """Those that the game ignores, such as a designer's notes."""
    seat_options = GAME_TYPES[design.record.game].seat_options
    known = {*Record.__struct_fields__, *(option.key for option in seat_options)}
    with suppress(GameError):
        if isinstance(file := read_json(path), dict):
            return {key: each for key, each in file.items() if key.strip().lower() not in known}
    return {}
