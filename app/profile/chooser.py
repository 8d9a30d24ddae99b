"""Switching between profiles, and making, renaming, deleting, exporting and importing them."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFileDialog, QMenu, QPushButton, QWidget

from app.play.seating import UNNAMED, profile_name
from app.profile.name_dialog import NameDialog
from app.services import Services
from app.storage.database import StorageError
from app.storage.profile_file import read_profile
from app.storage.profile_transfer import export_profile, import_profile
from app.storage.profiles import Profile
from app.toolkit.game_file_dialog import game_file_dialog
from app.toolkit.questions import ask, tell
from app.toolkit.widgets import action, button, combo, row, select
from engine.errors import GameError
from engine.i18n import _, pgettext


class ProfileChooser(QWidget):
    """
    Signals:
        changed(): another profile is in use, or it has other contents.
    """

    changed = Signal()

    def __init__(self, services: Services) -> None:
        """Raises StorageError."""
        super().__init__()
        self._services, self._profiles = services, services.profiles
        self.box = combo(_("Profile"), [])
        self.box.setMinimumContentsLength(14)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.activated.connect(self._switch)
        new = button(_("New profile…"), self._create)
        self._rename_button = button(_("Rename…"), self._rename)
        self._export = action(
            self, pgettext("profile menu", "&Export to a file…"), self._choose_export
        )
        self._delete = action(self, pgettext("profile menu", "&Delete…"), self._ask_to_delete)
        more = QPushButton(pgettext("button that opens a menu", "More"))
        more.setAccessibleDescription(_("Export, import or delete a profile"))
        more.setMenu(menu := QMenu(more))
        load = action(self, pgettext("profile menu", "&Import from a file…"), self._choose_import)
        menu.addActions([self._export, load, self._delete])
        for each in (self._rename_button, new, more):
            each.setAutoDefault(True)
        self.setLayout(row(self.box, self._rename_button, new, more))
        self._list()

    def _list(self) -> None:
        self._all, self._own = self._profiles.all(), self._services.known_profile()
        self.box.clear()
        for each in self._all:
            self.box.addItem(profile_name(each.name), each.id)
        if self._own:
            select(self.box, self._own.id)
        for part in (self.box, self._rename_button, self._export, self._delete):
            part.setVisible(self._own is not None)

    def _use(self, profile_id: str) -> None:
        self._services.settings.change(profile=profile_id)
        self._list()
        self.changed.emit()

    @contextmanager
    def _telling(self, heading: str = "") -> Iterator[None]:
        try:
            yield
        except (StorageError, GameError, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            tell(self.window(), heading or _("The profile could not be saved."), cause)

    def _switch(self, index: int) -> None:
        with self._telling():
            self._use(self._all[index].id)

    def _create(self) -> None:
        self._ask_name(_("New profile"), None, self._profiles.create)

    def _rename(self) -> None:
        if own := self._own:
            self._ask_name(_("Rename the profile"), own, partial(self._profiles.rename, own))

    def _ask_name(self, title: str, own: Profile | None, store: Callable[[str], Profile]) -> None:
        def keep(name: str) -> None:
            with self._telling():
                self._use(store(UNNAMED if name == profile_name(UNNAMED) else name).id)

        taken = [name for it in self._all if it != own for name in (it.name, profile_name(it.name))]
        NameDialog(title, profile_name(own.name) if own else "", taken, keep, self).open()

    def _ask_to_delete(self) -> None:
        def delete(profile: Profile) -> None:
            with self._telling():
                self._profiles.delete(profile)
                self._use("")

        if own := self._own:
            question = _("Delete the profile of {name}?").format(name=profile_name(own.name))
            details = _(
                "Its results, ratings, stars and achievements are lost, unless you have exported "
                "it. Saved games stay."
            )
            ask(self, question, details, _("Delete"), partial(delete, own), final=True)

    def _file_dialog(self, title: str, chosen: Callable[[Path], None]) -> QFileDialog:
        dialog = game_file_dialog(self, title, Path.home(), chosen)
        dialog.setNameFilters(
            [pgettext("kind of file", "Profiles") + " (*.json)", _("All files") + " (*)"]
        )
        return dialog

    def _choose_export(self) -> None:
        assert self._own
        dialog = self._file_dialog(_("Export the profile"), self.export_to)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("json")
        words = re.findall(r"\w+", self._own.name[:40])
        dialog.selectFile("-".join(["beltminer", "profile", *words]) + ".json")
        dialog.open()

    def export_to(self, path: Path) -> None:
        assert self._own
        with self._telling(_("{file} could not be saved.").format(file=path.name)):
            export_profile(self._services.database, self._own, path)
            details = _("All that {name} has done is in {file}").format(
                name=profile_name(self._own.name), file=path
            )
            tell(self.window(), _("The profile has been exported."), details)

    def _choose_import(self) -> None:
        dialog = self._file_dialog(_("Import a profile"), self.import_from)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def import_from(self, path: Path) -> None:
        with self._telling(_("{file} could not be imported.").format(file=path.name)):
            profile, added = import_profile(self._services.database, read_profile(path))
            self._use(profile.id)
            details = _("Its games, puzzles, stars and achievements are now on this computer.")
            tell(
                self.window(),
                _("The profile of {name} has been imported.").format(
                    name=profile_name(profile.name)
                ),
                details if added else _("There was nothing new in the file."),
            )
