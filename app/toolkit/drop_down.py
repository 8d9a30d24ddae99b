"""A drop-down list that Orca can read. Qt itself tells the readers of other systems enough."""

import sys

from PySide6.QtWidgets import QLabel

from app.toolkit import speech
from app.toolkit.eliding import ElidedCombo


class DropDown(ElidedCombo):
    def __init__(self) -> None:
        super().__init__()
        if sys.platform == "linux":
            self.activated.connect(self._tell_choice)

    def _tell_choice(self) -> None:
        speech.announce(self, self.currentText())

    def setAccessibleName(self, name: str) -> None:  # noqa: N802
        """On Linux, Qt gives a screen reader the choice as the name, and only a label beside it."""
        super().setAccessibleName(name)
        unseen = self.findChild(QLabel) or QLabel(self)
        unseen.hide()
        unseen.setBuddy(self)
        unseen.setAccessibleName(name)
