"""The lab's panels and pages, laid out. They are made anew for another language."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFrame, QStackedWidget

from app.lab.views.form import Form, first_plan
from app.lab.views.games_panel import GamesPanel
from app.lab.views.run_page import RunPage
from app.lab.views.runs_panel import RunsPanel
from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, framed, row
from engine.i18n import _

SIDE_WIDTH = 290


class Panels(QFrame):
    """
    Signals:
        workshop_wanted()
    """

    workshop_wanted = Signal()

    def __init__(self, game_id: str, runs: Path, variants: Path) -> None:
        super().__init__()
        self.runs, self.games = RunsPanel(runs), GamesPanel()
        self.form, self.page = Form(first_plan(game_id), variants), RunPage()
        self.pages = QStackedWidget()
        self.pages.addWidget(self.form)
        self.pages.addWidget(self.page)
        side = column(spacing=16)
        side.addWidget(self.runs, 2)
        side.addWidget(self.games, 3)
        side.addWidget(button(_("Workshop: make a variant…"), self.workshop_wanted.emit))
        self._side = framed(side)
        self._fit_side()
        self.games.hide()
        self.games.left.connect(self.page.focus_figure)
        self.setLayout(row(self._side, self.pages, spacing=16, margin=12))

    def restyle(self) -> None:
        self._fit_side()
        self.form.restyle()
        self.page.restyle()

    def take_over(self, other: "Panels") -> None:
        other.runs.end()
        other.games.clear()
        self.form.take_over(other.form)
        self.page.as_text.setChecked(other.page.as_text.isChecked())
        with QSignalBlocker(self.runs):
            self.runs.take_over(other.runs)

    def _fit_side(self) -> None:
        self._side.setFixedWidth(max(scaled(SIDE_WIDTH), self._side.minimumSizeHint().width()))
