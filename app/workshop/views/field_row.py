"""One field of a form: its label and editor, its help, the way back and its fault."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, label, literal, row, styled
from app.workshop.design import Design
from app.workshop.fields import Field, Place
from app.workshop.views.editors import editor_for
from app.workshop.words import CHANGE_MARK, FAULT_MARK, help_of, history_of, marked, was
from engine.i18n import N_, _

# Translators: a verb on a button: have the lab try several values of this number.
SWEEP = N_("Sweep…")
LABEL_WIDTH = 200
EDITOR_WIDTH = 215


class FieldRow(QWidget):
    def __init__(self, design: Design, field: Field, sweep: Callable[[Place], None]) -> None:
        super().__init__()
        self._design, self.place = design, field.place
        title = design.title(field.place)
        self.name = label(wrap=True)
        self.name.setAccessibleName(field.label)
        self.name.setFixedWidth(scaled(LABEL_WIDTH))
        self.editor = editor_for(field)
        self.editor.setAccessibleName(title)
        self.editor.edited.connect(self._edit)
        self.back = button("", self._revert, "slim")
        self.sweep = button(_(SWEEP), lambda: sweep(self.place), "slim")
        self.sweep.setAccessibleName(_("Sweep “{field}”").format(field=title))
        self.fault = fault_label()
        self.fault.setIndent(scaled(LABEL_WIDTH) + 8)
        # The way back goes under the editor, where it takes no width from the help.
        line = row(self.name)
        line.addLayout(column(self.editor, self.back, spacing=2))
        line.addWidget(label(help_of(field), "small", wrap=True), 1)
        line.addWidget(self.sweep)
        self.setLayout(column(line, self.fault, spacing=2))
        self.sweep.setVisible(field.is_number)

    def present(self) -> None:
        field = self._design.field(self.place)
        self.name.setText(marked(field.label, CHANGE_MARK) if field.is_changed else field.label)
        styled(self.name, "figure" if field.is_changed else "")
        self.editor.present(field)
        described = (field.fault, field.notice, history_of(field), help_of(field))
        self.editor.setAccessibleDescription(" ".join(filter(None, described)))
        # Translators: a narrow button under a field, which brings back its earlier value.
        back = _("Was {value}: restore").format(value=was(field))
        self.back.setText(literal(back))
        self.back.setAccessibleName(f"{self.editor.accessibleName()} · {back}")
        self.back.setVisible(bool(was(field)))
        self.editor.setFixedWidth(max(scaled(EDITOR_WIDTH), self.editor.least_width()))
        show_fault(self.fault, field)

    def reveal(self, _place: Place) -> QWidget:
        return self.editor

    def _edit(self, value: object) -> None:
        self._design.put(self.place, value, gesture=self.editor.gesture)

    def _revert(self) -> None:
        self.editor.setFocus()  # since the button is about to go
        self._design.revert(self.place)


def fault_label() -> QLabel:
    made = label(look="danger", wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def show_fault(where: QLabel, field: Field) -> None:
    where.setText(marked(field.fault or field.notice, FAULT_MARK))
    where.setAccessibleName(field.fault or field.notice)
    styled(where, "danger" if field.fault else "warning")
    where.setVisible(bool(where.text()))
