"""Short messages and questions."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from app.toolkit.dialog import Dialog, Role
from app.toolkit.widgets import column, label
from engine.i18n import _

LONGEST_WORD = 48


class Message(Dialog):
    def __init__(self, parent: QWidget, heading: str, details: str) -> None:
        # Translators: the name of the app and of its main game
        super().__init__(_("Belt Miner"), parent)
        self.heading = label(_breakable(heading), "strong", wrap=True)
        self.details = label(_breakable(details), wrap=True)
        self.details.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setAccessibleName(heading)
        self.setAccessibleDescription(details)
        self.body = column(self.heading, self.details, None, spacing=10)


def tell(parent: QWidget, heading: str, details: str) -> Message:
    message = Message(parent, heading, details)
    message.add_button(_("OK"), message.accept, Role.AcceptRole)
    message.set_body(message.body, 440)
    message.open()
    return message


def ask(
    parent: QWidget,
    question: str,
    details: str,
    go_ahead: str,
    run: Callable[[], object],
    silence: Callable[[], None] | None = None,
    *,
    stay: str = "",
    final: bool = False,
) -> Message:
    """`run` is called on going ahead. With `silence`, the player may ask not to be asked again.

    `stay` names the other button. What is `final` is not done by a stray Enter.
    """
    message = Message(parent, question, details)
    if silence:
        box = QCheckBox(_("Do not ask me this again"))
        message.body.addWidget(box)
        message.finished.connect(lambda: box.isChecked() and silence())
    yes = message.add_button(go_ahead, message.accept, Role.AcceptRole)
    no = message.add_button(stay or _("Cancel"), message.reject, Role.RejectRole)
    message.accepted.connect(run)
    message.set_body(message.body, 440)
    message.open()
    (no if final else yes).setFocus()
    return message


def _breakable(text: str) -> str:
    """A label cannot wrap a long file name unless it has places to break."""
    return " ".join(
        "\N{ZERO WIDTH SPACE}".join(
            word[start : start + LONGEST_WORD] for start in range(0, len(word), LONGEST_WORD)
        )
        for word in text.split(" ")
    )
