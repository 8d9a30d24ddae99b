"""The fields for a game's options, and its presets."""

from collections.abc import Mapping
from html import escape

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QSpinBox

from app.new_game.fairest import fairest
from app.toolkit.fields import NumberBox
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
    """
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
        self._fairest = len(self._presets)  # its place, at a table that has one
        self.preset = combo(
            _("Rules"), [(name, name) for name in (_("Standard game"), *map(_, presets))]
        )
        self.preset.setPlaceholderText(_("Your own options"))
        self.preset.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.preset.activated.connect(self._take_preset)
        self.fields = {option.key: _field(option) for option in kind.options}
        for option in kind.options:
            field = self.fields[option.key]
            field.setToolTip(_tip(option))
            field.setAccessibleName(_(option.label))
            field.setAccessibleDescription(_(option.about))
            changed = (
                field.valueChanged if isinstance(field, QSpinBox) else field.currentIndexChanged
            )
            changed.connect(self._name_preset)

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
        """Those that differ from the default."""
        values = {option.key: self._value(option) for option in self._options}
        defaults = {option.key: option.default for option in self._options}
        return {key: v for key, v in values.items() if v is not None and v != defaults[key]}

    def name(self) -> str:
        """That of the preset which they make, unless they are the standard game or nobody's."""
        return self.preset.currentText() if self.values() else ""

    def set_values(self, values: Mapping[str, Value]) -> None:
        for option in self._options:
            field, value = self.fields[option.key], values.get(option.key, option.default)
            if isinstance(field, QSpinBox):
                field.setValue(field.minimum() if value is None else int(value))
            else:
                select(field, value)

    def follow_table(self, table: Record) -> None:
        """Show what options without a fixed default come to there, and which are fairest."""
        usual = self._kind.options_in_force(table)
        for option in self._options:
            field = self.fields[option.key]
            if isinstance(field, _UsualBox):
                field.usual = int(usual[option.key])
                field.setSpecialValueText(_("As usual: {value}").format(value=usual[option.key]))
        was_fairest = self.preset.currentIndex() == self._fairest
        del self._presets[self._fairest :]
        self.preset.removeItem(self._fairest)
        values = fairest(table.game, table.players, table.team_size)
        if values is not None:
            self._presets.append(values)
            self.preset.addItem(_fairest_name(table, values))
        if was_fairest:
            self._take_preset(0 if values is None else self._fairest)
        else:
            self._name_preset()

    def _value(self, option: Option) -> Value | None:
        field = self.fields[option.key]
        value: Value = field.value() if isinstance(field, QSpinBox) else field.currentData()
        return value if option.accepts(value) else None

    def _take_preset(self, index: int) -> None:
        self.set_values(self._presets[index])
        self.preset.setCurrentIndex(index)  # since two presets may be equal

    def _name_preset(self) -> None:
        values = self.values()
        self.preset.setCurrentIndex(self._presets.index(values) if values in self._presets else -1)
        self.changed.emit()


def option_label(option: Option) -> QLabel:
    made = label(_(option.label))
    made.setToolTip(_tip(option))
    return made


def _tip(option: Option) -> str:
    return f"<p>{escape(_(option.about))}</p>"


def _fairest_name(table: Record, values: Mapping[str, Value]) -> str:
    name = _("Fairest for {players}").format(players=table.players)
    return name if values else _("{preset} (as standard)").format(preset=name)


def _field(option: Option) -> QComboBox | QSpinBox:
    if not isinstance(option.choices, range):
        return combo(
            "", [(_(name), value) for value, name in option.choices.items()], option.default
        )
    least, most = option.choices[0], option.choices[-1]
    box = _UsualBox(least - 1, most) if option.default is None else NumberBox(least, most)
    box.setValue(int(option.default or box.minimum()))
    return box
