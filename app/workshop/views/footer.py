"""The foot of the workshop: how the design stands, and what can be done with it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from app.toolkit.speech import announce
from app.toolkit.widgets import button, label, row, styled
from app.workshop.design import Design
from app.workshop.faults import titled
from app.workshop.fields import Field
from app.workshop.words import FAULT_MARK, marked
from engine.errors import one_line
from engine.i18n import _, ngettext, pgettext

LINE_LIMIT = 300
NATIVE = QKeySequence.SequenceFormat.NativeText


class Footer(QWidget):
    """The last of its actions is the main one.

    Signals:
        fault_wanted()
    """

    fault_wanted = Signal()

    def __init__(self, actions: Sequence[QAction]) -> None:
        super().__init__()
        self.fault = ""
        self.state = label(wrap=True)
        self._show = button(
            pgettext("button: go to the fault", "Show"), self.fault_wanted.emit, "slim"
        )
        self._show.setAccessibleName(_("Go to the fault"))
        layout = row(self._show)
        layout.addWidget(self.state, 1)
        for each in actions:
            text = each.text().replace("&", "")
            made = button(text, each.trigger, "primary" if each is actions[-1] else "")
            made.setToolTip(each.toolTip())
            # Without one, a screen reader would be given the tooltip's markup.
            made.setAccessibleDescription(each.shortcut().toString(NATIVE))
            layout.addWidget(made)
        self.setLayout(layout)
        # So that the page keeps its size, and a map its place under the brush, when a fault shows.
        self.state.setMinimumHeight(3 * self.fontMetrics().lineSpacing())

    def present(self, design: Design, saved_as: Path | None) -> None:
        field, before = design.first_fault(), self.fault
        self.fault = one_line(_fault_text(design, field), LINE_LIMIT) if field else ""
        self._show.setVisible(bool(field))
        self.state.setText(marked(self.fault, FAULT_MARK) or _state_text(design, saved_as))
        self.state.setAccessibleName(self.fault)
        styled(self.state, "danger" if field else "muted")
        if self.fault != before:
            announce(self, self.fault)


def _fault_text(design: Design, field: Field) -> str:
    title = design.title(field.place)
    return titled(title, field.fault) if title else field.fault


def _state_text(design: Design, saved_as: Path | None) -> str:
    count = _count_changes(design.root)
    changes = ngettext(
        "{count} change from the original.", "{count} changes from the original.", count
    )
    text = changes.format(count=count) if count else _("The variant is the same as the original.")
    return text + " " + _("Saved as {file}.").format(file=saved_as.name) if saved_as else text


def _count_changes(field: Field) -> int:
    """A list counts as one, however many of its rows differ."""
    if field.is_leaf or field.has_rows or not field.is_changed:
        return int(field.is_changed)
    return sum(map(_count_changes, field.children.values()))
