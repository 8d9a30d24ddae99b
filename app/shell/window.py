"""The window. It shows one screen at a time: home, or the table of a session."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QMenuBar, QSizePolicy

from ai.rivals.decision import COMPILED
from app.display.page import Sky
from app.games.registry import GAME_UIS
from app.play.lesson import LessonSession
from app.play.qt_timers import timer
from app.play.session import Session
from app.play.session_words import retranslate
from app.services import Services
from app.shell.bookmarks import HasChoices, bookmark_in
from app.shell.home import HomeScreen
from app.shell.home_ways import ways_on
from app.shell.menus import Menus
from app.shell.navigator import Navigator
from app.shell.window_commands import WindowCommands
from app.storage.database import StorageError
from app.storage.settings import Settings
from app.table.interface import Tone
from app.toolkit.dialog import Dialog
from app.toolkit.input.gate import guard_windows
from app.toolkit.pictures import Art, icon
from app.toolkit.questions import tell
from app.toolkit.speech import announce, sentences
from app.toolkit.theme import apply_theme
from app.toolkit.widgets import framed, row
from engine.campaigns import missions_of
from engine.errors import GameError
from engine.i18n import _

if TYPE_CHECKING:
    from app.shell.game_screen.screen import GameScreen

USUAL_SIZE = (1500, 940)
LEAST_SIZE = QSize(960, 560)


class MainWindow(QMainWindow):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self._services = services
        settings = services.settings.now
        apply_theme(settings.theme, settings.text_size)
        self.setWindowIcon(icon(Art("icon")))
        # Wayland ends a program that asks for more room than a maximised window has.
        self.setMinimumSize(LEAST_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(True)
        self.table: GameScreen | None = None
        self._may_close = False
        self.navigator = Navigator(services, self)
        self.navigator.leaving.connect(self._leave_table)
        self.navigator.arrived.connect(self._arrive)
        self.navigator.files.saved.connect(self._note_saved)
        self.menus = Menus(self._make_top_row())
        self.commands = WindowCommands(self, self.navigator, self.menus, services)
        self.commands.reset_wanted.connect(self._reset_layout)
        self.commands.step_through_wanted.connect(self._step_through)
        services.settings.changed.connect(self._follow_settings)
        if not self.restoreGeometry(settings.window):
            self._take_usual_size()
        self._show_screen()
        self._notice_timer = timer(self, self._tell_notices, once=True)
        services.database.noticed.connect(self._notice_timer.start)

    def _make_top_row(self) -> QMenuBar:
        """A table puts its strip beside the menus. Calling `menuBar` would replace the row."""
        bar = QMenuBar()
        bar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._top_row = row(bar, spacing=4)
        self._top_row.addStretch(0)
        self.setMenuWidget(framed(self._top_row, "top row"))
        return bar

    def _step_through(self) -> None:
        if self.table:
            self.table.history_player.open(0)

    def _reset_layout(self) -> None:
        self.showNormal()
        self._take_usual_size()
        self._services.settings.change(docks={})
        if self.table:
            self.table.arrange()

    def _take_usual_size(self) -> None:
        room = self.screen().availableGeometry()
        self.resize(min(USUAL_SIZE[0], room.width()), min(USUAL_SIZE[1], room.height() - 32))
        if room.height() < USUAL_SIZE[1]:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _leave_table(self) -> None:
        if self.table:
            self.table.end()
            self.table = None

    def _arrive(self) -> None:
        self._show_screen()
        if isinstance(page := self.centralWidget(), Sky):  # a table tells of itself
            # The announcement may take the place of the description of what has the focus.
            about = focus.accessibleDescription() if (focus := page.focusWidget()) else ""
            announce(page, sentences([page.accessibleName(), about]))

    def _show_screen(self) -> None:
        """Build the screen anew, for another session, other players, look or language."""
        self._leave_table()
        self.setWindowTitle(_("Belt Miner"))
        session = self.navigator.session
        screen = self._table_screen(session) if session else self._page()
        added = self.table.menu_items() if self.table else {}
        self.menus.fill(self.commands.leading_items(), added, self.commands.closing_items())
        self.commands.refresh()
        self.setCentralWidget(screen)
        screen.show()
        screen.begin()

    def _table_screen(self, session: Session) -> "GameScreen":
        """Its parts are loaded only now, so that the home screen comes sooner."""
        from app.shell.game_screen.peek_guard import PeekGuard
        from app.shell.game_screen.screen import GameScreen
        from app.shell.own_endings import OwnEndings
        from app.shell.table_progress import add_progress

        self.table = GameScreen(session, self._services)
        self._top_row.addWidget(self.table.strip, 1)
        self.table.strip.show()
        PeekGuard(self.table)
        self.table.rematch_wanted.connect(self.commands.rematch.trigger)
        self.table.commands.branched.connect(self.navigator.play)
        self.table.home_wanted.connect(self.navigator.go_home)
        self.table.lesson_left.connect(self._after_lesson)
        OwnEndings(self._services, self.navigator, self.commands.pages).lead_on_from(self.table)
        if not isinstance(session, LessonSession):
            add_progress(self.table, self._services, self._top_row)
        return self.table

    def _page(self) -> Sky:
        if self.navigator.page is None:
            return self._home_screen()
        try:
            page = self.navigator.page()
        except (StorageError, GameError) as error:
            self.navigator.page = None
            tell(self, _("The page could not be opened."), str(error))
            return self._home_screen()
        page.left.connect(self.navigator.go_home)
        page.played.connect(self.navigator.play)
        return page

    def _home_screen(self) -> HomeScreen:
        do = self.commands
        tools = [do.learn, do.profiles, do.browse, do.workshop, do.lab, do.settings]
        weaker = _("The search is not compiled on this machine, so rivals will be weaker.")
        home = HomeScreen(ways_on(self._services, do), tools, "" if COMPILED else weaker)
        home.game_chosen.connect(do.set_up)
        home.lessons_chosen.connect(do.choose_lesson)
        home.missions_chosen.connect(do.pages.missions)
        home.puzzles_chosen.connect(do.pages.puzzles)
        home.rules_chosen.connect(do.show_rules)
        return home

    def _after_lesson(self) -> None:
        assert isinstance(self.navigator.session, LessonSession)
        lessons = GAME_UIS[self.navigator.session.game.type.id].lessons
        if later := lessons[lessons.index(self.navigator.session.name) + 1 :]:
            self.navigator.teach(later[0])
        elif missions_of(self.navigator.session.game.type.id):
            self.commands.missions.trigger()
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
        if now.secrets != before.secrets and self.navigator.session:
            self.navigator.session.keep_secrets_by_peeking(now.secrets == "peek")
            self.navigator.session.proceed()
        has_new_look = (now.theme, now.text_size) != (before.theme, before.text_size)
        has_new_language = now.language != before.language
        if has_new_look:
            apply_theme(now.theme, now.text_size)
        if has_new_language:
            self._retranslate()
        if has_new_look or has_new_language:
            self._rebuild_in_place()

    def _retranslate(self) -> None:
        """All that outlasts a screen."""
        self.commands.retranslate()
        if self.navigator.session:
            retranslate(self.navigator.session)
        for dialog in self.findChildren(Dialog):
            dialog.retranslate()

    def _rebuild_in_place(self) -> None:
        old, go_back = self.centralWidget(), self.table and bookmark_in(self.table)
        self._show_screen()
        new = self.centralWidget()
        if go_back and self.table:
            go_back(self.table)
        elif isinstance(new, HasChoices) and type(new) is type(old):
            new.take_over(old)

    def shut(self) -> None:
        """Close from outside. Closing every window would store the floating docks as hidden."""
        for dialog in reversed(self.findChildren(QDialog)):
            dialog.close()
        self.close()

    def showEvent(self, event: QShowEvent) -> None:
        guard_windows()
        self._notice_timer.start()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """It asks for a copy, since after a move the file's source would delete it."""
        if _dropped_file(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.navigator.files.open_path(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        sides = self.commands.sides
        if not self._may_close and not (self.navigator.files.is_safe() and sides.is_safe()):
            event.ignore()
            self.navigator.once_safe(lambda: sides.once_safe(self._close_anyway))
            return
        sides.close()
        self.navigator.close_session()
        self._services.settings.change(window=bytes(self.saveGeometry().data()))

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()


def _dropped_file(event: QDropEvent) -> Path | None:
    """The first, if there are several."""
    files = (url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile())
    return next(map(Path, files), None)
