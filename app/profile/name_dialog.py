"""Asking for a profile's name."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import name_field
from app.toolkit.speech import announce
from app.toolkit.widgets import column, label
from engine.i18n import _


class NameDialog(Dialog):
    def __init__(
        self,
        title: str,
        name: str,
        taken: Sequence[str],
        keep: Callable[[str], None],
        parent: QWidget,
    ) -> None:
        super().__init__(title, parent)
        self._taken = {each.casefold() for each in taken}
        self.field = name_field(name)
        self.field.setAccessibleName(_("Name"))
        self._fault = label(look="danger", wrap=True)
        self._ok = self.add_button(_("OK"), self.accept, Role.AcceptRole)
        self.add_button(_("Cancel"), self.reject, Role.RejectRole)
        self.field.textChanged.connect(self._check)
        self.accepted.connect(lambda: keep(self._name()))
        self.set_body(column(label(_("Your name")), self.field, self._fault), 340)
        self.field.setFocus()
        self._check()

    def _name(self) -> str:
        return " ".join(self.field.text().split())

    def _check(self) -> None:
        is_taken = self._name().casefold() in self._taken
        self._fault.setText(_("Another profile has this name.") if is_taken else "")
        announce(self, self._fault.text())
        self._ok.setEnabled(bool(self._name()) and not is_taken)
