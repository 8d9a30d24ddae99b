"""The balance lab's window."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QMenuBar, QWidget

from ai.lab.plan import Plan
from ai.lab.run_folder import Run
from app.lab import stored_runs
from app.lab.readings import Reading
from app.lab.stored_runs import StoredRun
from app.lab.summary import Summary, summarise
from app.lab.views.captions import captioned
from app.lab.views.exporter import Exporter
from app.lab.views.panels import Panels
from app.lab.views.runner import Runner
from app.play.background_task import BackgroundTask
from app.services import Services
from app.storage.settings import Settings
from app.toolkit.questions import tell
from app.toolkit.side_window import SideWindow
from app.toolkit.widgets import action, column
from engine.errors import GameError
from engine.files.record import Record
from engine.i18n import _


class LabWindow(SideWindow):
    """Closing it stops its work, and it can be shown again.

    Signals:
        replay_wanted(Game)
        workshop_wanted(game_id: str)
    """

    replay_wanted = Signal(object)
    workshop_wanted = Signal(str)

    def __init__(self, services: Services, game_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._services = services
        self._runs_folder = services.folders.data / "lab"
        self._run: Run | None = None  # the one on show
        self.runner, self._exporter = Runner(self), Exporter(self)
        self._reader = BackgroundTask("lab", self)
        self._frame = column()
        self.setLayout(self._frame)
        self._build(game_id)
        self.runner.counted.connect(self._counted)
        self.runner.summed.connect(self._summed)
        self.runner.ended.connect(self._ended)
        services.settings.changed.connect(self._follow_settings)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.close)

    def set_up(
        self, records: Sequence[Record], sweep: str = "", values: Sequence[int] = ()
    ) -> None:
        """Turn to a new run with these rules as its sets, at the table of the first.

        `sweep` is an option's key or a component's path, such as ships.hauler.range. Without
        `values`, it gets some round its present one.
        """
        self.form.set_up(records, sweep, tuple(values))
        self.runs.list.clearSelection()

    def _build(self, game_id: str) -> None:
        """All that has words."""
        self.setWindowTitle(_("Balance lab"))
        self._panels = made = Panels(game_id, self._runs_folder, self._services.folders.variants)
        self.runs, self.games, self.form, self.page = made.runs, made.games, made.form, made.page
        self._bar = self._menu_bar()
        self._frame.setMenuBar(self._bar)
        self._frame.addWidget(made)
        self._connect()
        self.form.setFocus()

    def _translate(self) -> None:
        """The run plays on, and the new widgets take over what the old ones hold."""
        old = self._panels
        for each in (old, self._bar):
            each.hide()
            each.deleteLater()
        self._build(old.form.table.plan().game)
        self._panels.take_over(old)
        if self.isVisible():
            self._bar.show()
            self._take_stock()

    def _take_stock(self) -> None:
        self.runs.load()
        self._show_entry(self.runs.current)

    def _menu_bar(self) -> QMenuBar:
        """Without its own, on macOS it would show the main window's, and work that one."""
        keys, bar = QKeySequence.StandardKey, QMenuBar(self)
        # Translators: in menus, & marks the key for an entry. No two in one menu may be the same.
        self.menu = bar.addMenu(_("&Lab"))
        self._export_action = action(bar, _("&Export report…"), self._choose_export)
        self.menu.addAction(action(bar, _("&New run"), self.runs.list.clearSelection, keys.New))
        self.menu.addAction(action(bar, _("&Open a run's folder…"), self.runs.browse, keys.Open))
        self.menu.addAction(self._export_action)
        self.menu.addSeparator()
        self.menu.addAction(action(bar, _("&Close"), self.close, keys.Close))
        self.menu.aboutToShow.connect(self._refresh_menu)
        return bar

    def _open_workshop(self) -> None:
        self.workshop_wanted.emit((self._run.plan if self._run else self.form.table.plan()).game)

    def _refresh_menu(self) -> None:
        self._export_action.setEnabled(self._run is not None and self.page.can_export)

    def _connect(self) -> None:
        self.form.started.connect(self._start)
        self.runs.chosen.connect(self._show_entry)
        self.runs.deleting.connect(self._let_go)
        self.games.replay_wanted.connect(self.replay_wanted)
        self._panels.workshop_wanted.connect(self._open_workshop)
        self.page.picked.connect(self._list_games)
        self.page.stop_wanted.connect(self.runner.stop)
        self.page.resume_wanted.connect(self._resume)
        self.page.copy_wanted.connect(self._vary)
        self.page.export_wanted.connect(self._choose_export)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self._take_stock()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._run = None
        self.runner.stop()
        self._reader.cancel()
        self._exporter.cancel()
        self.form.forecast.end()
        self.games.clear()
        self.runs.end()

    def _is_shown(self, run: Run | None) -> bool:
        return bool(run and self._run and run.folder == self._run.folder)

    def _start(self, plan: Plan) -> None:
        try:
            folder = stored_runs.new_folder(self._runs_folder, f"{datetime.now():%Y-%m-%d-%H%M%S}")
        except GameError as error:
            tell(self, _("This run cannot start."), str(error))
            return
        run = Run(folder, plan)
        self.runner.play(run)
        self.runs.choose(StoredRun(folder, datetime.now(), run))
        self.page.focus_figure()

    def _resume(self) -> None:
        if self._run:
            self._reader.cancel()
            self.runner.play(self._run)
            self.page.set_playing(True)

    def _show_entry(self, entry: StoredRun | None) -> None:
        self._reader.cancel()
        self._run = entry.run if entry else None
        self.games.clear()
        self.games.setVisible(bool(self._run))
        self._panels.pages.setCurrentWidget(self.page if entry else self.form)
        if entry:
            self.page.begin(entry.run.plan if entry.run else None, entry.fault or _("One moment…"))
            self._read()

    def _read(self) -> None:
        self.page.set_playing(self._is_shown(self.runner.run))
        if run := self._run:
            self._reader.start(
                lambda stop: summarise(run.results(stop), captioned),
                self.page.present,
                partial(self.page.begin, None),
            )

    def _counted(self, played: int) -> None:
        if self._is_shown(self.runner.run):
            self.page.count(played)

    def _summed(self, summary: Summary) -> None:
        if self._is_shown(self.runner.run):
            self._reader.cancel()  # it would bring older figures
            self.page.present(summary)

    def _ended(self, run: Run, fault: str) -> None:
        if self._is_shown(run):
            self._read()
        if fault:
            tell(self, _("The run cannot go on."), fault)

    def _let_go(self, folder: Path) -> None:
        self._exporter.cancel()
        if self.runner.run and self.runner.run.folder == folder:
            self.runner.stop()

    def _vary(self) -> None:
        if self._run:
            self.form.fill(self._run.plan)
            self.runs.list.clearSelection()

    def _list_games(self, title: str, reading: Reading) -> None:
        if self._run:
            self.games.show_games(self._run, title, reading)

    def _choose_export(self) -> None:
        if self._run:
            self._exporter.begin(self._run)

    def _follow_settings(self, before: Settings) -> None:
        now = self._services.settings.now
        if now.language != before.language:
            self._translate()
        elif (now.theme, now.text_size) != (before.theme, before.text_size):
            self._panels.restyle()
