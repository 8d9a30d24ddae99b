"""The browser of saved games."""

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidgetItem, QWidget

from app.display.presenter import headline
from app.games.registry import GAME_UIS
from app.play.qt_timers import timer
from app.play.seating import players_of
from app.play.words import listed
from app.services import Services
from app.storage.library import SavedGame
from app.toolkit.dates import day_and_time
from app.toolkit.dialog import Dialog, Role
from app.toolkit.questions import ask, tell
from app.toolkit.widgets import column, item_list, label
from engine.editions import title_of
from engine.errors import GameError
from engine.game import Game
from engine.i18n import _, pgettext

PICTURE = QSize(150, 132)


class SavedGamesDialog(Dialog):
    """A game is read once its row is in sight, so the list opens at once however long it is.

    Signals:
        chosen(SavedGame), reviewed(SavedGame)
        other_wanted(): the player wants a file that is not listed.
    """

    chosen = Signal(object)
    reviewed = Signal(object)
    other_wanted = Signal()

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(_("Saved games"), parent)
        self.games = services.library.games(services.settings.now.recent_files)
        self._filled: set[SavedGame] = set()
        self.list = item_list(_("Saved games"), PICTURE)
        self.list.itemDoubleClicked.connect(self._open)
        self._empty = label(
            _("No games yet. Every game is saved here as you play."), "muted", wrap=True
        )
        self.open_button = self.add_button(pgettext("button", "Open"), self._open, Role.AcceptRole)
        # Translators: look through a saved game move by move
        self.review_button = self.add_button(_("Step through"), self._review, Role.ActionRole)
        self.delete_button = self.add_button(_("Delete…"), self._confirm_delete, Role.ActionRole)
        self.add_button(_("Other file…"), self._other, Role.ActionRole)
        self.add_button(pgettext("button", "Close"), self.reject, Role.RejectRole)
        self.set_body(column(self._empty, self.list), 720, 520)
        blank = QPixmap(PICTURE)
        blank.fill(Qt.GlobalColor.transparent)
        for saved in self.games:
            self.list.addItem(QListWidgetItem(QIcon(blank), _origin(saved)))
        self._filler = timer(self, self._fill_next)
        self.list.verticalScrollBar().valueChanged.connect(self._refresh)
        self.list.verticalScrollBar().rangeChanged.connect(self._refresh)
        self._refresh()
        self.list.setFocus()

    def _refresh(self) -> None:
        if self.list.currentRow() < 0:
            self.list.setCurrentRow(0)
        self._empty.setVisible(not self.games)
        for each in (self.open_button, self.review_button, self.delete_button):
            each.setEnabled(bool(self.games))
        self._filler.start()

    def _fill_next(self) -> None:
        sight = self.list.viewport().rect()
        for row, saved in enumerate(self.games):
            item = self.list.item(row)
            if saved not in self._filled and self.list.visualItemRect(item).intersects(sight):
                self._filled.add(saved)
                self._fill(item, saved)
                return
        self._filler.stop()

    def _fill(self, item: QListWidgetItem, saved: SavedGame) -> None:
        try:
            game = saved.glimpse()
        except GameError as error:
            item.setText(f"{item.text()}\n" + _("Cannot be opened: {cause}").format(cause=error))
            return
        picture = QIcon()
        drawn = thumbnail(game, self.devicePixelRatioF())
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            picture.addPixmap(drawn, mode)
        item.setIcon(picture)
        item.setText("\n".join([*_account(game), item.text()]))

    def _take(self) -> SavedGame:
        saved = self.games[self.list.currentRow()]
        self.accept()
        return saved

    def _open(self) -> None:
        self.chosen.emit(self._take())

    def _review(self) -> None:
        self.reviewed.emit(self._take())

    def _other(self) -> None:
        self.reject()
        self.other_wanted.emit()

    def _confirm_delete(self) -> None:
        details = _("Its file is removed for good.")
        ask(self, _("Delete this game?"), details, _("Delete"), self._delete)

    def _delete(self) -> None:
        index = self.list.currentRow()
        try:
            self.games[index].delete()
        except OSError as error:
            tell(self, _("The game could not be deleted."), error.strerror or str(error))
            return
        del self.games[index]
        self.list.takeItem(index)
        self._refresh()


def _origin(saved: SavedGame) -> str:
    # Translators: a noun, for a game that the app has saved by itself
    name = _("Autosave") if saved.automatic else saved.path.name
    return f"{name} · {day_and_time(saved.saved)}"


def _account(game: Game) -> list[str]:
    view, players = game.view(None), players_of(game.seats)
    # Translators: the game has not reached its first round
    progress = _("Setting up") if view.setting_up else _("Round {round}").format(round=view.round)
    facts = [_(game.type.title), title_of(game.record()), progress]
    if view.result:
        facts.append(headline(game))
    if game.assisted:
        facts.append(pgettext("kind of game", "Assisted"))
    elif game.rated:
        facts.append(pgettext("kind of game", "Rated"))
    standings = GAME_UIS[game.type.id].standings(view, players)
    scores = (f"{player.name} ({standings[player.seat].score})" for player in players)
    return [listed(scores), " · ".join(facts)]


def thumbnail(game: Game, ratio: float) -> QPixmap:
    """The table as an onlooker sees it."""
    owner = QObject()
    table = GAME_UIS[game.type.id].table(players_of(game.seats), game.components, owner)
    drawn = QPixmap(PICTURE * ratio)
    whole = QRectF(drawn.rect())
    table.stage.set_resolution(whole.height() / table.stage.height())
    table.show(game.view(None), ())
    with QPainter(drawn) as painter:
        table.stage.backdrop(painter, whole, whole)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        side = table.stage.width() * whole.height() / table.stage.height()
        target = QRectF((whole.width() - side) / 2, 0, side, whole.height())
        table.stage.render(
            painter, target, table.stage.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio
        )
    for each in filter(None, (table.turn_panel, table.turn_extras, table.side_panel)):
        each.deleteLater()
    drawn.setDevicePixelRatio(ratio)
    return drawn
