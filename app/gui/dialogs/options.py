"""The fields for a game's options, and its presets."""

from collections.abc import Mapping, Sequence
from html import escape

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QComboBox, QSpinBox

from app.gui.widgets import combo, grid, label, select
from engine.i18n import _
from engine.options import Option, Value

COLUMNS = 2


class OptionFields(QObject):
    def __init__(
        self, options: Sequence[Option], presets: Mapping[str, Mapping[str, Value]], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._options = options
        self._presets: dict[str, Mapping[str, Value]] = {_("Standard game"): {}}
        self._presets |= {_(name): values for name, values in presets.items()}
        self.preset = combo(_("Rules"), [(name, name) for name in self._presets])
        self.preset.setPlaceholderText(_("Your own options"))
        self.preset.activated.connect(self._take_preset)
        self.fields = {option.key: _field(option) for option in options}
        self.grid = grid(10, 5)
        for place in range(COLUMNS):
            self.grid.setColumnStretch(2 * place + 1, 1)
        for index, option in enumerate(options):
            name, field = label(_(option.label)), self.fields[option.key]
            name.setIndent(14 * (index % COLUMNS))
            line, place = divmod(index, COLUMNS)
            for offset, widget in enumerate((name, field)):
                widget.setToolTip(f"<p>{escape(_(option.about))}</p>")
                self.grid.addWidget(widget, line, 2 * place + offset)
            field.setAccessibleName(_(option.label))
            field.setAccessibleDescription(_(option.about))
            changed = (
                field.valueChanged if isinstance(field, QSpinBox) else field.currentIndexChanged
            )
            changed.connect(self._name_preset)

    def values(self) -> dict[str, Value]:
        """Those that differ from the default."""
        values = {option.key: self._value(option) for option in self._options}
        defaults = {option.key: option.default for option in self._options}
        return {key: v for key, v in values.items() if v is not None and v != defaults[key]}

    def set_values(self, values: Mapping[str, Value]) -> None:
        for option in self._options:
            field, value = self.fields[option.key], values.get(option.key, option.default)
            if isinstance(field, QSpinBox):
                field.setValue(field.minimum() if value is None else int(value))
            else:
                select(field, value)

    def name_usual(self, usual: Mapping[str, Value]) -> None:
        """Show what the options without a fixed default come to at this table."""
        for option in self._options:
            field = self.fields[option.key]
            if option.default is None and isinstance(field, QSpinBox):
                field.setSpecialValueText(_("As usual: {value}").format(value=usual[option.key]))

    def _value(self, option: Option) -> Value | None:
        field = self.fields[option.key]
        value: Value = field.value() if isinstance(field, QSpinBox) else field.currentData()
        return value if option.accepts(value) else None

    def _take_preset(self) -> None:
        self.set_values(self._presets[self.preset.currentData()])

    def _name_preset(self) -> None:
        presets, values = list(self._presets.values()), self.values()
        self.preset.setCurrentIndex(presets.index(values) if values in presets else -1)


def _field(option: Option) -> QComboBox | QSpinBox:
    if not isinstance(option.choices, range):
        return combo(
            "", [(_(name), value) for value, name in option.choices.items()], option.default
        )
    box = QSpinBox(minimum=option.choices[0], maximum=option.choices[-1])
    if option.default is None:
        box.setMinimum(box.minimum() - 1)
    box.setValue(int(option.default or box.minimum()))
    return box
