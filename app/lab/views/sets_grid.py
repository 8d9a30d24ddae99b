"""The sets of a new run, side by side."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QSizePolicy, QSpinBox

from ai.lab.plan import MOST_COMPARED, SET_NAMES
from app.lab import words
from app.lab.views.briefs import badge
from app.lab.views.set_fields import Draft, SetFields
from app.new_game.options import option_label
from app.toolkit.theme import scaled, theme
from app.toolkit.widgets import button, framed, grid, label, row
from engine.files.record import Record
from engine.i18n import _
from engine.registry import GAME_TYPES

WIDEST = 300  # that a set's column grows to, unless a field needs more


class SetsGrid(QFrame):
    """
    Signals:
        sets_wanted(sets: list): one more or one fewer, for which the grid is built anew.
    """

    sets_wanted = Signal(object)

    def __init__(self, table: Record, sets: Sequence[Draft], variants: Path) -> None:
        super().__init__()
        self._options = GAME_TYPES[table.game].options
        self.sets = [SetFields(table, draft, variants, self) for draft in sets]
        self._grid = lines = grid(10, 4)
        lines.setContentsMargins(0, 0, 0, 0)
        self.setLayout(lines)
        if len(sets) < MOST_COMPARED:
            lines.addWidget(button(_("Add a set to compare"), self._add), 0, 0)
        lines.addWidget(label(_("Rules")), 1, 0)
        lines.addWidget(label(_("Preset")), 3, 0)
        for line, option in enumerate(self._options, 4):
            lines.addWidget(option_label(option), line, 0)
        for index, fields in enumerate(self.sets):
            self._add_column(index, fields)
        lines.setColumnStretch(len(sets) + 1, 1)
        self._mark_changes()

    def drafts(self) -> list[Draft]:
        return [fields.draft() for fields in self.sets]

    def _add_column(self, index: int, fields: SetFields) -> None:
        head = row(badge(SET_NAMES[index], index), label(words.set_title(index)), None)
        if len(self.sets) > 1:
            remove = button("\N{MULTIPLICATION SIGN}", partial(self._remove, index), "wide")
            remove.setFixedWidth(scaled(32))
            remove.setToolTip(_("Remove this set"))
            remove.setAccessibleName(_("Remove set {letter}").format(letter=SET_NAMES[index]))
            head.addWidget(remove)
        self._grid.setColumnStretch(index + 1, 100)
        named = [fields.source, fields.options.preset, *fields.fields.values()]
        for widget in named:
            widget.setAccessibleName(
                words.labelled(words.set_title(index), widget.accessibleName())
            )
            if isinstance(widget, QComboBox):
                widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            # No narrower than its longest choice, or that would be cut.
            widget.setSizePolicy(QSizePolicy.Policy.MinimumExpanding, QSizePolicy.Policy.Fixed)
        widest = max(scaled(WIDEST), *(widget.sizeHint().width() for widget in named))
        for line, cell in enumerate([framed(head), named[0], fields.note, *named[1:]]):
            cell.setMaximumWidth(widest)
            self._grid.addWidget(cell, line, index + 1)
        fields.changed.connect(self._mark_changes)

    def _mark_changes(self) -> None:
        """Where a set differs from the first."""
        first, *_others = values = [_shown(fields) for fields in self.sets]
        ink = theme().warning
        marked = (
            f"QComboBox, QSpinBox {{ border: 1px dashed {ink}; color: {ink} }}"
            f"QComboBox:focus, QSpinBox:focus {{ border-color: {theme().accent} }}"
        )
        for fields, own in zip(self.sets, values, strict=True):
            for option in self._options:
                field, differs = fields.fields[option.key], own[option.key] != first[option.key]
                field.setStyleSheet(marked if differs else "")
                note = _("This differs from set A.") if differs else ""
                field.setAccessibleDescription(f"{note} {_(option.about)}".strip())

    def _add(self) -> None:
        self.sets_wanted.emit([*self.drafts(), self.drafts()[0]])

    def _remove(self, index: int) -> None:
        self.sets_wanted.emit([each for place, each in enumerate(self.drafts()) if place != index])


def _shown(fields: SetFields) -> dict[str, str]:
    return {
        key: field.text() if isinstance(field, QSpinBox) else field.currentText()
        for key, field in fields.fields.items()
    }
