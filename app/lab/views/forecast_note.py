"""Under the form: how long the run will take, and whether its games will suffice."""

from functools import partial
from threading import Event

from msgspec.structs import replace
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from ai.lab.forecast import duration, pace, reach_of
from ai.lab.plan import Plan
from ai.lab.series import Series
from ai.matches.process_pool import cores
from app.lab.forecast_words import duration_text, reach_text
from app.play.background_task import BackgroundTask
from app.toolkit.widgets import button, column, label, row
from engine.i18n import _, decimal, ngettext

CALM_MS = 500  # without a change to the form, before the trial starts


class ForecastNote(QWidget):
    """
    Signals:
        games_wanted(count: int)
        refused(cause: str): the trial has found that the plan cannot be played.
    """

    games_wanted = Signal(int)
    refused = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._plan: Plan | None = None
        self._timed: tuple[Plan, list[float]] | None = None
        self._task = BackgroundTask("lab", self)
        self._calm = QTimer(self)
        self._calm.setSingleShot(True)
        self._calm.setInterval(CALM_MS)
        self._calm.timeout.connect(self._try)
        self.time, self.reach = label(wrap=True), label(look="muted", wrap=True)
        self._more = button("", self._ask_for_more, "slim")
        line = row(self.time, self._more)
        line.setStretch(0, 1)
        self.setLayout(column(line, self.reach, spacing=2))

    def follow(self, plan: Plan | None) -> None:
        """None stands for a form that makes no plan."""
        self._plan = plan
        self._more.hide()
        self.reach.setText(reach_text(plan) if plan else "")
        if plan and (reach := reach_of(plan)).gap > reach.target:
            # Translators: a button that raises the number of games for each set.
            text = ngettext("Raise to {count} game", "Raise to {count} games", reach.games_needed)
            self._more.setText(text.format(count=decimal(reach.games_needed)))
            self._more.setAccessibleDescription(self.reach.text())
            self._more.show()
        self._tell()

    def end(self) -> None:
        self._calm.stop()
        self._task.cancel()

    def showEvent(self, event: QShowEvent) -> None:
        self._tell()

    def hideEvent(self, event: QHideEvent) -> None:
        self.end()

    def _tell(self) -> None:
        self.end()
        if not (plan := self._plan):
            self.time.clear()
            return
        if self._timed and self._timed[0] == _paced(plan):
            games = [plan.games * len(plan.sets), plan.skill_games * len(plan.sets)]
            time = duration_text(duration(self._timed[1], games, cores()))
        else:
            time = _("A few games are being timed…")
            if self.isVisible():
                self._calm.start()
        self.time.setText(f"{_total_text(plan)} {time}")

    def _try(self) -> None:
        if self._plan:
            plan = _paced(self._plan)
            self._task.start(partial(_paces, plan), partial(self._take, plan), self.refused.emit)

    def _take(self, plan: Plan, paces: list[float]) -> None:
        self._timed = plan, paces
        self._tell()

    def _ask_for_more(self) -> None:
        if self._plan:
            self.games_wanted.emit(reach_of(self._plan).games_needed)


def _total_text(plan: Plan) -> str:
    total = ngettext("{count} game in all.", "{count} games in all.", plan.total)
    told = [total.format(count=decimal(plan.total))]
    if extra := plan.skill_games * len(plan.sets):
        # Translators: "them" are all the games of a run.
        skill = ngettext("{count} of them measures skill.", "{count} of them measure skill.", extra)
        told.append(skill.format(count=decimal(extra)))
    return " ".join(told)


def _paced(plan: Plan) -> Plan:
    """Without what leaves the time of one game alone, so that changing that needs no new trial."""
    return replace(plan, games=200, skill_games=100 if plan.skill_games else 0, seed=0)


def _paces(plan: Plan, stop: Event) -> list[float]:
    plan.check()
    both = Series(plan, False), Series(plan, True)
    return [pace(series, series.games, stop) for series in both]
