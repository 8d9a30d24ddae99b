"""Exporting a run from the window: asking where to, and telling how it went."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from ai.lab.run_folder import Run
from app.lab.stored_runs import export_copy
from app.lab.views.captions import captioned
from app.lab.views.runs_panel import ask_for_folder
from app.play.background_task import BackgroundTask
from app.toolkit.desktop import open_outside
from app.toolkit.questions import ask, tell
from engine.i18n import _


class Exporter:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._task = BackgroundTask("lab", window)

    def begin(self, run: Run) -> None:
        ask_for_folder(self._window, _("Choose where the report goes"), partial(self._export, run))

    def cancel(self) -> None:
        self._task.cancel()

    def _export(self, run: Run, parent: Path) -> None:
        failed = partial(tell, self._window, _("The report could not be exported."))
        work = partial(export_copy, run, parent, captioned, QLocale().bcp47Name())
        self._task.start(work, self._offer, failed)

    def _offer(self, report: Path) -> None:
        message = _("The folder {folder} holds it, with games.csv and the games.")
        details = message.format(folder=report.parent)
        view = _("Open it in the browser"), partial(open_outside, report)
        ask(self._window, _("The report is ready."), details, *view, stay=_("Close"))
