"""The profiles: each player's ratings and results, and the way into a rated game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ai.rivals import LEVELS, RIVALS, rival_name
from app.coach.rating import rating_in
from app.coach.scorer import rated_game
from app.games import LISTINGS
from app.gui.dialogs.base import Dialog, Role
from app.gui.dialogs.questions import ask, tell
from app.gui.services import Services
from app.gui.theme import scaled
from app.gui.widgets import button, column, combo, framed, grid, item_list, label, row, select
from app.play.words import listed
from app.storage.profiles import Entry, Profile
from engine.i18n import _, ngettext
from engine.record import NAME_LIMIT

RECENT = 200


class ProfilesDialog(Dialog):
    """
    Signals:
        started(game: Game)
    """

    started = Signal(object)

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(_("Profiles and rated games"), parent)
        self._profiles, self._settings = services.profiles, services.settings
        self.chooser = combo(_("Profile"), [])
        self.chooser.setMinimumContentsLength(16)
        self.chooser.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.chooser.activated.connect(lambda: self._show(self._current()))
        self._changers = [button(_("Rename…"), self._rename), button(_("Delete…"), self._delete)]
        new = button(_("New profile…"), self._create)
        self.rows = {game_id: _GameRow(game_id, self._play) for game_id in LISTINGS}
        cells = grid(18, 6)
        for place, title in enumerate([_("Game"), _("Rating"), _("Results"), _("Rival")]):
            cells.addWidget(label(title, "small"), 0, place)
        for line, game_row in enumerate(self.rows.values(), 1):
            for place, widget in enumerate(game_row.widgets):
                cells.addWidget(widget, line, place)
        cells.setColumnStretch(2, 1)
        self.recent = item_list(_("Latest games"), QSize())
        self.recent.setMinimumHeight(scaled(130))
        self._damage = label(look="danger", wrap=True)
        self._sheet = framed(column(cells, label(_("Latest games"), "small"), self.recent))
        about = _(
            "A rated game is you against one rival, by the usual rules. It stops counting if you "
            "take a hint, a take-back or a review. Other games are listed when you play them under "
            "the profile's name."
        )
        head = row(self.chooser, new, *self._changers, None)
        self.add_button(_("Close"), self.reject, Role.RejectRole)
        self.set_body(
            column(head, label(about, "muted", wrap=True), self._damage, self._sheet, spacing=12),
            760,
        )
        last = self._settings.now.profile
        found = self._profiles.all()
        self._show(
            next((each for each in found if each.folder.name == last), next(iter(found), None))
        )

    def open(self) -> None:
        super().open()
        if not self._current():
            self._create()

    def _current(self) -> Profile | None:
        profile: Profile | None = self.chooser.currentData()
        return profile

    def _show(self, profile: Profile | None) -> None:
        self.chooser.clear()
        for each in self._profiles.all():
            self.chooser.addItem(each.name, each)
            if each == profile:
                self.chooser.setCurrentIndex(self.chooser.count() - 1)
        profile = self._current()
        for widget in (self.chooser, self._sheet, *self._changers):
            widget.setEnabled(profile is not None)
        entries, damaged = profile.entries() if profile else ([], 0)
        for game_row in self.rows.values():
            game_row.present(entries)
        self.recent.clear()
        self.recent.addItems([_told(entry) for entry in reversed(entries[-RECENT:])])
        text = ngettext(
            "{count} game's file cannot be read, and is left out.",
            "{count} games' files cannot be read, and are left out.",
            damaged,
        )
        self._damage.setText(text.format(count=damaged))
        self._damage.setVisible(bool(damaged))
        self._settings.change(profile=profile.folder.name if profile else "")

    def _create(self) -> None:
        self._ask_name(_("New profile"), None, self._profiles.create)

    def _rename(self) -> None:
        if profile := self._current():
            self._ask_name(_("Rename the profile"), profile, profile.renamed)

    def _ask_name(self, title: str, own: Profile | None, store: Callable[[str], Profile]) -> None:
        def keep(name: str) -> None:
            with self._writing():
                self._show(store(name))

        taken = [each.name for each in self._profiles.all() if each != own]
        _NameDialog(title, own.name if own else "", taken, keep, self).open()

    def _delete(self) -> None:
        def delete(profile: Profile) -> None:
            with self._writing():
                profile.delete()
            self._show(None)

        if profile := self._current():
            question = _("Delete the profile of {name}?").format(name=profile.name)
            details = _("Its ratings and results are lost for good. Saved games stay.")
            ask(self, question, details, _("Delete"), partial(delete, profile), final=True)

    def _play(self, game_id: str, level: int) -> None:
        if profile := self._current():
            with self._writing():
                game = rated_game(profile, game_id, level)
                self.accept()
                self.started.emit(game)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            tell(self, _("The profile could not be saved."), error.strerror or str(error))


class _GameRow:
    def __init__(self, game_id: str, play: Callable[[str, int], None]) -> None:
        self._game_id = game_id
        title = _(LISTINGS[game_id].title)
        self.rating, self.results = label(look="strong"), label()
        self.level = combo(
            _("Rival in {game}").format(game=title), [("", level) for level in LEVELS]
        )
        self.level.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        start = button(_("Play rated"), lambda: play(game_id, self.level.currentData()))
        start.setAccessibleName(_("Play a rated game of {game}").format(game=title))
        self.widgets = [label(title), self.rating, self.results, self.level, start]
        self.present([])

    def present(self, entries: Sequence[Entry]) -> None:
        rating = rating_in(self._game_id, entries)
        scores = [e.score for e in entries if e.game == self._game_id and e.score is not None]
        points = _("about {points:.0f}") if rating.is_provisional else "{points:.0f}"
        self.rating.setText(points.format(points=rating.points) if rating.games else "\N{EN DASH}")
        text = _("Played {played} ({rated} rated), won {won}") if scores else _("No games yet")
        won = sum(score > 0 for score in scores)
        self.results.setText(text.format(won=won, played=len(scores), rated=rating.games))
        for index, level in enumerate(LEVELS):
            name = _("{level} (suggested)") if level == rating.next_level else "{level}"
            self.level.setItemText(index, name.format(level=_(RIVALS[rival_name(level)].title)))
        select(self.level, rating.next_level)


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
        self.field = QLineEdit(name, maxLength=NAME_LIMIT)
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


def _told(entry: Entry) -> str:
    outcomes = {None: _("Unfinished"), 0.0: _("Lost"), 1.0: _("Won")}
    rivals = [_(RIVALS[name].title) if name in RIVALS else _("a human") for name in entry.rivals]
    facts = [
        f"{entry.date.astimezone():%Y-%m-%d}",
        _(LISTINGS[entry.game].title) if entry.game in LISTINGS else entry.game,
        _("{outcome} against {rivals}").format(
            outcome=outcomes.get(entry.score, _("Shared the win")), rivals=listed(rivals or [""])
        ),
        _("Rated") if entry.rated else _("Not rated"),
    ]
    return " · ".join(facts)
