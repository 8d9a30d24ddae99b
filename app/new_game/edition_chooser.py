"""Choosing the rules that a new game starts from: an edition, or a variant file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from app.toolkit.game_file_dialog import game_file_dialog
from app.toolkit.questions import tell
from app.toolkit.widgets import button, combo, select
from engine.editions import EDITIONS, PRINTED, TUNED, edition_at, title_of, variant_from
from engine.errors import GameError
from engine.files.json_files import read_json
from engine.files.record import Record
from engine.i18n import _

OFFERED = (TUNED, PRINTED)
VARIANT = "variant"  # stands among the editions for the file that has been opened


def edition_box(name: str, edition: str) -> QComboBox:
    return combo(name, [(_(EDITIONS[each]), each) for each in OFFERED], edition)


class EditionChooser(QObject):
    """
    Signals:
        changed()
        opened(variant: Record): a file has been opened. The record has the table that it suggests.
    """

    changed = Signal()
    opened = Signal(object)

    def __init__(self, game_id: str, edition: str, folder: Path, dialog: QWidget) -> None:
        super().__init__(dialog)
        self._game_id = game_id
        self._dialog = dialog
        self._folder = folder
        self._path = ""
        self._file: Any = None
        self.box = edition_box(_("Edition"), edition)
        self.box.setMinimumContentsLength(18)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.currentIndexChanged.connect(self.changed)
        self.browse = button(_("Variant file…"), self._browse)
        self.browse.setAutoDefault(False)

    @property
    def edition(self) -> str | None:
        """None while the variant is chosen."""
        chosen: str = self.box.currentData()
        return None if chosen == VARIANT else chosen

    @property
    def variant_path(self) -> str:
        """Empty while an edition is chosen."""
        return "" if self.edition else self._path

    def base_at(self, players: int, team_size: int) -> Record:
        """Raises GameError if the variant cannot be played at this table."""
        if self.edition:
            return edition_at(self._game_id, self.edition, players, team_size)
        return variant_from(self._file, players, team_size)

    def reopen(self, path: str) -> bool:
        """The variant that was last played, as its file is now. False if that is no longer one."""
        with suppress(ValueError):  # which is also what an impossible path raises
            self._take(Path(path))
            return True
        return False

    def open_variant(self, path: Path) -> None:
        try:
            self.opened.emit(self._take(path))
        except GameError as error:
            heading = _("{file} could not be opened as a variant.").format(file=path.name)
            tell(self._dialog, heading, str(error))

    def _take(self, path: Path) -> Record:
        file = read_json(path)
        variant = variant_from(file, game=self._game_id)
        self._file, self._path, self._folder = file, str(path.absolute()), path.parent
        if self.box.findData(VARIANT) < 0:
            self.box.addItem("", VARIANT)
        self.box.setItemText(self.box.findData(VARIANT), title_of(variant))
        select(self.box, VARIANT)
        return variant

    def _browse(self) -> None:
        title = _("Open a variant")
        game_file_dialog(self._dialog, title, self._folder, self.open_variant).open()
