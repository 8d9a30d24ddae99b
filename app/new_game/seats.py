"""Choosing who sits where, for a new game or in the middle of one."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from ai.rivals.evaluators import styles_of
from ai.rivals.kinds import BALANCED, RIVALS, STYLES, rival_name
from app.play.seating import default_name, players_of
from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import name_field
from app.toolkit.pictures import icon, seat_tag
from app.toolkit.theme import SEAT_COLOUR_NAMES, scaled
from app.toolkit.widgets import column, combo, label, select
from engine.files.record import HUMAN, Seat
from engine.i18n import _


class SeatsGrid(QGridLayout):
    """A row for each seat, to which more columns can be added."""

    def __init__(self, game_id: str, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.setSpacing(6)
        self._rows: list[list[QWidget]] = [[] for _seat in seats]
        self._width = 0
        self.colours = [_colour_box(player.seat, player.colour) for player in players_of(seats)]
        self.players = [_player_box(seat.player) for seat in seats]
        styles = styles_of(game_id)
        self.styles = [_style_box(seat.player, styles) for seat in seats]
        self.names = [name_field(seat.name) for seat in seats]
        self.add_column(_("Colour"), self.colours)
        self.add_column(_("Human or computer"), self.players)
        if styles:
            self.add_column(_("Style"), self.styles)
        self.add_column(_("Name"), self.names)
        self.setColumnStretch(self._width - 1, 1)
        keep_distinct(self.colours)
        for index, box in enumerate(self.players):
            self.names[index].setMinimumWidth(scaled(120))
            box.currentIndexChanged.connect(self._follow_players)
        self._follow_players()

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
            Seat(name.text().strip(), self._player(index), self.colours[index].currentData() + 1)
            for index, name in enumerate(self.names)
        )

    def _player(self, index: int) -> str:
        player: str = self.players[index].currentData()
        level = _level_of(player)
        style = self.styles[index].currentData() or BALANCED
        return player if level is None else rival_name(level, style)

    def _follow_players(self) -> None:
        for index, (name, player) in enumerate(zip(self.names, self.players, strict=True)):
            name.setPlaceholderText(default_name(index, player.currentData()))
            style, has_style = self.styles[index], _level_of(player.currentData()) is not None
            style.setEnabled(has_style)
            style.setCurrentIndex(max(0, style.currentIndex()) if has_style else -1)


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


def _level_of(player: str) -> int | None:
    return None if player == HUMAN else RIVALS[player].level


def _player_box(player: str) -> QComboBox:
    """The levels come before the yardsticks."""
    box = combo("", [(_("Human"), HUMAN)])
    for name, kind in sorted(RIVALS.items(), key=lambda item: item[1].level is None):
        if kind.style == BALANCED:
            title = "{rival}" if kind.level else _("Test rival: {rival}")
            _add_choice(box, title.format(rival=_(kind.title)), name, kind.about)
    level = _level_of(player)
    select(box, player if level is None else rival_name(level))
    return box


def _style_box(player: str, styles: Mapping[str, str]) -> QComboBox:
    box = combo("", [])
    for name, title in STYLES.items():
        if name in styles:
            _add_choice(box, _(title), name, styles[name])
    select(box, BALANCED if player == HUMAN else RIVALS[player].style)
    return box


def _add_choice(box: QComboBox, text: str, value: str, about: str) -> None:
    box.addItem(text, value)
    box.setItemData(box.count() - 1, _(about), Qt.ItemDataRole.ToolTipRole)


class ReseatDialog(Dialog):
    """
    Signals:
        reseated(seats: tuple[Seat, ...])
    """

    reseated = Signal(object)

    def __init__(self, game_id: str, seats: Sequence[Seat], parent: QWidget) -> None:
        super().__init__(_("Change players"), parent)
        self.grid = SeatsGrid(game_id, seats)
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
