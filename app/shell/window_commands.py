"""The commands that the window has on every screen."""

from collections.abc import Callable, Mapping
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from app.games.registry import GAME_UIS
from app.play.lesson import LessonSession
from app.play.new_games import dealt_anew, default_table
from app.play.puzzle import PuzzleSession
from app.play.quick_game import quick_table
from app.services import Services
from app.shell.dialogs.about import AboutDialog
from app.shell.dialogs.lessons import LessonsDialog
from app.shell.dialogs.rules import RulesDialog
from app.shell.dialogs.settings import SettingsDialog
from app.shell.dialogs.shortcuts import ShortcutsDialog
from app.shell.menus import Items, Menus
from app.shell.navigator import Navigator
from app.shell.pages import Pages
from app.shell.side_windows import SideWindows, bring_forward
from app.storage.library import SavedGame
from app.toolkit.widgets import Keys, action, explain
from engine.catalogue import FLAGSHIP
from engine.errors import GameError
from engine.files.record import Record
from engine.game import Game
from engine.i18n import N_, NC_, _


class WindowCommands(QObject):
    """
    Signals:
        reset_wanted(): the player wants the window and its panels as they were at first.
        step_through_wanted(): the game that has just opened is to be shown from its first move.
    """

    reset_wanted = Signal()
    step_through_wanted = Signal()

    def __init__(
        self, window: QWidget, navigator: Navigator, menus: Menus, services: Services
    ) -> None:
        super().__init__(window)
        self._window = window
        self._navigator = navigator
        self._menus = menus
        self._services = services
        self.pages = Pages(services, navigator, window)
        self.sides = SideWindows(services, self._game_id, window)
        self.sides.replay_wanted.connect(self._replay)
        self.sides.play_wanted.connect(self._play)
        self._names: dict[QAction, str] = {}
        add, keys, files = self._add, QKeySequence.StandardKey, navigator.files
        # The Game menu has more entries than some languages have letters to mark, so the pages,
        # which have keys of their own, go without.
        self.new = add(NC_("Game menu", "&New game…"), self._new_game, keys.New)
        self.quick = add(N_("Quick game"), self._quick_game, "Ctrl+Shift+N")
        self.profiles = add(N_("Rated games"), lambda: self._profile("RATED"), "Ctrl+P")
        self.profile = add(N_("Profile"), lambda: self._profile("OVERVIEW"), "Ctrl+Shift+P")
        self.cast = add(N_("Rivals"), lambda: self._profile("CAST"))
        self.puzzles = add(N_("Puzzles"), self._puzzles, "Ctrl+U")
        self.missions = add(N_("Missions"), self._missions, "Ctrl+I")
        self.daily = add(N_("Daily game"), self.pages.daily, "Ctrl+T")
        self.rematch = add(NC_("Game menu", "Re&match"), self._rematch)
        self.resume = add(N_("Continue"), self._resume)
        self.open = add(NC_("Game menu", "&Open…"), files.choose_and_open, keys.Open)
        self.browse = add(N_("Saved games…"), self._browse, "Ctrl+L")
        self.save = add(NC_("Game menu", "&Save"), files.save, keys.Save)
        self.save_as = add(
            NC_("Game menu", "Save &as…"), files.save_as, keys.SaveAs, "Ctrl+Shift+S"
        )
        self.lab = add(N_("Balance lab…"), self.sides.open_lab, "Ctrl+B")
        self.workshop = add(N_("Workshop…"), self.sides.open_workshop, "Ctrl+Shift+B")
        # Translators: go to the app's first screen
        self.home = add(NC_("Game menu", "&Home"), navigator.go_home, keys.Close)
        self.settings = add(NC_("Game menu", "S&ettings…"), self._settings, "Ctrl+,")
        self.quit = add(NC_("Game menu", "Q&uit"), window.close, keys.Quit, "Ctrl+Q")
        self.reset = add(NC_("View menu", "Reset the la&yout"), self.reset_wanted)
        self.full_screen = add(
            NC_("View menu", "Full s&creen"), self._full_screen, keys.FullScreen, "F11"
        )
        self.mute = add(NC_("View menu", "&Mute"), self._mute, "M")
        self.learn = add(NC_("Help menu", "&Learn to play…"), self._learn)
        self.rules = add(NC_("Help menu", "&Rules…"), self._rules, keys.HelpContents, "F1")
        self.shortcuts = add(
            NC_("Help menu", "&Keyboard shortcuts…"), self._shortcuts, "Ctrl+/", "?"
        )
        self.about = add(NC_("Help menu", "&About and credits…"), self._about)
        self.mute.setCheckable(True)
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def _add(self, name: str, run: Callable[[], object] | SignalInstance, *keys: Keys) -> QAction:
        made = action(self, _(name), run, *keys)
        self._names[made] = name
        return made

    def retranslate(self) -> None:
        for each, name in self._names.items():
            each.setText(_(name))
            explain(each, "")

    def leading_items(self) -> Mapping[str, Items]:
        games = [self.new, self.quick, self.missions, self.daily, self.puzzles, self.profiles]
        files = [self.open, self.browse, self.save, self.save_as]
        return {"game": [*games, self.rematch, None, self.profile, self.cast, None, *files]}

    def closing_items(self) -> Mapping[str, Items]:
        return {
            "game": [self.lab, self.workshop, self.settings, self.home, self.quit],
            "view": [self.reset, self.full_screen, self.mute],
            "help": [self.learn, self.rules, self.shortcuts, None, self.about],
        }

    def refresh(self) -> None:
        session = self._navigator.session
        can_save = session is not None and not isinstance(session, LessonSession)
        for each in (self.save, self.save_as):
            each.setEnabled(can_save)
        self.rematch.setEnabled(can_save and not isinstance(session, PuzzleSession))
        self.home.setEnabled(session is not None or self._navigator.page is not None)
        self.mute.setChecked(self._services.settings.now.muted)

    def _game_id(self) -> str:
        return self._navigator.session.game.type.id if self._navigator.session else FLAGSHIP

    def set_up(self, game_id: str) -> None:
        from app.new_game.dialog import NewGameDialog  # only now, so that the app starts sooner

        dialog = NewGameDialog(GAME_UIS[game_id], self._services, self._window)
        dialog.started.connect(self._navigator.play)
        dialog.open()

    def _new_game(self) -> None:
        self.set_up(self._game_id())

    def _quick_game(self) -> None:
        services, game_id = self._services, self._game_id()
        edition, name = services.settings.now.edition_of(game_id), services.own_name(to_play=True)
        table = quick_table(game_id, edition, name, services.entries(), Random())
        self._navigator.play(dealt_anew(table))

    def _default_table(self, game_id: str) -> Record:
        return default_table(game_id, self._services.settings.now.edition_of(game_id))

    def _missions(self) -> None:
        self.pages.missions(self._game_id())

    def _puzzles(self) -> None:
        self.pages.puzzles(self._game_id())

    def _profile(self, tab: str) -> None:
        self.pages.profile(tab, self._game_id())

    def _rematch(self) -> None:
        session = self._navigator.session
        assert session
        if session.game.progress:
            self.pages.try_again(session.game)
            return
        if session.game.rated:
            self.profiles.trigger()
            return
        try:
            self._navigator.play(
                dealt_anew(replace(session.game.record(), seats=session.chosen_seats))
            )
        except GameError:  # a file's table that can start from its position but not from set-up
            self._new_game()

    def _resume(self) -> None:
        if found := self._services.library.resumable():
            self._navigator.files.open_saved(found[0])
        else:
            self._navigator.go_home()

    def _browse(self) -> None:
        from app.shell.dialogs.saved_games import SavedGamesDialog

        self._navigator.files.is_safe()
        dialog = SavedGamesDialog(self._services, self._window)
        dialog.chosen.connect(self._navigator.files.open_saved)
        dialog.reviewed.connect(self._review)
        dialog.other_wanted.connect(self.open.trigger)
        dialog.open()

    def _review(self, saved: SavedGame) -> None:
        self._step_through(lambda: self._navigator.files.open_saved(saved))

    def _step_through(self, open_game: Callable[[], None]) -> None:
        before = self._navigator.session
        open_game()
        if self._navigator.session is not before:
            self.step_through_wanted.emit()

    def _replay(self, game: Game) -> None:
        self._step_through(lambda: self._play(game))

    def _play(self, game: Game) -> None:
        self._navigator.play(game)
        bring_forward(self._window)

    def _settings(self) -> None:
        SettingsDialog(self._services, self._window).open()

    def _full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _mute(self) -> None:
        self._services.settings.change(muted=self.mute.isChecked())

    def _learn(self) -> None:
        self.choose_lesson(self._game_id())

    def choose_lesson(self, game_id: str) -> None:
        dialog = LessonsDialog(GAME_UIS[game_id], self._services, self._window)
        dialog.chosen.connect(self._navigator.teach)
        dialog.open()

    def next_lesson(self) -> None:
        lessons, done = GAME_UIS[FLAGSHIP].lessons, self._services.lessons_done()
        self._navigator.teach(next((each for each in lessons if each not in done), lessons[0]))

    def _rules(self) -> None:
        self.show_rules(self._game_id())

    def show_rules(self, game_id: str) -> None:
        session = self._navigator.session
        record = session.game.record() if session else self._default_table(game_id)
        RulesDialog(GAME_UIS[game_id], record, self._window).open()

    def _shortcuts(self) -> None:
        ShortcutsDialog(list(self._menus.menus.values()), self._window).open()

    def _about(self) -> None:
        AboutDialog(self._window).open()
