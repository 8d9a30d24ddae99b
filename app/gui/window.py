"""The window. It shows one screen at a time: home, or the table of a session."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QMainWindow

from ai.thinking import COMPILED
from app.coach.scorer import Scorer, as_entered
from app.coach.scoring_messages import ScoringMessages
from app.games import GAME_UIS
from app.gui.app_commands import AppCommands
from app.gui.dialogs.questions import ask, tell
from app.gui.home import HomeScreen, summary
from app.gui.input.gate import guard_windows
from app.gui.keeper import Keeper
from app.gui.menus import Menus
from app.gui.peek_guard import PeekGuard
from app.gui.pictures import Art, icon
from app.gui.services import Services
from app.gui.table import Tone
from app.gui.table_screen import TableScreen
from app.gui.theme import apply_theme
from app.play.lesson import LessonSession
from app.play.session import Session
from app.play.timers import timer
from app.storage.library import SavedGame
from app.storage.settings import Settings
from engine.game import Game
from engine.i18n import _

USUAL_SIZE = (1500, 940)
LEAST_SIZE = QSize(960, 560)


class MainWindow(QMainWindow):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        settings = services.settings.now
        apply_theme(settings.theme, settings.text_size)
        self.setWindowTitle(_("Belt Miner"))
        self.setWindowIcon(icon(Art("icon")))
        # Wayland ends a program that asks for more room than a maximised window has.
        self.setMinimumSize(LEAST_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(True)
        self.session: Session | None = None
        self.table: TableScreen | None = None
        self._may_close = False
        self.keeper = Keeper(services, self)
        self.keeper.opened.connect(self.play)
        self.keeper.saved.connect(self._note_saved)
        self.commands = AppCommands(self, services)
        self.menus = Menus(self.menuBar())
        services.settings.changed.connect(self._follow_settings)
        if not self.restoreGeometry(settings.window):
            self._take_usual_size()
        self._show_screen()
        self._herald = timer(self, self._tell_notices, once=True)
        services.database.noticed.connect(self._herald.start)

    def play(self, game: Game, source: SavedGame | None = None) -> None:
        def start() -> None:
            is_autosave = source is not None and source.automatic
            session = Session(as_entered(game, self._services.profiles, latest=is_autosave))
            session.paused = bool(session.game.notice)
            self._switch_to(session, source)
            if session.game.notice:
                notice = tell(self, _("About this game"), session.game.notice)
                notice.finished.connect(lambda: self._resume(session))

        self._once_safe(start)

    def teach(self, lesson: str) -> None:
        self._once_safe(lambda: self._switch_to(LessonSession(lesson)))

    def go_home(self) -> None:
        self._once_safe(lambda: self._switch_to(None))

    def reset_layout(self) -> None:
        self.showNormal()
        self._take_usual_size()
        self._services.settings.change(docks={})
        if self.table:
            self.table.docks.reset()

    def _take_usual_size(self) -> None:
        room = self.screen().availableGeometry()
        self.resize(min(USUAL_SIZE[0], room.width()), min(USUAL_SIZE[1], room.height() - 32))
        if room.height() < USUAL_SIZE[1]:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _once_safe(self, leave: Callable[[], object]) -> None:
        """Leaving a game needs no question, unless it could not be autosaved."""
        if self.keeper.is_safe():
            leave()
            return
        details = _("It could not be autosaved. To keep it, cancel and use Save as.")
        ask(self, _("Leave this game unsaved?"), details, _("Leave it"), leave)

    def _resume(self, session: Session) -> None:
        if session is self.session:
            session.pause(False)

    def _switch_to(self, session: Session | None, source: SavedGame | None = None) -> None:
        self._leave_session()
        self.session = session
        if session:
            session.keep_secrets_by_peeking(self._services.settings.now.secrets == "peek")
            session.reseated.connect(self._show_screen)
            if not isinstance(session, LessonSession):
                scorer = Scorer(session, self._services.profiles)
                ScoringMessages(session, scorer, self).latest_wanted.connect(self.keeper.open_rated)
                self.keeper.keep(session, source)
        self._show_screen()

    def _leave_session(self) -> None:
        self._leave_table()
        self.keeper.keep(None)
        if self.session:
            self.session.close()
            self.session = None

    def _leave_table(self) -> None:
        if self.table:
            self.table.end()
            self.table = None

    def _show_screen(self) -> None:
        """Build the screen anew, for another session, other players or another look."""
        self._leave_table()
        screen = self._table_screen(self.session) if self.session else self._home_screen()
        added = self.table.menu_items() if self.table else {}
        self.menus.fill(self.commands.leading_items(), added, self.commands.closing_items())
        self.commands.refresh()
        self.setCentralWidget(screen)
        screen.show()
        screen.begin()

    def _table_screen(self, session: Session) -> TableScreen:
        self.table = TableScreen(session, self._services)
        PeekGuard(self.table)
        self.table.rematch_wanted.connect(self.commands.rematch.trigger)
        self.table.commands.branched.connect(self.play)
        self.table.home_wanted.connect(self.go_home)
        self.table.lesson_left.connect(self._after_lesson)
        return self.table

    def _home_screen(self) -> HomeScreen:
        do = self.commands
        ways = [
            (do.quick, _("Belt Miner against two computer rivals")),
            (do.learn, _("Short lessons that you play")),
            (do.profiles, _("Your rating in each game, and the level to try next")),
            (do.browse, _("Go on with a game, or step through it")),
            (do.lab, _("Test rules by playing hundreds of games")),
            (do.settings, _("Look, sound, speed and warnings")),
        ]
        if found := self._services.library.resumable():
            ways.insert(0, (do.resume, summary(found[1])))
        weaker = _("The search is not compiled on this machine, so rivals will be weaker.")
        home = HomeScreen(ways, "" if COMPILED else weaker)
        home.game_chosen.connect(do.set_up)
        home.lessons_chosen.connect(do.choose_lesson)
        home.rules_chosen.connect(do.show_rules)
        return home

    def _after_lesson(self) -> None:
        assert isinstance(self.session, LessonSession)
        lessons = GAME_UIS[self.session.game.type.id].lessons
        if later := lessons[lessons.index(self.session.name) + 1 :]:
            self.teach(later[0])
        else:
            self.commands.quick.trigger()

    def _note_saved(self, name: str) -> None:
        if self.table:
            self.table.banner.notify(_("Saved as {file}.").format(file=name), Tone.GOOD)

    def _tell_notices(self) -> None:
        notices = self._services.database.notices
        while notices:
            tell(self, *notices.pop(0))

    def _follow_settings(self, before: Settings) -> None:
        now = self._services.settings.now
        self.commands.refresh()
        if now.secrets != before.secrets and self.session:
            self.session.keep_secrets_by_peeking(now.secrets == "peek")
            self.session.proceed()
        if (now.theme, now.text_size) != (before.theme, before.text_size):
            apply_theme(now.theme, now.text_size)
            coached = self.table is not None and self.table.commands.reviewing.active
            self._show_screen()
            if coached and self.table:
                self.table.commands.reviewing.open()

    def shut(self) -> None:
        """Close from outside. Closing every window would store the floating docks as hidden."""
        for dialog in reversed(self.findChildren(QDialog)):
            dialog.close()
        self.close()

    def showEvent(self, event: QShowEvent) -> None:
        guard_windows()
        self._herald.start()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event):
            event.setDropAction(
                Qt.DropAction.CopyAction
            )  # after a move, its source would delete it
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.keeper.open_path(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close and not self.keeper.is_safe():
            event.ignore()
            self._once_safe(self._close_anyway)
            return
        self.commands.close_lab()
        self._leave_session()
        self._services.settings.change(window=bytes(self.saveGeometry().data()))

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()


def _dropped_file(event: QDropEvent) -> Path | None:
    """The first, if there are several."""
    files = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
    return next(map(Path, files), None)
