"""The panel of the turn on a table: where the game stands, and the moves that are buttons."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QIcon, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolButton, QWidget

from app.table.layout import MoveBinding, Status
from app.toolkit.eliding import ElidedLabel
from app.toolkit.pictures import icon
from app.toolkit.theme import scaled, theme
from app.toolkit.widgets import (
    action,
    action_button,
    column,
    explain,
    framed,
    label,
    literal,
    row,
    styled,
)
from engine.i18n import _

MOST_BUTTONS = 9  # one for each digit
MOST_STEPS = 4
MOST_NOTES = 4


class TurnPanel(QWidget):
    """
    Signals:
        chosen(move: str)
    """

    chosen = Signal(str)

    def __init__(self, resting_text: str) -> None:
        """`resting_text` is on the big button while no move is."""
        super().__init__()
        self._resting_text = resting_text
        self._heading = ElidedLabel("strong")
        self._steps = [label(look="step", centred=True) for _step in range(MOST_STEPS)]
        self._notes = [label(wrap=True) for _note in range(MOST_NOTES)]
        self.moves: dict[QAction, str] = {}
        self.main = self._action("E", "Ctrl+Return")
        self.others = [self._action(str(key + 1)) for key in range(MOST_BUTTONS)]
        self.buttons = {each: _button(each) for each in self.others}
        for each in (*self._steps, *self.buttons.values()):
            each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._step_row = row(*self._steps, spacing=4)
        self._column = column(self._heading, self._step_row, spacing=4)
        self.setLayout(self._column)
        self.extras = framed(column(*self.buttons.values(), *self._notes, spacing=4))

    def add(self, widget: QWidget) -> None:
        """Put a game's own controls below the steps."""
        self._column.addSpacing(2)
        self._column.addWidget(widget)

    def _action(self, *keys: str) -> QAction:
        made = action(self, "", lambda: None, *keys)
        made.triggered.connect(partial(self._trigger, made))
        return made

    def _trigger(self, pressed: QAction) -> None:
        if pressed in self.moves:
            self.chosen.emit(self.moves[pressed])

    def present(self, status: Status) -> None:
        self._heading.setText(status.heading)
        for index, step in enumerate(self._steps):
            _say(step, status.steps[index] if index < len(status.steps) else "")
            styled(step, "lit step" if index == status.step else "step")
            self._step_row.setStretch(index, len(step.text()) + 3)  # a long word gets more room
        for index, note in enumerate(self._notes):
            _say(note, status.notes[index].text if index < len(status.notes) else "")
        for line, note in zip(status.notes, self._notes, strict=False):
            palette = note.palette()
            palette.setColor(
                QPalette.ColorRole.WindowText, QColor(getattr(theme(), line.tone.value))
            )
            note.setPalette(palette)

    def offer(self, bindings: Mapping[str, MoveBinding]) -> None:
        self.moves = {}
        spare = iter(self.others)
        for move, binding in bindings.items():
            if binding.button:
                each = self.main if binding.button.main else next(spare)
                self.moves[each] = move
                each.setText(literal(binding.button.text))
                each.setIcon(icon(binding.button.picture) if binding.button.picture else QIcon())
                explain(each, " ".join(line.text for line in binding.details))
        if self.main not in self.moves:
            self.main.setText(_(self._resting_text))
            explain(self.main, "")
        self.main.setEnabled(self.main in self.moves)
        for each, button in self.buttons.items():
            each.setVisible(each in self.moves)
            button.setVisible(each in self.moves)


def _button(shown: QAction) -> QToolButton:
    made = action_button(shown)
    made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    made.setIconSize(QSize(scaled(22), scaled(22)))
    made.setMinimumHeight(scaled(32))
    return made


def _say(widget: QLabel, text: str) -> None:
    widget.setText(text)
    widget.setVisible(bool(text))
