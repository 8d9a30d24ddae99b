"""The fields of a new run that are not its rules: the game, who plays it, and how often."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFrame

from ai.lab.forecast import QUICK_RIVAL
from ai.lab.plan import MOST_GAMES, SKILL_RIVALS, Plan, usual_skill_games
from ai.lab.targets import targets
from ai.lab.win_plots import rival_title
from ai.matches.match import SEED_LIMIT
from ai.rivals.evaluators import styles_of
from ai.rivals.kinds import RIVALS
from app.games.registry import GAME_UIS, LISTINGS
from app.new_game.dialog import team_choices
from app.toolkit.fields import NumberBox
from app.toolkit.widgets import column, combo, framed, grid, label, pair, row, select
from engine.core.metrics import GAME_METRICS
from engine.files.record import present_player
from engine.i18n import _
from engine.kernel.seats import MAX_SEATS
from engine.registry import GAME_TYPES


class TableFields(QFrame):
    """
    Signals:
        game_changed(), table_changed(): another game, or other seats or teams.
        changed(): anything else.
    """

    game_changed = Signal()
    table_changed = Signal()
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        games = [(_(LISTINGS[each].title), each) for each in GAME_METRICS if each in GAME_UIS]
        self.game = combo(_("Game"), games)
        self.seats, self.teams = combo(_("Seats"), []), combo(_("Teams"), [])
        self.rivals = [
            combo(_("Rival {number}").format(number=seat + 1), []) for seat in range(MAX_SEATS)
        ]
        self.mixed = QCheckBox(_("Mix different rivals"))
        self.games = _spin_box(_("Games for each set"), 1, MOST_GAMES, 100)
        self.seed = _spin_box(_("Seed"), 0, SEED_LIMIT - 1, 1)
        self.seed.setToolTip(_("The same seed repeats a run. Confirm a finding with another."))
        self.skill = combo(_("Extra games for skill"), _skill_choices())
        self.skill.setToolTip(_("One stronger rival meets weaker ones. These games take longer."))
        for box in (self.teams, self.skill, *self.rivals):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._lay_out()
        self.game.currentIndexChanged.connect(self._take_game)
        self.seats.currentIndexChanged.connect(self._take_seats)
        self.teams.currentIndexChanged.connect(self.table_changed)
        self.mixed.toggled.connect(self._show_fields)
        for box in (self.skill, *self.rivals):
            box.currentIndexChanged.connect(self.changed)
        self.games.valueChanged.connect(self.changed)
        self.setFocusProxy(self.game)

    def fill(self, plan: Plan) -> None:
        select(self.game, plan.game)
        self._take_game()
        select(self.seats, len(plan.rivals))
        select(self.teams, plan.team_size)
        for box, name in zip(self.rivals, plan.rivals, strict=False):
            select(box, present_player(name))
        self.mixed.setChecked(len(set(plan.rivals)) > 1)
        self.games.setValue(plan.games)
        self.seed.setValue(plan.seed % SEED_LIMIT)
        select(self.skill, ",".join(plan.skill_rivals) if plan.skill_games else "")

    def plan(self) -> Plan:
        """With one set, of the printed rules."""
        boxes = self.rivals if self.mixed.isChecked() else self.rivals[:1] * MAX_SEATS
        plan = Plan(
            game=self.game.currentData(),
            rivals=tuple(box.currentData() for box in boxes[: self.seats.currentData()]),
            games=self.games.value(),
            team_size=self.teams.currentData(),
            seed=self.seed.value(),
        )
        if not (names := self.skill.currentData()):
            return plan
        extra = usual_skill_games(plan.games, plan.sides)
        return replace(plan, skill_games=extra, skill_rivals=tuple(names.split(",")))

    def _lay_out(self) -> None:
        couples = zip(self.rivals[::2], self.rivals[1::2], strict=True)
        rivals = column(*(pair(*couple) for couple in couples), self.mixed, spacing=4)
        seats = framed(row(label(_("Seats")), self.seats, self.teams))
        lines = [
            (_("Game"), pair(self.game, seats)),
            (_("Rivals"), rivals),
            (_("Games for each set"), row(self.games, label(_("Seed")), self.seed, None)),
            (_("Extra games for skill"), row(self.skill, None)),
        ]
        table = grid(14, 6)
        table.setContentsMargins(0, 0, 0, 0)
        table.setColumnStretch(1, 1)
        for line, (name, fields) in enumerate(lines):
            table.addWidget(label(name, wrap=True), line, 0)
            table.addLayout(fields, line, 1)
        self.setLayout(table)

    def _take_game(self) -> None:
        kind = GAME_TYPES[self.game.currentData()]
        styles = styles_of(kind.id)
        names = sorted(RIVALS, key=lambda name: name != QUICK_RIVAL)
        for box in self.rivals:
            _refill(box, [(rival_title(it), it) for it in names if RIVALS[it].style in styles])
        _refill(self.seats, [(str(count), count) for count in kind.team_sizes])
        _refill(self.teams, team_choices(kind, self.seats.currentData()))
        self.game_changed.emit()
        self._show_fields()

    def _take_seats(self) -> None:
        kind = GAME_TYPES[self.game.currentData()]
        _refill(self.teams, team_choices(kind, self.seats.currentData()))
        self.table_changed.emit()
        self._show_fields()

    def _show_fields(self) -> None:
        shown = self.seats.currentData() if self.mixed.isChecked() else 1
        for seat, box in enumerate(self.rivals):
            box.setVisible(seat < shown)
        self.teams.setVisible(self.teams.count() > 1)
        self.changed.emit()


def _skill_choices() -> list[tuple[str, str]]:
    names = {
        SKILL_RIVALS: _("Level {stronger} against level {weaker}"),
        targets().skill_rivals: _("Level {stronger} against level {weaker}, for the target"),
    }
    choices = [
        (name.format(stronger=RIVALS[one].level, weaker=RIVALS[other].level), f"{one},{other}")
        for (one, other), name in names.items()
    ]
    return [*choices, (_("No extra games"), "")]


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
