"""The page of one run: how far it has come, its buttons, and its figures."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QCheckBox, QProgressBar, QWidget

from ai.lab.plan import SET_NAMES, Plan
from app.lab import words
from app.lab.set_words import rules_text
from app.lab.summary import Summary
from app.lab.views.briefs import badge
from app.lab.views.captions import captioned
from app.lab.views.results_view import ResultsView
from app.toolkit.speech import announce
from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, framed, label, row, scrolling
from engine.i18n import _, decimal, ngettext, pgettext
from engine.registry import GAME_TYPES

COLUMN_WIDTH = 440
MOST_COLUMNS = 3
KEY_SHARE = 0.6  # of the window's width, which the key must never push wider
LONGEST_KEY = 300  # letters; more would crowd out the charts, and the findings name the sets too


class RunPage(QWidget):
    """
    Signals:
        stop_wanted(), resume_wanted(), export_wanted(), copy_wanted()
        picked(title: str, reading: Reading)
    """

    stop_wanted = Signal()
    resume_wanted = Signal()
    export_wanted = Signal()
    copy_wanted = Signal()
    picked = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self.summary: Summary | None = None
        self.results_view: ResultsView | None = None
        self._plan: Plan | None = None
        self._playing = False
        self._columns = 0
        self._title, self._table = label(look="heading", wrap=True), label(look="small", wrap=True)
        self.status = label(look="small")
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName(_("Games played"))
        self._stop = button(pgettext("a run of the lab", "Stop"), self.stop_wanted.emit)
        self._stop.setToolTip(_("The finished games are kept, and you can resume later."))
        self._resume = button(
            pgettext("a run of the lab", "Resume"), self.resume_wanted.emit, "primary"
        )
        # Translators: a button that sets up a new run like this one.
        self._copy = button(_("Vary…"), self.copy_wanted.emit)
        self._copy.setToolTip(_("Set up a new run, starting from this one's settings."))
        self._export = button(_("Export report…"), self.export_wanted.emit)
        self._export.setToolTip(_("Write report.html and games.csv into a new folder."))
        self.as_text = QCheckBox(_("Charts as text"))
        self.as_text.toggled.connect(self._build_results_view)
        self._key = row()
        self.scroller = scrolling(QWidget())
        buttons = self._stop, self._resume, self._copy, self._export
        head = row(self._title, *buttons)
        head.setStretch(0, 1)
        progress = row(self._table, self.status, self.as_text)
        progress.setStretch(0, 1)
        self.setLayout(column(head, progress, self._bar, self._key, self.scroller, spacing=6))

    def begin(self, plan: Plan | None, note: str) -> None:
        """Show a run whose figures are still to come, or with no plan why it has none."""
        self._plan, self.summary, self.results_view = plan, None, None
        self._title.setText(
            _(GAME_TYPES[plan.game].title) if plan else _("This run cannot be opened")
        )
        self._table.setText(words.table_text(plan) if plan else "")
        self.as_text.setVisible(bool(plan))
        if not plan:
            announce(self, words.labelled(self._title.text(), note))
        self.status.clear()
        self._bar.setRange(0, plan.total if plan else 1)
        self._bar.reset()
        self.scroller.setWidget(label(note, "muted", wrap=True, centred=True))
        self.restyle()

    @property
    def can_export(self) -> bool:
        return self._export.isVisibleTo(self) and self._export.isEnabled()

    def set_playing(self, playing: bool) -> None:
        self._playing = playing
        self._refresh()

    def count(self, played: int) -> None:
        self._bar.setValue(played)
        self._refresh()

    def present(self, summary: Summary) -> None:
        self.summary = summary
        charts = self.results_view.charts if self.results_view else []
        if self.results_view and [it.plot.title for it in charts] == [
            it.title for it in summary.plots
        ]:
            self.results_view.present(summary)
        else:
            self._build_results_view()
        self.count(summary.played)

    def restyle(self) -> None:
        """For a new run, theme or text size."""
        if (item := self._key.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.deleteLater()
        plan = self._plan
        texts = []
        if plan and not plan.sweep:
            texts = [rules_text(plan.game, each, captioned) for each in plan.sets]
        if len(texts) > 1 and sum(map(len, texts)) <= LONGEST_KEY:
            key = row()
            for index, text in enumerate(texts):
                key.addWidget(badge(SET_NAMES[index], index))
                key.addWidget(label(words.breakable(text), "small", wrap=True), 20 + len(text))
            frame = framed(key)
            self._key.addWidget(frame)
            frame.setHidden(frame.minimumSizeHint().width() > KEY_SHARE * self.window().width())
        self._build_results_view()
        self._refresh()

    def focus_figure(self) -> None:
        """The one that last had the keys."""
        last = self.results_view.focusWidget() if self.results_view else None
        (last or self.as_text).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._columns != self._fitting_columns():
            self._build_results_view()

    def _fitting_columns(self) -> int:
        return max(1, min(MOST_COLUMNS, self.width() // scaled(COLUMN_WIDTH)))

    def _build_results_view(self) -> None:
        self._columns = self._fitting_columns()
        if self.summary:
            old, as_text = self.results_view, self.as_text.isChecked()
            if old and old.isAncestorOf(self.window().focusWidget() or self):
                self.as_text.setFocus()  # or the keys would land in the list of runs
            self.results_view = ResultsView(self.summary, self._columns, as_text=as_text)
            self.results_view.picked.connect(self.picked)
            self.scroller.setWidget(self.results_view)

    def _refresh(self) -> None:
        plan, played = self._plan, max(0, self._bar.value())
        unfinished = bool(plan and self.summary and played < plan.total)
        self._stop.setVisible(self._playing)
        self._resume.setVisible(unfinished and not self._playing)
        self._bar.setVisible(unfinished or self._playing)
        self._copy.setVisible(bool(plan))
        self._export.setVisible(bool(plan))
        self._export.setEnabled(bool(self.summary and played))
        if plan and (self.summary or self._playing):
            before = self.status.text()
            self.status.setText(self._status(played, plan.total))
            if not self._playing and self.status.text() != before:
                announce(self, self.status.text())

    def _status(self, played: int, total: int) -> str:
        if self._playing:
            text = ngettext(
                "Playing: {played} of {count} game", "Playing: {played} of {count} games", total
            )
        elif played < total:
            return words.stopped(played, total)
        else:
            text = ngettext("Finished: {count} game", "Finished: {count} games", total)
        return text.format(played=decimal(played), count=decimal(total))
