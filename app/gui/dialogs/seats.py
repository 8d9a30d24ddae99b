"""Choosing who sits where, for a new game or in the middle of one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from ai.rivals import RIVALS
from app.gui.dialogs.base import Dialog, Role
from app.gui.pictures import icon, seat_tag
from app.gui.theme import SEAT_COLOUR_NAMES, scaled
from app.gui.widgets import column, combo, label, select
from app.play.seating import default_name, players_of
from engine.i18n import _
from engine.record import HUMAN, NAME_LIMIT, Seat


class SeatsGrid(QGridLayout):
    """A row for each seat, to which more columns can be added."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.setSpacing(6)
        self._rows: list[list[QWidget]] = [[] for _seat in seats]
        self._width = 0
        self.colours = [_colour_box(player.seat, player.colour) for player in players_of(seats)]
        self.players = [_player_box(seat.player) for seat in seats]
        self.names = [QLineEdit(seat.name, maxLength=NAME_LIMIT) for seat in seats]
        self.add_column(_("Colour"), self.colours)
        self.add_column(_("Played by"), self.players)
        self.add_column(_("Name"), self.names)
        self.setColumnStretch(2, 1)
        keep_distinct(self.colours)
        for index, box in enumerate(self.players):
            self.names[index].setMinimumWidth(scaled(120))
            box.currentIndexChanged.connect(self._suggest_names)
        self._suggest_names()

    def add_column(self, heading: str, fields: Sequence[QWidget]) -> None:
        self.addWidget(label(heading, "small"), 0, self._width)
        for index, field in enumerate(fields):
            if heading:
                name = _("Seat {seat}: {field}").format(seat=index + 1, field=heading)
                field.setAccessibleName(name)
            self.addWidget(field, index + 1, self._width)
            self._rows[index].append(field)
        self._width += 1

    def fields(self) -> list[QWidget]:
        """Row by row, which is the order for the Tab key."""
        return [field for fields in self._rows for field in fields]

    def show_rows(self, count: int) -> None:
        for index, fields in enumerate(self._rows):
            for field in fields:
                policy = field.sizePolicy()
                policy.setRetainSizeWhenHidden(True)
                field.setSizePolicy(policy)
                field.setVisible(index < count)

    def seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(name.text().strip(), player.currentData(), colour.currentData() + 1)
            for name, player, colour in zip(self.names, self.players, self.colours, strict=True)
        )

    def _suggest_names(self) -> None:
        for index, (name, player) in enumerate(zip(self.names, self.players, strict=True)):
            name.setPlaceholderText(default_name(index, player.currentData()))


def keep_distinct(boxes: Sequence[QComboBox]) -> None:
    """Picking what another box holds gives that box what has just become free."""

    def swap(changed: QComboBox, _index: int) -> None:
        free = set(range(changed.count())) - {box.currentIndex() for box in boxes}
        for box in boxes:
            if free and box is not changed and box.currentIndex() == changed.currentIndex():
                box.setCurrentIndex(min(free))

    for box in boxes:
        box.currentIndexChanged.connect(partial(swap, box))


def _colour_box(seat: int, colour: int) -> QComboBox:
    box = combo("", [(_(name), index) for index, name in enumerate(SEAT_COLOUR_NAMES)], colour)
    for index in range(box.count()):
        box.setItemIcon(index, icon(seat_tag(seat, index)))
    return box


def _player_box(player: str) -> QComboBox:
    """The levels come before the yardsticks."""
    box = combo("", [(_("Human"), HUMAN)])
    for name in sorted(RIVALS, key=lambda name: not name.startswith("level")):
        box.addItem(_("Computer: {rival}").format(rival=_(RIVALS[name].title)), name)
        box.setItemData(box.count() - 1, _(RIVALS[name].about), Qt.ItemDataRole.ToolTipRole)
    select(box, player)
    return box


class ReseatDialog(Dialog):
    """
    Signals:
        reseated(seats: tuple[Seat, ...])
    """

    reseated = Signal(object)

    def __init__(self, seats: Sequence[Seat], parent: QWidget) -> None:
        super().__init__(_("Change players"), parent)
        self.grid = SeatsGrid(seats)
        note = _(
            "Taking over a computer rival shows what it knows, and marks the game as assisted."
        )
        self.add_button(_("Change"), self._change, Role.AcceptRole)
        self.add_button(_("Cancel"), self.reject, Role.RejectRole)
        self.set_body(column(self.grid, label(note, "small", wrap=True), None), 520)
        self.set_tab_order(self.grid.fields())

    def _change(self) -> None:
        seats = self.grid.seats()
        self.accept()
        self.reseated.emit(seats)
