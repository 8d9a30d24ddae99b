"""Choosing what to work on: an edition, a variant file, or a draft that was left unsaved."""

from PySide6.QtCore import QDateTime, QLocale, QSize
from PySide6.QtWidgets import QWidget

from app.games.registry import LISTINGS
from app.toolkit.dialog import Dialog, Role
from app.toolkit.questions import ask
from app.toolkit.widgets import button, column, combo, item_list, label, row
from app.workshop.design_files import DesignFiles
from app.workshop.drafts import StoredDraft
from engine.editions import EDITIONS, TUNED, UNNAMED, edition_at
from engine.i18n import _, pgettext
from engine.registry import GAME_TYPES


class StartDialog(Dialog):
    def __init__(self, files: DesignFiles, game_id: str, parent: QWidget) -> None:
        super().__init__(_("Start a variant"), parent)
        self._files = files
        games = [(_(listing.title), key) for key, listing in LISTINGS.items()]
        self.game = combo(_("Game"), games, game_id)
        self.edition = combo(_("Edition"), [(_(t), key) for key, t in EDITIONS.items()], TUNED)
        self._stored = [each for each in files.drafts.stored() if each.file != files.draft_file]
        self.drafts = item_list(_("Unsaved drafts"), QSize())
        self.drafts.addItems([_described(each) for each in self._stored])
        self.drafts.setCurrentRow(0)
        self.drafts.itemActivated.connect(self._resume)
        self.resume = button(_("Continue the draft"), self._resume)
        self.delete = button(_("Delete the draft"), self._ask_to_delete)
        self.add_button(pgettext("button", "Start"), self._start, Role.AcceptRole)
        self.add_button(_("Open a variant file…"), self._browse, Role.ActionRole)
        self.add_button(_("Cancel"), self.reject, Role.RejectRole)
        body = column(label(_("Start from an edition"), "strong"), row(self.game, self.edition))
        if files.is_modified:
            kept = _("The variant that you leave is kept as a draft, which you will find here.")
            body.addWidget(label(kept, "small", wrap=True))
        if self._stored:
            body.addSpacing(12)
            body.addWidget(label(_("Unsaved drafts"), "strong"))
            body.addWidget(self.drafts, 1)
            body.addLayout(row(self.resume, self.delete, None))
        self.set_body(body, 520, 320 if self._stored else 0)
        self.game.setFocus()

    def _start(self) -> None:
        if self.isVisible():  # Enter on a draft reaches this button next
            game = self.game.currentData()
            players = min(GAME_TYPES[game].team_sizes)
            self.accept()
            self._files.open_record(edition_at(game, self.edition.currentData(), players))

    def _browse(self) -> None:
        self.accept()
        self._files.choose_and_open()

    def _resume(self) -> None:
        self.accept()
        self._files.open_draft(self._stored[self.drafts.currentRow()])

    def _ask_to_delete(self) -> None:
        details = _described(self._stored[self.drafts.currentRow()])
        ask(self, _("Delete this draft for good?"), details, _("Delete"), self._delete, final=True)

    def _delete(self) -> None:
        index = self.drafts.currentRow()
        self._files.drafts.discard(self._stored.pop(index).file)
        self.drafts.takeItem(index)
        for each in (self.resume, self.delete):
            each.setEnabled(bool(self._stored))


def _described(stored: StoredDraft) -> str:
    record, short = stored.draft.record, QLocale.FormatType.ShortFormat
    time = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(stored.time.timestamp())), short)
    game = _(LISTINGS[stored.draft.opened.game].title)
    return " · ".join((record.name.strip() or _(UNNAMED), game, time))
