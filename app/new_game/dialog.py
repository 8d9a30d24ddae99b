"""The new-game dialog. It opens as it was last used."""

from contextlib import suppress
from functools import partial, reduce
from itertools import chain, repeat
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ai.rivals.cast import CAST
from ai.rivals.kinds import check_seats
from app.games.registry import LISTINGS
from app.new_game.introduction import introduction
from app.new_game.rules_panel import RulesPanel
from app.new_game.seats import SeatsGrid, keep_distinct
from app.play.new_games import default_table, fresh_seed
from app.play.seating import DEFAULT_RIVAL, team_title, with_own_name
from app.services import Services
from app.table.game_ui import GameUi
from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import NumberBox
from app.toolkit.questions import tell
from app.toolkit.reading import set_tip
from app.toolkit.widgets import column, combo, label, row, select
from engine.core.options import SeatOption
from engine.core.referee import GameType
from engine.errors import GameError
from engine.files.record import FORMAT, Record, Seat, json_of
from engine.game import Game, read_record
from engine.i18n import _, pgettext
from engine.registry import GAME_TYPES

RULES = ("edition", "name", "options", "components")
WIDTH = 780


class NewGameDialog(Dialog):
    """
    Signals:
        started(game: Game)
    """

    started = Signal(object)

    def __init__(self, ui: GameUi, services: Services, parent: QWidget) -> None:
        self._kind = kind = GAME_TYPES[ui.id]
        super().__init__(_("New game of {game}").format(game=_(kind.title)), parent)
        self._services, self._settings = services, services.settings
        self._entries = services.entries()
        table, choices = self._last_used()
        seats = range(max(kind.team_sizes))
        self.count = combo(_("Players"), [(str(n), n) for n in kind.team_sizes], table.players)
        self.teams = combo(_("Teams"), [])
        self.teams.setSizeAdjustPolicy(self.teams.SizeAdjustPolicy.AdjustToContents)
        spare = [Seat(player=DEFAULT_RIVAL)] * (len(seats) - table.players)
        self.grid = SeatsGrid(
            ui.id, [*(table.seats or ()), *spare], self._entries, services.own_name()
        )
        self._rival = row()
        self.grid.attended.connect(self._introduce)
        self.seat_options = {option.key: self._column_for(option) for option in kind.seat_options}
        self.head_starts = [NumberBox(0, kind.head_start_limit, "+") for _seat in seats]
        if kind.head_start_limit:
            self.grid.add_column(_(ui.head_start), self.head_starts)
        self._team_labels = [label(look="small") for _seat in seats]
        self.grid.add_column("", self._team_labels)
        self.rules = RulesPanel(ui, services, self)
        self.seed = QLineEdit()
        self.seed.setPlaceholderText(pgettext("seed", "Random"))
        # Translators: the number from which all the luck of a game follows
        self.seed.setAccessibleName(_("Seed"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,19}"), self))
        set_tip(self.seed, _("The same seed gives the same board and the same dice."))
        self._lay_out()
        self.count.currentIndexChanged.connect(self._count_changed)
        self.teams.currentIndexChanged.connect(self._teams_changed)
        self._count_changed()
        self._show_table(table)
        self.rules.restore(choices)
        for seat in reversed(self.grid.seats()):
            self._introduce(seat.player)
        self.rules.editions.opened.connect(self._show_table)
        self.rules.described.connect(self._make_room)
        self._make_room()
        self.fit()

    def _make_room(self) -> None:
        """Maps go beside the rest if they can, since a laptop's screen has no height to spare."""
        if self.is_too_wide():
            self._whole.setDirection(self._whole.Direction.TopToBottom)
        self.grow()

    def _introduce(self, player: str) -> None:
        """The character who was chosen last."""
        if player in CAST:
            while (item := self._rival.takeAt(0)) and (shown := item.widget()):
                shown.hide()
                shown.deleteLater()
            self._rival.addWidget(introduction(CAST[player], self._kind.id, self._entries, 64))

    def _column_for(self, option: SeatOption) -> list[QComboBox]:
        choices = [(_(name), number) for number, name in enumerate(option.choices, 1)]
        boxes = [combo("", choices, seat + 1) for seat in range(max(self._kind.team_sizes))]
        self.grid.add_column(_(option.label), boxes)
        keep_distinct(boxes)
        return boxes

    def _lay_out(self) -> None:
        self.start = self.add_button(pgettext("button", "Start"), self._start, Role.AcceptRole)
        self.add_button(_("Cancel"), self.reject, Role.RejectRole)
        body = column(
            row(label(_("Players"), "strong"), self.count, self.teams, None),
            self.grid,
            self._rival,
            self.rules.laid_out(label(_("Seed")), self.seed),
            None,
            spacing=12,
        )
        whole = self._whole = row(body, *filter(None, [self.rules.maps]), spacing=16)
        whole.setStretch(0, 1)
        self.set_body(whole, WIDTH, foot=_(LISTINGS[self._kind.id].credit))
        rules = self.rules.fields(self.seed)
        self.set_tab_order([self.count, self.teams, *self.grid.fields(), *rules])
        self.start.setFocus()

    def _last_used(self) -> tuple[Record, dict[str, Any]]:
        """The table, and the choices of its rules."""
        with suppress(GameError, KeyError):
            used = self._settings.now.tables[self._kind.id]
            table = read_record(used)
            # Whether a head start is too much depends on the rules, which are not restored yet.
            seats = Game(replace(table, head_start=None)).seats
            check_seats(seats)
            if table.game == self._kind.id:
                return replace(table, seats=seats), used | {"options": table.options}
        return default_table(self._kind.id), {"options": {}}

    def _show_table(self, table: Record) -> None:
        select(self.count, table.players)
        select(self.teams, table.team_size)
        self._show_seat_options(table)
        extras = chain(table.head_start or (), repeat(0))
        for box, extra in zip(self.head_starts, extras, strict=False):
            box.setValue(min(max(extra, 0), box.maximum()))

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
        for seat, name in enumerate(self._team_labels):
            name.setText("" if size == 1 else team_title(seat % (players // size)))
        self.rules.follow_table(players, size)

    def _table(self) -> Record:
        players = self.count.currentData()
        head_start = tuple(box.value() for box in self.head_starts[:players])
        return Record(
            format=FORMAT,
            game=self._kind.id,
            players=players,
            team_size=self.teams.currentData(),
            seats=self.grid.seats(),
            seat_options={
                key: tuple(box.currentData() for box in boxes[:players])
                for key, boxes in self.seat_options.items()
            },
            head_start=head_start if any(head_start) else None,
        )

    def _start(self) -> None:
        table = self._table()
        try:
            rules = self.rules.record()
            table_rules = {name: getattr(rules, name) for name in RULES}
            seats = with_own_name(self.grid.seats(), partial(self._services.own_name, to_play=True))
            seed = int(self.seed.text() or fresh_seed())
            game = Game(replace(table, **table_rules, seats=seats, seed=seed))
        except GameError as error:
            tell(self, _("This game cannot start."), str(error))
            return
        used = {table.game: json_of(table) | self.rules.choices()}
        self._settings.amend(lambda settings: {"tables": settings.tables | used})
        if edition := self.rules.editions.edition:
            self._settings.choose_edition(table.game, edition)
        self.accept()
        self.started.emit(game)


def team_choices(kind: GameType, players: int) -> list[tuple[str, int]]:
    return [(_teams_name(players, size), size) for size in kind.team_sizes[players]]


def _teams_name(players: int, size: int) -> str:
    if size == 1:
        return _("No teams")
    # Translators: the sizes of teams that play against each other, such as "2 v 2"
    versus = _("{one} v {other}")
    sizes = [str(size)] * (players // size)
    against = reduce(lambda one, other: versus.format(one=one, other=other), sizes)
    return _("Teams: {sizes}").format(sizes=against)
