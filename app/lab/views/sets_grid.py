"""The sets of options of a new run, side by side."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFrame, QSizePolicy, QWidget

from ai.lab.plan import SET_NAMES
from app.games.registry import GAME_UIS
from app.lab import words
from app.lab.views.results_view import badge
from app.new_game.options import OptionFields, option_label
from app.toolkit.theme import scaled, theme
from app.toolkit.widgets import button, framed, grid, label, row
from engine.core.options import Value
from engine.files.record import Record
from engine.i18n import _
from engine.registry import GAME_TYPES

WIDTHS = (150, 250)  # of a set's column: the least and the most


class SetsGrid(QFrame):
    """
    Signals:
        sets_wanted(sets: list): one more or one fewer, for which the grid is built anew.
    """

    sets_wanted = Signal(object)

    def __init__(self, table: Record, sets: Sequence[Mapping[str, Value]]) -> None:
        super().__init__()
        kind = GAME_TYPES[table.game]
        self.sets = [OptionFields(kind, GAME_UIS[kind.id].presets, self) for _set in sets]
        self._grid = lines = grid(10, 4)
        lines.setContentsMargins(0, 0, 0, 0)
        self.setLayout(lines)
        lines.addWidget(label(_("Preset")), 1, 0)
        for line, option in enumerate(kind.options, 2):
            lines.addWidget(option_label(option), line, 0)
        for index, (fields, values) in enumerate(zip(self.sets, sets, strict=True)):
            fields.follow_table(table)
            fields.set_values(values)
            self._add_column(index, fields)
        last = row(None)
        lines.addLayout(last, 0, len(sets) + 1)
        if len(sets) < len(SET_NAMES):
            add = button(_("Add a set to compare") if len(sets) < 3 else _("Add a set"), self._add)
            last.insertWidget(0, add)
        lines.setColumnStretch(len(sets) + 1, 1)
        self._mark_changes()

    def values(self) -> list[dict[str, Value]]:
        return [fields.values() for fields in self.sets]

    def _add_column(self, index: int, fields: OptionFields) -> None:
        head = row(badge(index), label(words.set_title(index)), None)
        if len(self.sets) > 1:
            remove = button("\N{MULTIPLICATION SIGN}", partial(self._remove, index), "wide")
            remove.setFixedWidth(scaled(32))
            remove.setToolTip(_("Remove this set"))
            remove.setAccessibleName(_("Remove set {letter}").format(letter=SET_NAMES[index]))
            head.addWidget(remove)
        heading = framed(head)
        heading.setMaximumWidth(scaled(WIDTHS[1]))
        self._grid.addWidget(heading, 0, index + 1)
        self._grid.setColumnStretch(index + 1, 100)
        widgets: list[QWidget] = [fields.preset, *fields.fields.values()]
        for line, widget in enumerate(widgets, 1):
            widget.setAccessibleName(f"{words.set_title(index)}: {widget.accessibleName()}")
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            widget.setMinimumWidth(scaled(WIDTHS[0]))
            widget.setMaximumWidth(scaled(WIDTHS[1]))
            if isinstance(widget, QComboBox):
                widget.view().setMinimumWidth(widget.sizeHint().width())
            self._grid.addWidget(widget, line, index + 1)
        fields.changed.connect(self._mark_changes)

    def _mark_changes(self) -> None:
        """Where a set differs from the first."""
        first, *_others = values = self.values()
        marked = (
            f"QComboBox, QSpinBox {{ border-color: {theme().warning}; color: {theme().warning} }}"
        )
        for fields, own in zip(self.sets, values, strict=True):
            for key, field in fields.fields.items():
                field.setStyleSheet(marked if own.get(key) != first.get(key) else "")

    def _add(self) -> None:
        self.sets_wanted.emit([*self.values(), self.values()[0]])

    def _remove(self, index: int) -> None:
        self.sets_wanted.emit([each for place, each in enumerate(self.values()) if place != index])
