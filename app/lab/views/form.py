"""The page that sets up a run."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QLayout, QWidget

from ai.lab.findings import rival_title
from ai.lab.plan import MOST_GAMES, Plan, usual_skill_games
from ai.matches.match import SEED_LIMIT
from ai.rivals.evaluators import styles_of
from ai.rivals.kinds import BALANCED, RIVALS
from app.games.registry import GAME_UIS, LISTINGS
from app.lab import words
from app.lab.views.sets_grid import SetsGrid
from app.new_game.dialog import team_choices
from app.toolkit.fields import NumberBox
from app.toolkit.widgets import button, column, combo, framed, grid, label, row, scrolling, select
from engine.core.metrics import GAME_METRICS
from engine.core.options import Value
from engine.errors import GameError
from engine.files.record import FORMAT, Record, present_player
from engine.i18n import _
from engine.kernel.seats import MAX_SEATS
from engine.registry import GAME_TYPES

QUICK_RIVAL = "greedy"
USUAL_GAMES = 600  # whole deals at every size of table


def first_plan(game_id: str) -> Plan:
    return Plan(game=game_id, rivals=(QUICK_RIVAL,) * 3, games=USUAL_GAMES, skill_games=1)


class Form(QWidget):
    """
    Signals:
        started(Plan)
    """

    started = Signal(object)

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        games = [(_(LISTINGS[each].title), each) for each in GAME_METRICS if each in GAME_UIS]
        self.game = combo(_("Game"), games)
        self.seats, self.teams = combo(_("Seats"), []), combo(_("Teams"), [])
        self.teams.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rivals = [
            combo(_("Rival {number}").format(number=seat + 1), []) for seat in range(MAX_SEATS)
        ]
        self.mixed = QCheckBox(_("Mix different rivals"))
        self.games = _spin_box(_("Games for each set"), 1, MOST_GAMES, 100)
        self.seed = _spin_box(_("Seed"), 0, SEED_LIMIT - 1, 1)
        self.seed.setToolTip(_("The same seed repeats a run. Confirm a finding with another."))
        self.skill = QCheckBox(_("Measure skill with extra games"))
        self.skill.setToolTip(_("A steady rival meets beginners. These games take longer."))
        self.fault, self._total = label(look="danger", wrap=True), label(look="muted")
        self.sets = SetsGrid(Record(format=FORMAT, game=plan.game, players=len(plan.rivals)), [{}])
        self._sets_place = column(self.sets)
        self._lay_out()
        self.game.currentIndexChanged.connect(self._game_changed)
        self.seats.currentIndexChanged.connect(self._seats_changed)
        self.teams.currentIndexChanged.connect(self._table_changed)
        for changed in (self.mixed.toggled, self.skill.toggled, self.games.valueChanged):
            changed.connect(self._refresh)
        self.fill(plan)
        self.setFocusProxy(self.game)

    def fill(self, plan: Plan) -> None:
        select(self.game, plan.game)
        self._game_changed()
        select(self.seats, len(plan.rivals))
        select(self.teams, plan.team_size)
        for box, name in zip(self.rivals, plan.rivals, strict=False):
            select(box, present_player(name))
        self.mixed.setChecked(len(set(plan.rivals)) > 1)
        self.games.setValue(plan.games)
        self.seed.setValue(plan.seed % SEED_LIMIT)
        self.skill.setChecked(plan.skill_games > 0)
        self._build_sets(plan.sets)

    def plan(self) -> Plan:
        boxes = self.rivals if self.mixed.isChecked() else self.rivals[:1] * MAX_SEATS
        names = tuple(fields.name() for fields in self.sets.sets)
        plan = Plan(
            game=self.game.currentData(),
            rivals=tuple(box.currentData() for box in boxes[: self.seats.currentData()]),
            games=self.games.value(),
            sets=tuple(self.sets.values()),
            names=names if any(names) else (),
            team_size=self.teams.currentData(),
            seed=self.seed.value(),
        )
        extra = usual_skill_games(plan.games, plan.sides) if self.skill.isChecked() else 0
        return replace(plan, skill_games=extra)

    def _lay_out(self) -> None:
        rivals = grid(8, 4)
        for seat, box in enumerate(self.rivals):
            rivals.addWidget(box, *divmod(seat, 3))
        speed = label(_("Greedy is quick. High levels take far longer."), "small", wrap=True)
        lines: dict[str, QLayout] = {
            _("Game"): row(self.game, label(_("Seats")), self.seats, self.teams, None),
            _("Rivals"): row(rivals, self.mixed, None, speed),
            _("Games for each set"): row(self.games, label(_("Seed")), self.seed, self.skill, None),
        }
        self.mixed.toggled.connect(speed.setHidden)
        table = grid(14, 6)
        table.setContentsMargins(14, 10, 14, 10)
        for line, (name, fields) in enumerate(lines.items()):
            table.addWidget(label(name), line, 0)
            table.addLayout(fields, line, 1)
        sets = framed(column(self._sets_place, margin=12), "card")
        about = _(
            "Computer rivals play many games with each set of options, and charts compare them."
        )
        foot = row(self.fault, self._total, button(_("Start"), self._start, "primary"))
        foot.setStretch(0, 1)
        head = row(label(_("New run"), "heading"), label(about, "muted", wrap=True), spacing=14)
        head.setStretch(1, 1)
        self.setLayout(
            column(head, scrolling(framed(column(framed(table, "card"), sets, None))), foot)
        )

    def _table(self) -> Record:
        players, size = self.seats.currentData(), self.teams.currentData()
        return Record(format=FORMAT, game=self.game.currentData(), players=players, team_size=size)

    def _game_changed(self) -> None:
        kind = GAME_TYPES[self.game.currentData()]
        styles = {BALANCED, *styles_of(kind.id)}
        names = sorted(RIVALS, key=lambda name: name != QUICK_RIVAL)
        for box in self.rivals:
            _refill(box, [(rival_title(it), it) for it in names if RIVALS[it].style in styles])
        _refill(self.seats, [(str(count), count) for count in kind.team_sizes])
        _refill(self.teams, team_choices(kind, self.seats.currentData()))
        self._build_sets([{}])

    def _seats_changed(self) -> None:
        kind = GAME_TYPES[self.game.currentData()]
        _refill(self.teams, team_choices(kind, self.seats.currentData()))
        self._table_changed()

    def _table_changed(self) -> None:
        for fields in self.sets.sets:
            fields.follow_table(self._table())
        self._refresh()

    def _build_sets(self, sets: Sequence[Mapping[str, Value]]) -> None:
        old, self.sets = self.sets, SetsGrid(self._table(), sets)
        self._sets_place.replaceWidget(old, self.sets)
        old.hide()
        old.deleteLater()
        self.sets.sets_wanted.connect(self._build_sets)
        for fields in self.sets.sets:
            fields.changed.connect(self.fault.clear)
        self._refresh()

    def _refresh(self) -> None:
        shown = self.seats.currentData() if self.mixed.isChecked() else 1
        for seat, box in enumerate(self.rivals):
            box.setVisible(seat < shown)
        self.teams.setVisible(self.teams.count() > 1)
        self.fault.clear()
        self._total.setText(_("{games} in all").format(games=words.games(self.plan().total)))

    def _start(self) -> None:
        plan = self.plan()
        try:
            plan.check()
        except GameError as error:
            self.fault.setText(_("This run cannot start: {cause}.").format(cause=error))
        else:
            self.started.emit(plan)


def _spin_box(name: str, least: int, most: int, step: int) -> NumberBox:
    box = NumberBox(least, most)
    box.setSingleStep(step)
    box.setAccessibleName(name)
    return box


def _refill(box: QComboBox, items: Sequence[tuple[str, object]]) -> None:
    """Silently, and with the choice that it had if that is still there."""
    wanted = box.currentData()
    box.blockSignals(True)
    box.clear()
    for text, value in items:
        box.addItem(text, value)
    select(box, wanted)
    box.blockSignals(False)
