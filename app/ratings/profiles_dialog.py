"""The profiles: each player's ratings and results, and the way into a rated game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QComboBox, QListWidgetItem, QWidget

from ai.rivals.kinds import RIVALS
from app.games.registry import LISTINGS
from app.play.words import listed
from app.ratings.game_row import RESULTS_COLUMN, GameRow, headings
from app.ratings.scorer import rated_game
from app.services import Services
from app.storage.database import StorageError
from app.storage.profiles import Profile, ProfileGame
from app.toolkit.dialog import Dialog, Role
from app.toolkit.fields import name_field
from app.toolkit.questions import ask, tell
from app.toolkit.theme import scaled
from app.toolkit.widgets import button, column, combo, framed, grid, item_list, label, row, select
from engine.editions import EDITIONS
from engine.i18n import _

RECENT = 200


class ProfilesDialog(Dialog):
    """
    Signals:
        started(game: Game)
        resumed(ticket: str): the player wants to go on with this rated game.
    """

    started = Signal(object)
    resumed = Signal(str)

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(_("Profiles and rated games"), parent)
        self._profiles, self._settings = services.profiles, services.settings
        self.chooser = combo(_("Profile"), [])
        self.chooser.setMinimumContentsLength(16)
        self.chooser.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.chooser.activated.connect(lambda index: self._show(self._all[index].id))
        self._changers = [button(_("Rename…"), self._rename), button(_("Delete…"), self._delete)]
        new = button(_("New profile…"), self._create)
        self.rows = {
            game_id: GameRow(game_id, self._settings.now.edition_of(game_id), self._play)
            for game_id in LISTINGS
        }
        cells = grid(14, 6)
        for place, title in enumerate(headings()):
            cells.addWidget(label(title, "small"), 0, place)
        for line, game_row in enumerate(self.rows.values(), 1):
            for place, widget in enumerate(game_row.widgets):
                cells.addWidget(widget, line, place)
        cells.setColumnStretch(RESULTS_COLUMN, 1)
        self.recent = item_list(_("Latest games"), QSize())
        self.recent.setMinimumHeight(scaled(130))
        self.recent.itemActivated.connect(self._resume)
        self._fault = label(look="danger", wrap=True)
        self._sheet = framed(column(cells, label(_("Latest games"), "small"), self.recent))
        about = _(
            "A rated game is you against one rival, in an edition with no changes. Each edition "
            "has its own rating. Taking a hint, a take-back or other help counts as a loss, and "
            "you are asked first. Other games are listed when you play them under the profile's "
            "name."
        )
        head = row(self.chooser, new, *self._changers, None)
        self.add_button(_("Close"), self.reject, Role.RejectRole)
        self.set_body(
            column(head, label(about, "muted", wrap=True), self._fault, self._sheet, spacing=12),
            1020,
        )
        self._all: list[Profile] = []
        self._show(self._settings.now.profile)

    def open(self) -> None:
        super().open()
        if not self._all and not self._fault.text():
            self._create()

    def _current(self) -> Profile | None:
        return self._all[self.chooser.currentIndex()] if self._all else None

    def _show(self, profile_id: str) -> None:
        """That profile, or else the first."""
        self._fault.clear()
        try:
            self._all = self._profiles.all()
            self.chooser.clear()
            for each in self._all:
                self.chooser.addItem(each.name, each.id)
            select(self.chooser, profile_id)
            profile = self._current()
            self._present(self._profiles.entries(profile) if profile else [])
            self._settings.change(profile=profile.id if profile else "")
        except StorageError as error:
            self._fault.setText(_("The profiles cannot be read. {cause}").format(cause=error))
        self._fault.setVisible(bool(self._fault.text()))
        for widget in (self.chooser, self._sheet, *self._changers):
            widget.setEnabled(bool(self._all) and not self._fault.text())

    def _present(self, entries: Sequence[ProfileGame]) -> None:
        for game_row in self.rows.values():
            game_row.present(entries)
        self.recent.clear()
        for entry in reversed(entries[-RECENT:]):
            item = QListWidgetItem(_told(entry), self.recent)
            item.setData(Qt.ItemDataRole.UserRole, entry.ticket if entry.score is None else "")

    def _resume(self, item: QListWidgetItem) -> None:
        if ticket := item.data(Qt.ItemDataRole.UserRole):
            self.accept()
            self.resumed.emit(ticket)

    def _create(self) -> None:
        self._ask_name(_("New profile"), None, self._profiles.create)

    def _rename(self) -> None:
        if profile := self._current():
            self._ask_name(
                _("Rename the profile"), profile, partial(self._profiles.rename, profile)
            )

    def _ask_name(self, title: str, own: Profile | None, store: Callable[[str], Profile]) -> None:
        def keep(name: str) -> None:
            with self._writing():
                self._show(store(name).id)

        taken = [each.name for each in self._all if each != own]
        _NameDialog(title, own.name if own else "", taken, keep, self).open()

    def _delete(self) -> None:
        def delete(profile: Profile) -> None:
            with self._writing():
                self._profiles.delete(profile)
            self._show("")

        if profile := self._current():
            question = _("Delete the profile of {name}?").format(name=profile.name)
            details = _("Its ratings and results are lost for good. Saved games stay.")
            ask(self, question, details, _("Delete"), partial(delete, profile), final=True)

    def _play(self, game_id: str, edition: str, level: int) -> None:
        if profile := self._current():
            with self._writing():
                game = rated_game(self._profiles, profile, game_id, edition, level)
                self._settings.choose_edition(game_id, edition)
                self.accept()
                self.started.emit(game)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            tell(self, _("The profile could not be saved."), str(error))


class _NameDialog(Dialog):
    def __init__(
        self,
        title: str,
        name: str,
        taken: Sequence[str],
        keep: Callable[[str], None],
        parent: QWidget,
    ) -> None:
        super().__init__(title, parent)
        self._taken = {each.casefold() for each in taken}
        self.field = name_field(name)
        self.field.setAccessibleName(_("Name"))
        self._fault = label(look="danger")
        self._ok = self.add_button(_("OK"), self.accept, Role.AcceptRole)
        self.add_button(_("Cancel"), self.reject, Role.RejectRole)
        self.field.textChanged.connect(self._check)
        self.accepted.connect(lambda: keep(self._name()))
        self.set_body(column(label(_("Your name")), self.field, self._fault), 340)
        self.field.setFocus()
        self._check()

    def _name(self) -> str:
        return " ".join(self.field.text().split())

    def _check(self) -> None:
        is_taken = self._name().casefold() in self._taken
        self._fault.setText(_("Another profile has this name.") if is_taken else "")
        self._ok.setEnabled(bool(self._name()) and not is_taken)


def _told(entry: ProfileGame) -> str:
    outcomes = {None: _("Unfinished"), 0.0: _("Lost"), 1.0: _("Won")}
    rivals = [_(RIVALS[name].title) if name in RIVALS else _("a human") for name in entry.rivals]
    edition = _(EDITIONS.get(entry.edition, entry.edition))
    facts = [
        f"{entry.date.astimezone():%Y-%m-%d}",
        _(LISTINGS[entry.game].title) if entry.game in LISTINGS else entry.game,
        _("{outcome} against {rivals}").format(
            outcome=outcomes.get(entry.score, _("Shared the win")), rivals=listed(rivals or [""])
        ),
        _("Rated: {edition}").format(edition=edition) if entry.rated else _("Not rated"),
    ]
    if entry.score is None:
        facts.append(_("Double-click to go on"))
    return " · ".join(facts)
