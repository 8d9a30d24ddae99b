"""The page that sets up a run."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from ai.lab.forecast import QUICK_RIVAL
from ai.lab.plan import Plan
from ai.lab.rule_sets import RuleSet
from app.lab.views.forecast_note import ForecastNote
from app.lab.views.set_fields import Draft
from app.lab.views.sets_grid import SetsGrid
from app.lab.views.sweep_fields import SweepFields
from app.lab.views.table_fields import TableFields
from app.lab.words import breakable
from app.toolkit.speech import announce
from app.toolkit.widgets import button, column, framed, label, row, scrolling
from engine.errors import GameError
from engine.files.record import Record
from engine.i18n import _, pgettext

USUAL_GAMES = 600  # whole deals at every size of table


def first_plan(game_id: str) -> Plan:
    return Plan(game=game_id, rivals=(QUICK_RIVAL,) * 3, games=USUAL_GAMES, skill_games=1)


class Form(QWidget):
    """
    Signals:
        started(Plan)
    """

    started = Signal(object)

    def __init__(self, plan: Plan, variants: Path) -> None:
        super().__init__()
        self._variants = variants  # the folder in which to look for their files first
        self.table, self.sweep, self.forecast = TableFields(), SweepFields(), ForecastNote()
        self.fault = label(look="danger", wrap=True)
        self.sets = SetsGrid(plan.table, [Draft()], variants)
        self._sets_place = column(self.sets, margin=12)
        self._lay_out()
        self.table.game_changed.connect(lambda: self._build_sets([Draft()]))
        self.table.table_changed.connect(self._follow_table)
        self.table.changed.connect(self._refresh)
        self.sweep.changed.connect(self._refresh)
        self.forecast.games_wanted.connect(self._raise_games)
        self.forecast.refused.connect(self._refuse)
        self.fill(plan)
        self.setFocusProxy(self.table)

    def fill(self, plan: Plan) -> None:
        key, values = (plan.sweep.key, plan.sweep.values) if plan.sweep else ("", ())
        with QSignalBlocker(self.table):
            self.table.fill(plan)
        self._build_sets([Draft.of(each, plan.table, key) for each in plan.sets[:: plan.points]])
        self.sweep.fill(key, values)
        self._refresh()

    def set_up(self, records: Sequence[Record], sweep: str, values: tuple[int, ...]) -> None:
        """The rivals and the number of games stay as they were."""
        before, first = self.table.plan(), records[0]
        rivals = (before.rivals * first.players)[: first.players]
        table = replace(before, game=first.game, rivals=rivals, team_size=first.team_size)
        self.fill(replace(table, sets=tuple(map(RuleSet.of, records))))
        self.sweep.fill(sweep, values)

    def take_over(self, other: "Form") -> None:
        """All that its fields hold, even if they make no plan."""
        with QSignalBlocker(self.table):
            self.table.fill(other.table.plan())
            self.table.mixed.setChecked(other.table.mixed.isChecked())
        self._build_sets(other.sets.drafts())
        self.sweep.take_over(other.sweep)
        self._refresh()

    def restyle(self) -> None:
        self._build_sets(self.sets.drafts())

    def plan(self) -> Plan:
        """Raises GameError if the fields make none."""
        plan = replace(self.table.plan(), sets=tuple(each.rules() for each in self.sets.sets))
        sweep = self.sweep.sweep()
        return plan.swept(sweep.key, sweep.values) if sweep else plan

    def _lay_out(self) -> None:
        about = _(
            "Computer rivals play many games with each set of rules, and charts compare them."
        )
        head = row(label(_("New run"), "heading"), label(about, "muted", wrap=True), spacing=14)
        head.setStretch(1, 1)
        table = framed(column(self.table, self.sweep, spacing=6, margin=12), "card")
        cards = column(table, framed(self._sets_place, "card"), None)
        self._go = button(pgettext("button", "Start"), self._start, "primary")
        foot = row(column(self.fault, self.forecast), self._go)
        foot.setStretch(0, 1)
        self._foot = framed(foot)
        self._body = column(head, scrolling(framed(cards)), self._foot)
        self.setLayout(self._body)

    def _raise_games(self, games: int) -> None:
        self.table.games.setFocus()  # since the button is about to go
        self.table.games.setValue(games)

    def _follow_table(self) -> None:
        for fields in self.sets.sets:
            with QSignalBlocker(fields):
                fields.follow_table(self.table.plan().table)
        self._refresh()

    def _change_sets(self, drafts: Sequence[Draft]) -> None:
        """The button that asked for it is gone afterwards."""
        self._build_sets(drafts)
        self.sets.sets[-1].source.setFocus()

    def _build_sets(self, drafts: Sequence[Draft]) -> None:
        old, self.sets = self.sets, SetsGrid(self.table.plan().table, drafts, self._variants)
        self._sets_place.replaceWidget(old, self.sets)
        old.hide()
        old.deleteLater()
        # Tab takes widgets in the order in which they came into the window.
        self._foot.setParent(None)
        self._body.addWidget(self._foot)
        self._foot.show()
        self.sets.sets_wanted.connect(self._change_sets)
        for fields in self.sets.sets:
            fields.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        try:
            with QSignalBlocker(self.sweep):
                self.sweep.follow(self.table.plan().table, self.sets.sets[0].rules())
            self.forecast.follow(self.plan())
        except GameError as error:
            self._refuse(error)
        else:
            self.fault.hide()
            self._go.setAccessibleDescription(self.forecast.reach.text())

    def _start(self) -> None:
        try:
            plan = self.plan()
            plan.check()
        except GameError as error:
            self._refuse(error)
        else:
            self.started.emit(plan)

    def _refuse(self, error: GameError | str) -> None:
        self.forecast.follow(None)
        text = _("This run cannot start: {cause}.").format(cause=error)
        if self.fault.isHidden() or self.fault.text() != breakable(text):
            announce(self, text)
        self._go.setAccessibleDescription(text)
        self.fault.setText(breakable(text))
        self.fault.show()
