"""Asking for the id of a new row, in a table whose rows go by their ids."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from app.table.game_forms import ID
from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import name_field
from app.toolkit.speech import announce
from app.toolkit.widgets import column, label
from app.workshop.fields import Field
from app.workshop.words import help_of
from engine.i18n import _


class KeyDialog(Dialog):
    def __init__(self, table: Field, add: Callable[[str], None], parent: QWidget) -> None:
        super().__init__(_("Add to “{table}”").format(table=table.label), parent)
        self._table = table
        self.key = name_field("")
        self.key.setAccessibleName(_(ID.label))
        self.key.setAccessibleDescription(help_of(table))
        self.key.textChanged.connect(self._check)
        self._fault = label(look="danger", wrap=True)
        self._add = self.add_button(_("Add"), self.accept, Role.AcceptRole)
        self.add_button(_("Cancel"), self.reject, Role.RejectRole)
        self.accepted.connect(lambda: add(self._key()))
        about = label(help_of(table), "small", wrap=True)
        self.set_body(column(label(_(ID.label)), self.key, about, self._fault, None), 440)
        self._check()
        self.key.setFocus()

    def _key(self) -> str:
        return self.key.text().strip().lower()

    def _check(self) -> None:
        is_taken = self._key() in self._table.children
        self._fault.setText(_("The table has that id already.") if is_taken else "")
        announce(self, self._fault.text())
        self._add.setEnabled(bool(self._key()) and not is_taken)
