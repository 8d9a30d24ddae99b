"""Asking for a game file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from app.storage.folders import SUFFIX
from engine.i18n import _, pgettext


def game_file_dialog(
    parent: QWidget, title: str, folder: Path, chosen: Callable[[Path], None]
) -> QFileDialog:
    with suppress(OSError):  # the dialog then starts somewhere else
        folder.mkdir(parents=True, exist_ok=True)
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setNameFilters(
        [pgettext("kind of file", "Games") + f" (*{SUFFIX} *.json)", _("All files") + " (*)"]
    )
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    return dialog
