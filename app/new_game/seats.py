"""Choosing who sits where, for a new game or in the middle of one."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from app.new_game.introduction import Entries
from app.new_game.player_box import player_box
from app.play.seating import is_unnamed, players_of, with_own_name
from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import name_field
from app.toolkit.pictures import icon, seat_tag
from app.toolkit.theme import SEAT_COLOUR_NAMES, scaled
from app.toolkit.widgets import column, combo, label
from engine.files.record import HUMAN, Seat
from engine.i18n import _, pgettext


class SeatsGrid(QGridLayout):
    """A row for each seat, to which more columns can be added.

    Signals:
        attended(player: str): somebody has been chosen for a seat.
    """

    attended = Signal(str)

    def __init__(
        self,
        game_id: str,
        seats: Sequence[Seat],
        entries: Entries = None,
        own_name: str = "",
    ) -> None:
        """`own_name` is what a lone human is called who gives no name."""
        super().__init__()
        self.setSpacing(6)
        self._rows: list[list[QWidget]] = [[] for _seat in seats]
        self._width, self._count, self._own_name = 0, len(seats), own_name
        self.colours = [_colour_box(player.seat, player.colour) for player in players_of(seats)]
        self.players = [player_box(game_id, seat.player, entries) for seat in seats]
        self.names = [name_field(seat.name) for seat in seats]
        self.add_column(_("Colour"), self.colours)
        self.add_column(_("Human or computer"), self.players)
        self.add_column(_("Name"), self.names)
        self.setColumnStretch(self._width - 1, 1)
        keep_distinct(self.colours)
        for name, box in zip(self.names, self.players, strict=True):
            name.setMinimumWidth(scaled(120))
            name.textChanged.connect(self._suggest_names)
            box.currentIndexChanged.connect(partial(self._follow, box))
        self._suggest_names()

    def add_column(self, heading: str, fields: Sequence[QWidget]) -> None:
        self.addWidget(label(heading, "small", wrap=True), 0, self._width)
        for index, field in enumerate(fields):
            if heading:
                # Translators: names a field for a screen reader, such as "Seat 2: Colour"
                name = _("Seat {seat}: {field}").format(seat=index + 1, field=heading)
                field.setAccessibleName(name)
            self.addWidget(field, index + 1, self._width)
            self._rows[index].append(field)
        self._width += 1

    def fields(self) -> list[QWidget]:
        """Row by row, which is the order for the Tab key."""
        return [field for fields in self._rows for field in fields]

    def show_rows(self, count: int) -> None:
        self._count = count
        self._suggest_names()
        for index, fields in enumerate(self._rows):
            for field in fields:
                policy = field.sizePolicy()
                policy.setRetainSizeWhenHidden(True)
                field.setSizePolicy(policy)
                field.setVisible(index < count)

    def seats(self) -> tuple[Seat, ...]:
        """Those on show."""
        fields = zip(self.names, self.players, self.colours, strict=True)
        return tuple(
            Seat(name.text().strip(), player.currentData(), colour.currentData() + 1)
            for name, player, colour in fields
        )[: self._count]

    def _follow(self, box: QComboBox, _index: int) -> None:
        self._suggest_names()
        self.attended.emit(box.currentData())

    def _suggest_names(self) -> None:
        players = players_of(with_own_name(self.seats(), lambda: self._own_name))
        for name, player in zip(self.names, players, strict=False):
            name.setPlaceholderText(player.name)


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


class ReseatDialog(Dialog):
    """
    Signals:
        reseated(seats: tuple[Seat, ...])
    """

    reseated = Signal(object)

    def __init__(self, game_id: str, seats: Sequence[Seat], parent: QWidget) -> None:
        super().__init__(_("Change players"), parent)
        # A name that the app has given is stored in English, so it is neither shown nor lost.
        self._unseen = [
            it.name if it.player == HUMAN and is_unnamed(it, n) else ""
            for n, it in enumerate(seats)
        ]
        shown = zip(seats, self._unseen, strict=True)
        self.grid = SeatsGrid(game_id, [replace(it, name="") if name else it for it, name in shown])
        note = _(
            "Taking over a computer rival shows what it knows, and marks the game as assisted."
        )
        self.add_button(pgettext("button", "Change"), self._change, Role.AcceptRole)
        self.add_button(_("Cancel"), self.reject, Role.RejectRole)
        self.set_body(column(self.grid, label(note, "small", wrap=True), None), 520)
        self.set_tab_order(self.grid.fields())

    def _change(self) -> None:
        seats = tuple(
            replace(seat, name=seat.name or name) if seat.player == HUMAN else seat
            for seat, name in zip(self.grid.seats(), self._unseen, strict=True)
        )
        self.accept()
        self.reseated.emit(seats)
