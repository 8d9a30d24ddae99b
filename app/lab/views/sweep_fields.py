"""The fields that sweep one number over a range."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QFrame

from ai.lab.component_paths import values_in, whole_components
from ai.lab.plan import SET_NAMES, Sweep
from ai.lab.rule_sets import RuleSet, settings_of
from ai.lab.sweep_values import values_around
from app.lab.set_words import key_name
from app.lab.views.captions import captioned
from app.toolkit.fields import NumberBox
from app.toolkit.widgets import column, framed, label, pair, row
from engine.errors import GameError
from engine.files.record import Record
from engine.i18n import _, pgettext
from engine.registry import GAME_TYPES

LIMIT = 999_999
DRAWING = (".at[0]", ".at[1]", ".bend", ".bearing")  # these only say where things are drawn


class SweepFields(QFrame):
    """
    Signals:
        changed()
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._record: Record | None = None  # of the first set
        self._numbers: dict[str, int] = {}
        self._values: tuple[int, ...] = ()
        self.wanted = QCheckBox(_("Sweep one number over a range, and draw curves"))
        self.key = QComboBox()
        self.key.setAccessibleName(_("Number to sweep"))
        self.key.setEditable(True)
        self.key.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.key.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        if completer := self.key.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self.low, self.high = NumberBox(-LIMIT, LIMIT), NumberBox(-LIMIT, LIMIT)
        self.step = NumberBox(1, LIMIT)
        self._note = label(look="small", wrap=True)
        line = row()
        for name, box in (
            (pgettext("range of numbers", "From"), self.low),
            (pgettext("range of numbers", "To"), self.high),
            (pgettext("range of numbers", "Step"), self.step),
        ):
            box.setAccessibleName(name)
            box.valueChanged.connect(self._take_range)
            line.addWidget(label(name))
            line.addWidget(box)
        self._fields = framed(column(pair(self.key, framed(line)), self._note, spacing=4))
        self._fields.hide()
        self.setLayout(column(self.wanted, self._fields, spacing=4))
        self.wanted.toggled.connect(self._toggled)
        self.key.currentIndexChanged.connect(self._offer_range)
        self.key.editTextChanged.connect(self.changed)

    def sweep(self) -> Sweep | None:
        """Raises GameError if the range is no use."""
        if not self.wanted.isChecked():
            return None
        if not 2 <= len(self._values) <= len(SET_NAMES):
            # Translators: {most} is 26.
            raise GameError(_("a sweep needs 2 to {most} values").format(most=len(SET_NAMES)))
        return Sweep(self._key(), self._values)

    def follow(self, table: Record, rules: RuleSet) -> None:
        """Offer the numbers that this set has."""
        self._record = record = rules.at(table)
        known = {*(each.key for each in GAME_TYPES[table.game].options)}
        known |= {path for path, _value in values_in(whole_components(record))}
        numbers = {
            key: value
            for key, value in settings_of(record).items()
            if key in known and type(value) is int and not key.endswith(DRAWING)
        }
        is_same, self._numbers = list(numbers) == list(self._numbers), numbers
        if not is_same:
            wanted = self.key.currentData()
            with QSignalBlocker(self.key):
                self.key.clear()
                for key in numbers:
                    self.key.addItem(key_name(table.game, key, captioned), key)
                self.key.setCurrentIndex(max(0, self.key.findData(wanted)))
            if wanted not in numbers:
                self._offer_range()

    def fill(self, key: str, values: tuple[int, ...] = ()) -> None:
        """No key turns the sweep off, and no values ask for some round the present one."""
        self.wanted.setChecked(bool(key))
        if key in self._numbers:
            self.key.setCurrentIndex(self.key.findData(key))
        elif key:
            self.key.setEditText(key)
        if values:
            self._show_range(values)
        else:
            self._offer_range()

    def take_over(self, other: "SweepFields") -> None:
        self.fill(other._key(), other._values)
        with QSignalBlocker(self.wanted):  # or it would offer other values
            self.wanted.setChecked(other.wanted.isChecked())
        self._fields.setVisible(self.wanted.isChecked())

    def _key(self) -> str:
        """One may also type a path, even of a number that the list lacks."""
        text = self.key.currentText().strip()
        index = self.key.currentIndex()
        if text != self.key.itemText(index):  # two numbers may have one name
            index = self.key.findText(text, Qt.MatchFlag.MatchFixedString)
        return str(self.key.itemData(index)) if index >= 0 else text.lower()

    def _toggled(self, is_wanted: bool) -> None:
        self._fields.setVisible(is_wanted)
        self._offer_range()
        self.changed.emit()

    def _offer_range(self) -> None:
        key = self._key()
        if self._record and self.wanted.isChecked() and key in self._numbers:
            self._show_range(values_around(self._record, key, self._numbers[key]))

    def _show_range(self, values: tuple[int, ...]) -> None:
        """Uneven values stay as they are until a field is changed."""
        ordered = sorted(values)
        step = ordered[1] - ordered[0] if values[1:] else 1
        for box, value in ((self.low, ordered[0]), (self.high, ordered[-1]), (self.step, step)):
            with QSignalBlocker(box):
                box.setValue(value)
        self._take(values)

    def _take_range(self) -> None:
        values = range(self.low.value(), self.high.value() + 1, self.step.value())
        self._take(tuple(values[: len(SET_NAMES) + 1]))

    def _take(self, values: tuple[int, ...]) -> None:
        self._values = values
        listed = _("Every set below is played with each of these values: {values}")
        is_sound = 2 <= len(values) <= len(SET_NAMES)
        self._note.setText(listed.format(values=", ".join(map(str, values))) if is_sound else "")
        self.changed.emit()
