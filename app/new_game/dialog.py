"""The new-game dialog. It opens as it was last used."""

from contextlib import suppress

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ai.rivals.kinds import check_seats
from app.new_game.options import OptionFields
from app.new_game.seats import SeatsGrid, keep_distinct
from app.play.new_games import default_table, fresh_seed
from app.play.seating import DEFAULT_RIVAL, team_title
from app.storage.settings_store import SettingsStore
from app.table.game_ui import GameUi
from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import NumberBox
from app.toolkit.questions import tell
from app.toolkit.widgets import column, combo, label, row, select
from engine.core.options import SeatOption
from engine.core.referee import GameType
from engine.errors import GameError
from engine.files.record import FORMAT, Record, Seat, json_of
from engine.game import Game, read_record
from engine.i18n import _
from engine.registry import GAME_TYPES


class NewGameDialog(Dialog):
    """
    Signals:
        started(game: Game)
    """

    started = Signal(object)

    def __init__(self, ui: GameUi, settings: SettingsStore, parent: QWidget) -> None:
        self._kind = kind = GAME_TYPES[ui.id]
        super().__init__(_("New game of {game}").format(game=_(kind.title)), parent)
        self._settings = settings
        table = self._last_table()
        seats = range(max(kind.team_sizes))
        self.count = combo(_("Players"), [(str(n), n) for n in kind.team_sizes], table.players)
        self.teams = combo(_("Teams"), [])
        self.teams.setSizeAdjustPolicy(self.teams.SizeAdjustPolicy.AdjustToContents)
        spare = [Seat(player=DEFAULT_RIVAL)] * (len(seats) - table.players)
        self.grid = SeatsGrid(ui.id, [*(table.seats or ()), *spare])
        self.seat_options = {option.key: self._column_for(option) for option in kind.seat_options}
        self.head_starts = [NumberBox(0, kind.head_start_limit, "+") for _seat in seats]
        if kind.head_start_limit:
            self.grid.add_column(_(ui.head_start), self.head_starts)
        self._team_labels = [label(look="small") for _seat in seats]
        self.grid.add_column("", self._team_labels)
        self.options = OptionFields(kind, ui.presets, self)
        self.seed = QLineEdit()
        self.seed.setPlaceholderText(_("Random"))
        self.seed.setAccessibleName(_("Seed"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), self))
        self.seed.setToolTip(_("The same seed gives the same board and the same dice."))
        self._lay_out()
        self._fill(table)

    def _column_for(self, option: SeatOption) -> list[QComboBox]:
        choices = [(_(name), number) for number, name in enumerate(option.choices, 1)]
        boxes = [combo("", choices, seat + 1) for seat in range(max(self._kind.team_sizes))]
        self.grid.add_column(_(option.label), boxes)
        keep_distinct(boxes)
        return boxes

    def _lay_out(self) -> None:
        self.start = self.add_button(_("Start"), self._start, Role.AcceptRole)
        self.add_button(_("Cancel"), self.reject, Role.RejectRole)
        body = column(
            row(label(_("Players"), "strong"), self.count, self.teams, None),
            self.grid,
            row(
                label(_("Rules"), "strong"), self.options.preset, None, label(_("Seed")), self.seed
            ),
            self.options.laid_out(),
            None,
            spacing=12,
        )
        self.set_body(body, 780)
        rules = [self.options.preset, self.seed, *self.options.fields.values()]
        self.set_tab_order([self.count, self.teams, *self.grid.fields(), *rules])
        self.start.setFocus()

    def _last_table(self) -> Record:
        with suppress(GameError, KeyError):
            table = Game(read_record(self._settings.now.tables[self._kind.id])).record()
            check_seats(table.seats or ())
            if table.game == self._kind.id:
                return table
        return default_table(self._kind.id)

    def _fill(self, table: Record) -> None:
        self.count.currentIndexChanged.connect(self._count_changed)
        self.teams.currentIndexChanged.connect(self._teams_changed)
        self._count_changed()
        select(self.teams, table.team_size)
        self._show_seat_options(table)
        for box, extra in zip(self.head_starts, table.head_start or (), strict=False):
            box.setValue(extra)
        self.options.set_values(table.options)

    def _count_changed(self) -> None:
        players = self.count.currentData()
        self.grid.show_rows(players)
        self.teams.clear()
        for text, size in team_choices(self._kind, players):
            self.teams.addItem(text, size)
        self.teams.setEnabled(self.teams.count() > 1)
        self.teams.setHidden(all(sizes == (1,) for sizes in self._kind.team_sizes.values()))
        self._show_seat_options(Record(format=FORMAT, game=self._kind.id, players=players))

    def _show_seat_options(self, table: Record) -> None:
        for option in self._kind.seat_options:
            for box, chosen in zip(
                self.seat_options[option.key], option.chosen_in(table), strict=False
            ):
                select(box, chosen)

    def _teams_changed(self) -> None:
        players, size = self.count.currentData(), self.teams.currentData() or 1
        table = Record(format=FORMAT, game=self._kind.id, players=players, team_size=size)
        self.options.follow_table(table)
        for seat, name in enumerate(self._team_labels):
            name.setText("" if size == 1 else team_title(seat % (players // size)))

    def _table(self) -> Record:
        players = self.count.currentData()
        head_start = tuple(box.value() for box in self.head_starts[:players])
        return Record(
            format=FORMAT,
            game=self._kind.id,
            players=players,
            team_size=self.teams.currentData(),
            options=self.options.values(),
            seats=self.grid.seats()[:players],
            seat_options={
                key: tuple(box.currentData() for box in boxes[:players])
                for key, boxes in self.seat_options.items()
            },
            head_start=head_start if any(head_start) else None,
        )

    def _start(self) -> None:
        table = self._table()
        try:
            game = Game(replace(table, seed=int(self.seed.text() or fresh_seed())))
        except GameError as error:
            tell(self, _("This game cannot start."), str(error))
            return
        used = {table.game: json_of(table)}
        self._settings.amend(lambda settings: {"tables": settings.tables | used})
        self.accept()
        self.started.emit(game)


def team_choices(kind: GameType, players: int) -> list[tuple[str, object]]:
    def name(size: int) -> str:
        teams = _("Teams: {sizes}").format(sizes=_(" v ").join([str(size)] * (players // size)))
        return _("No teams") if size == 1 else teams

    return [(name(size), size) for size in kind.team_sizes[players]]
