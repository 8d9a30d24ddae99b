"""The list of runs, with the buttons that add to it and take from it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QSize, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from app.lab import stored_runs, words
from app.lab.set_words import subject_of
from app.lab.stored_runs import StoredRun
from app.lab.views.captions import captioned
from app.play.background_task import BackgroundTask
from app.toolkit.questions import ask, tell
from app.toolkit.widgets import button, column, item_list, label, row
from engine.errors import GameError, one_line
from engine.i18n import _, ngettext
from engine.registry import GAME_TYPES

SUBJECT_LIMIT = 120  # letters; the run's page names its sets in full


class RunsPanel(QWidget):
    """
    Signals:
        chosen(StoredRun | None): None asks for a new run.
        deleting(folder: Path): whoever is using it must let go.
    """

    chosen = Signal(object)
    deleting = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._runs_folder = folder
        self._entries: list[StoredRun] = []
        self._task = BackgroundTask("lab", self)
        self.list = item_list(_("Your runs"), QSize())
        self.list.itemSelectionChanged.connect(self._choose)
        self._new = button(_("New run"), self.list.clearSelection, "primary")
        self._new.setEnabled(False)
        self._empty = label(_("There are no runs yet. Each is kept here."), "small", wrap=True)
        other = button(_("Other folder…"), self.browse)
        # Translators: keep the command, beltminer lab, as it is.
        other.setToolTip(_("Open a run that was exported, or made with the command beltminer lab."))
        self._delete = button(_("Delete…"), self._confirm_delete)
        self._delete.setEnabled(False)
        head = row(label(_("Your runs"), "strong", wrap=True), self._new)
        head.setStretch(0, 1)
        self.setLayout(column(head, self._empty, self.list, row(other, self._delete), spacing=6))

    @property
    def current(self) -> StoredRun | None:
        selected = self.list.selectedItems()
        return self._entries[self.list.row(selected[0])] if selected else None

    def load(self) -> None:
        self._task.start(partial(stored_runs.entries, self._runs_folder), self._append)

    def take_over(self, other: "RunsPanel") -> None:
        """Its runs and its choice. A fault is read again, to be told in the present language."""
        self._append([it if it.run else stored_runs.entry(it.folder) for it in other._entries])
        if other.current:
            self.choose(other.current)

    def end(self) -> None:
        self._task.cancel()

    def choose(self, entry: StoredRun) -> None:
        """A run that the list lacks goes first."""
        if entry.folder not in self._folders():
            self._entries.insert(0, entry)
            self.list.insertItem(0, _described(entry))
        self.list.setCurrentRow(self._folders().index(entry.folder))

    def _folders(self) -> list[Path]:
        return [entry.folder for entry in self._entries]

    def _append(self, entries: list[StoredRun]) -> None:
        listed = set(self._folders())
        fresh = [entry for entry in entries if entry.folder not in listed]
        self._entries += fresh
        self.list.addItems([_described(entry) for entry in fresh])
        self._empty.setHidden(bool(self._entries))

    def _choose(self) -> None:
        entry = self.current
        self._empty.setHidden(bool(self._entries))
        self._new.setEnabled(bool(entry))
        self._delete.setEnabled(bool(entry and entry.folder.parent == self._runs_folder))
        self.chosen.emit(entry)

    def browse(self) -> None:
        ask_for_folder(self, _("Open a run's folder"), self._open)

    def _open(self, folder: Path) -> None:
        entry = stored_runs.entry(folder)
        if entry.run:
            self.choose(entry)
        else:
            tell(self, _("That folder could not be opened."), entry.fault)

    def _confirm_delete(self) -> None:
        details = _("Its games are removed for good. Exported reports stay.")
        ask(self, _("Delete this run?"), details, _("Delete"), self._remove, final=True)

    def _remove(self) -> None:
        if entry := self.current:
            self.list.clearSelection()
            self.deleting.emit(entry.folder)
            try:
                stored_runs.delete(entry.folder)
            except GameError as error:
                tell(self, _("The run could not be deleted."), str(error))
                return
            index = self._entries.index(entry)
            self.list.setCurrentRow(-1)
            self.list.takeItem(index)
            del self._entries[index]


def ask_for_folder(parent: QWidget, title: str, chosen: Callable[[Path], None]) -> None:
    dialog = QFileDialog(parent, title, str(Path.home()))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def _described(entry: StoredRun) -> str:
    time = QDateTime.fromSecsSinceEpoch(int(entry.began.timestamp()))
    date = QLocale().toString(time, QLocale.FormatType.ShortFormat)
    if entry.run is None:
        return f"{_('This run cannot be opened')}\n{date}"
    plan = entry.run.plan
    seats, sets = words.seats(len(plan.rivals)), len(plan.sets)
    size = words.games(plan.games)
    if sets > 1:
        # Translators: {games} is such as "600 games".
        each = ngettext("{count} set, {games} each", "{count} sets, {games} each", sets)
        size = each.format(count=sets, games=size)
    subject = one_line(subject_of(plan, captioned), SUBJECT_LIMIT)
    return f"{_(GAME_TYPES[plan.game].title)} · {seats}\n{subject}\n{size}\n{date}"
