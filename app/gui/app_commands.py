"""The commands that the window has on every screen."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from app.coach.profiles_dialog import ProfilesDialog
from app.games import GAME_UIS
from app.gui.dialogs.about import AboutDialog
from app.gui.dialogs.lessons import LessonsDialog
from app.gui.dialogs.new_game import NewGameDialog
from app.gui.dialogs.preferences import PreferencesDialog
from app.gui.dialogs.rules import RulesDialog
from app.gui.dialogs.saved_games import SavedGamesDialog
from app.gui.dialogs.shortcuts import ShortcutsDialog
from app.gui.menus import Items
from app.gui.services import Services
from app.gui.widgets import action
from app.play.lesson import LessonSession
from app.play.tables import dealt_anew, default_table
from app.storage.library import SavedGame
from engine.catalogue import FLAGSHIP
from engine.errors import GameError
from engine.game import Game
from engine.i18n import _

if TYPE_CHECKING:
    from app.gui.window import MainWindow


class AppCommands(QObject):
    def __init__(self, window: "MainWindow", services: Services) -> None:
        super().__init__(window)
        self._window = window
        self._services = services
        self._lab: QWidget | None = None
        keys, keeper = QKeySequence.StandardKey, window.keeper
        self.new = action(self, _("&New game…"), self._new_game, keys.New)
        self.quick = action(self, _("&Quick game"), self._quick_game, "Ctrl+Shift+N")
        self.profiles = action(self, _("&Rated games…"), self._profiles, "Ctrl+P")
        self.rematch = action(self, _("Re&match"), self._rematch)
        self.resume = action(self, _("Con&tinue"), self._resume)
        self.open = action(self, _("&Open…"), keeper.choose_and_open, keys.Open)
        self.browse = action(self, _("Sa&ved games…"), self._browse, "Ctrl+L")
        self.save = action(self, _("&Save"), keeper.save, keys.Save)
        self.save_as = action(self, _("Save &as…"), keeper.save_as, keys.SaveAs, "Ctrl+Shift+S")
        self.lab = action(self, _("&Balance lab…"), self._open_lab, "Ctrl+B")
        self.home = action(self, _("&Home"), window.go_home, keys.Close)
        self.settings = action(self, _("S&ettings…"), self._settings, "Ctrl+,")
        self.quit = action(self, _("Q&uit"), window.close, keys.Quit, "Ctrl+Q")
        self.reset = action(self, _("Reset the la&yout"), window.reset_layout)
        self.full_screen = action(
            self, _("Full s&creen"), self._full_screen, keys.FullScreen, "F11"
        )
        self.mute = action(self, _("&Mute"), self._mute, "M")
        self.learn = action(self, _("&Learn to play…"), self._learn)
        self.rules = action(self, _("&Rules…"), self._rules, keys.HelpContents, "F1")
        self.shortcuts = action(self, _("&Keyboard shortcuts…"), self._shortcuts, "Ctrl+/", "?")
        self.about = action(self, _("&About and credits…"), self._about)
        self.mute.setCheckable(True)
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def leading_items(self) -> Mapping[str, Items]:
        files = [self.open, self.browse, self.save, self.save_as]
        return {"game": [self.new, self.quick, self.profiles, self.rematch, None, *files]}

    def closing_items(self) -> Mapping[str, Items]:
        return {
            "game": [self.lab, self.settings, self.home, self.quit],
            "view": [self.reset, self.full_screen, self.mute],
            "help": [self.learn, self.rules, self.shortcuts, None, self.about],
        }

    def refresh(self) -> None:
        session = self._window.session
        for each in (self.rematch, self.save, self.save_as):
            each.setEnabled(session is not None and not isinstance(session, LessonSession))
        self.home.setEnabled(session is not None)
        self.mute.setChecked(self._services.settings.now.muted)

    def _game_id(self) -> str:
        return self._window.session.game.type.id if self._window.session else FLAGSHIP

    def set_up(self, game_id: str) -> None:
        dialog = NewGameDialog(GAME_UIS[game_id], self._services.settings, self._window)
        dialog.started.connect(self._window.play)
        dialog.open()

    def _new_game(self) -> None:
        self.set_up(self._game_id())

    def _quick_game(self) -> None:
        self._window.play(dealt_anew(default_table(self._game_id())))

    def _profiles(self) -> None:
        dialog = ProfilesDialog(self._services, self._window)
        dialog.started.connect(self._window.play)
        dialog.resumed.connect(self._window.keeper.open_rated)
        dialog.open()

    def _rematch(self) -> None:
        session = self._window.session
        assert session
        if session.game.rated:
            self._profiles()
            return
        try:
            self._window.play(
                dealt_anew(replace(session.game.record(), seats=session.chosen_seats))
            )
        except GameError:  # a file's table that can start from its position but not from set-up
            self._new_game()

    def _resume(self) -> None:
        if found := self._services.library.resumable():
            self._window.keeper.open_saved(found[0])
        else:
            self._window.go_home()

    def _browse(self) -> None:
        self._window.keeper.is_safe()
        dialog = SavedGamesDialog(self._services, self._window)
        dialog.chosen.connect(self._window.keeper.open_saved)
        dialog.reviewed.connect(self._review)
        dialog.other_wanted.connect(self.open.trigger)
        dialog.open()

    def _review(self, saved: SavedGame) -> None:
        self._step_through(lambda: self._window.keeper.open_saved(saved))

    def _step_through(self, open_game: Callable[[], None]) -> None:
        before = self._window.session
        open_game()
        if self._window.table and self._window.session is not before:
            self._window.table.reviewer.open(0)

    def _open_lab(self) -> None:
        if self._lab is None:
            from app.lab.window import LabWindow  # the first window need not wait for it

            self._lab = lab = LabWindow(self._services, self._game_id(), self._window)
            lab.replay_wanted.connect(self._replay)
        _bring_forward(self._lab)

    def _replay(self, game: Game) -> None:
        self._step_through(lambda: self._window.play(game))
        _bring_forward(self._window)

    def close_lab(self) -> None:
        if self._lab:
            self._lab.close()

    def _settings(self) -> None:
        PreferencesDialog(self._services, self._window).open()

    def _full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _mute(self) -> None:
        self._services.settings.change(muted=self.mute.isChecked())

    def _learn(self) -> None:
        self.choose_lesson(self._game_id())

    def choose_lesson(self, game_id: str) -> None:
        done = self._services.settings.now.lessons_done
        dialog = LessonsDialog(GAME_UIS[game_id], done, self._window)
        dialog.chosen.connect(self._window.teach)
        dialog.open()

    def _rules(self) -> None:
        self.show_rules(self._game_id())

    def show_rules(self, game_id: str) -> None:
        session = self._window.session
        record = session.game.record() if session else default_table(game_id)
        RulesDialog(GAME_UIS[game_id], record, self._window).open()

    def _shortcuts(self) -> None:
        ShortcutsDialog(list(self._window.menus.menus.values()), self._window).open()

    def _about(self) -> None:
        AboutDialog(self._window).open()


def _bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()
