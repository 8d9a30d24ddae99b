"""The fields for a game's options, and its presets."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QSpinBox

from app.toolkit.fields import NumberBox
from app.toolkit.reading import set_tip
from app.toolkit.widgets import combo, grid, label, select
from engine.core.options import Option, Value
from engine.core.referee import GameType
from engine.files.record import Record
from engine.i18n import _

COLUMNS = 2


class _UsualBox(NumberBox):
    """Its least value stands for the usual one, so that is where the arrows start from."""

    usual = 0

    def stepBy(self, steps: int) -> None:  # noqa: N802
        start = self.usual if self.value() == self.minimum() else self.value()
        reached = max(self.minimum() + 1, start + steps)
        self.setValue(self.minimum() if reached == self.usual else reached)

    def stepEnabled(self) -> QSpinBox.StepEnabledFlag:  # noqa: N802
        return super().stepEnabled() | QSpinBox.StepEnabledFlag.StepDownEnabled


class OptionFields(QObject):
    """Options on top of a table's own, which are those of its edition or variant.

    Signals:
        changed()
    """

    changed = Signal()

    def __init__(
        self, kind: GameType, presets: Mapping[str, Mapping[str, Value]], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._kind = kind
        self._options = kind.options
        self._presets: list[Mapping[str, Value]] = [{}, *presets.values()]
        self._usual = {option.key: option.default for option in kind.options}
        self._chosen: dict[str, Value] = {}  # kept while the usual ones change with the table
        self.preset = combo(
            # Translators: a ready-made set of options
            _("Preset"),
            [(name, name) for name in (_("No changes"), *map(_, presets))],
        )
        self.preset.setPlaceholderText(_("Your own options"))
        self.preset.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.preset.activated.connect(self._take_preset)
        self.fields = {option.key: _field(option) for option in kind.options}
        for option in kind.options:
            field = self.fields[option.key]
            set_tip(field, _(option.about))
            field.setAccessibleName(_(option.label))
            changed = (
                field.valueChanged if isinstance(field, QSpinBox) else field.currentIndexChanged
            )
            changed.connect(partial(self._note_edit, option))

    def laid_out(self) -> QGridLayout:
        made = grid(10, 5)
        for place in range(COLUMNS):
            made.setColumnStretch(2 * place + 1, 1)
        for index, option in enumerate(self._options):
            name = option_label(option)
            name.setIndent(14 * (index % COLUMNS))
            line, place = divmod(index, COLUMNS)
            made.addWidget(name, line, 2 * place)
            made.addWidget(self.fields[option.key], line, 2 * place + 1)
        return made

    def values(self) -> dict[str, Value]:
        """Those that differ from the table's own, even if they are the printed ones."""
        return self._changes_in(self._chosen)

    def set_values(self, values: Mapping[str, Value]) -> None:
        self._chosen = dict(values)
        self._fill()

    def follow_table(self, table: Record) -> None:
        """The fields that the player has not changed show what is in force at this table."""
        self._usual = {**self._kind.options_in_force(table)}
        self._fill()

    def _changes_in(self, values: Mapping[str, Value]) -> dict[str, Value]:
        return {key: value for key, value in values.items() if value != self._usual[key]}

    def _fill(self) -> None:
        for option in self._options:
            field = self.fields[option.key]
            with QSignalBlocker(field):
                _show(option, field, self._usual[option.key], self._chosen.get(option.key))
        self._name_preset()

    def _note_edit(self, option: Option, _shown: int) -> None:
        field = self.fields[option.key]
        value: Value = field.value() if isinstance(field, QSpinBox) else field.currentData()
        if option.accepts(value) and value != self._usual[option.key]:
            self._chosen[option.key] = value
        else:
            self._chosen.pop(option.key, None)
        self._name_preset()

    def _take_preset(self, index: int) -> None:
        self.set_values(self._presets[index])
        self.preset.setCurrentIndex(index)  # since two presets may come to the same

    def _name_preset(self) -> None:
        values, presets = self.values(), [self._changes_in(each) for each in self._presets]
        self.preset.setCurrentIndex(presets.index(values) if values in presets else -1)
        self.changed.emit()


def option_label(option: Option) -> QLabel:
    made = label(_(option.label))
    set_tip(made, _(option.about))
    return made


def _show(
    option: Option, field: QComboBox | QSpinBox, usual: Value | None, chosen: Value | None
) -> None:
    # Translators: {value} is the number that an option has unless it is changed.
    as_usual = _("As usual: {value}").format(value=usual)
    value = usual if chosen is None else chosen
    if isinstance(field, _UsualBox):
        field.usual = int(usual or 0)
        field.setSpecialValueText(as_usual)
        field.setValue(int(chosen or field.minimum()))
    elif isinstance(field, QSpinBox):
        field.setValue(int(value or 0))
    else:
        field.removeItem(len(option.choices))
        if not option.accepts(usual):  # a component may give a number that the option lacks
            field.addItem(as_usual, usual)
        select(field, value)


def _field(option: Option) -> QComboBox | QSpinBox:
    if not isinstance(option.choices, range):
        return combo(
            "", [(_(name), value) for value, name in option.choices.items()], option.default
        )
    least, most = option.choices[0], option.choices[-1]
    box = _UsualBox(least - 1, most) if option.default is None else NumberBox(least, most)
    box.setValue(int(option.default or box.minimum()))
    return box
