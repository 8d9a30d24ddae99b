"""The screen on which a game is played. It puts the parts together; they do the work."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from app.display.display import Display
from app.display.history_player import HistoryPlayer
from app.display.idle_animation import IdleAnimation
from app.display.input_router import InputRouter
from app.display.panels.banner import Banner
from app.display.panels.overlays import Overlays
from app.display.presenter import Presenter
from app.games.registry import GAME_UIS
from app.play.lesson import LessonSession
from app.play.session import Session
from app.services import Services
from app.shell.game_screen.commands import GameCommands
from app.shell.game_screen.docks import LEFT, RIGHT, Docks
from app.shell.game_screen.lesson_panel import LessonPanel
from app.shell.game_screen.turn_buttons import TurnButtons
from app.table.board_view import BoardView
from app.toolkit.widgets import action, column, framed
from engine.i18n import _

PEEK_KEY = Qt.Key.Key_V


class GameScreen(QMainWindow):
    """
    Signals:
        rematch_wanted(), home_wanted()
        lesson_left(): the player wants what follows the lesson.
    """

    rematch_wanted = Signal()
    home_wanted = Signal()
    lesson_left = Signal()

    def __init__(self, session: Session, services: Services) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.session = session
        self._settings = services.settings
        self.display = display = Display(GAME_UIS[session.game.type.id], session, services, self)
        self.board = BoardView(display.table.stage)
        self.banner = Banner()
        self._zooms = self._zoom_actions()
        self.overlays = Overlays(
            self.board,
            self._zooms,
            display.table.legend,
            tooltip_on_left=display.table.tooltip_on_left,
        )
        self._legend = action(self, _("&Key to the marks"), self._toggle_legend, "K")
        self._legend.setCheckable(True)
        self._legend.setVisible(bool(display.table.legend))
        self._legend.setChecked(self._settings.now.legend)
        self.history_player = HistoryPlayer(session, display)
        self.presenter = Presenter(session, display, self.banner, self.overlays, services.speaker)
        self.commands = GameCommands(
            session, display, self.history_player, self.banner, services.settings, self
        )
        controls = InputRouter(
            session, self.presenter, display, self.board, self.banner, self.overlays, services
        )
        IdleAnimation(display, services.settings, self)
        self.lesson: LessonPanel | None = None
        if isinstance(session, LessonSession):
            self.lesson = LessonPanel(session, display, self.banner, self.board)
            self.lesson.left.connect(self.lesson_left)
            self.lesson.completed.connect(self._note_lesson_done)
            controls.cautious = False
            self.presenter.ways_on = [
                (self.lesson.way_out, self.lesson_left.emit),
                (_("Home"), self.home_wanted.emit),
            ]
        else:
            controls.make_move = self.commands.teacher.choose
            display.table.prompted.connect(self.banner.prompt)
            self.presenter.ways_on = [
                (_("Rematch"), self.rematch_wanted.emit),
                (_("Review with the coach"), self.commands.coach.trigger),
                (_("See the board"), self._put_card_away),
                (_("Home"), self.home_wanted.emit),
            ]
        # Panels that suit one text size are too wide or too narrow for another.
        size = self._settings.now.text_size
        self._layout_key = "lesson" if self.lesson else session.game.type.id
        self._layout_key += "" if size == 100 else f"@{size}"
        self._lay_out()
        display.log.opened.connect(self.history_player.show_move)
        self.history_player.toggled.connect(self._show_review)
        self.commands.reviewing.changed.connect(self._follow_review)
        self.presenter.presented.connect(self._refresh)

    def _zoom_actions(self) -> list[QAction]:
        keys = QKeySequence.StandardKey
        closer = action(self, _("Zoom &in"), self.board.zoom_in, keys.ZoomIn, "+", "=", "Ctrl+=")
        farther = action(self, _("Zoom &out"), self.board.zoom_out, keys.ZoomOut, "-")
        fit = action(self, _("&Fit the board"), self.board.fit_board, "Ctrl+0", "0")
        closer.setAutoRepeat(True)  # so that quick clicks all count
        farther.setAutoRepeat(True)
        for each, text in ((closer, "+"), (farther, "\N{MINUS SIGN}"), (fit, _("Fit"))):
            each.setIconText(text)
        return [closer, farther, fit]

    def _lay_out(self) -> None:
        display, reviewing = self.display, self.commands.reviewing
        self._strip = QStackedWidget()
        self._strip.addWidget(self.banner)
        self._strip.addWidget(self.history_player.bar)
        self._strip.setFixedHeight(self.banner.minimumHeight())
        self.setCentralWidget(framed(column(self._strip, self.board, reviewing.graph, spacing=3)))
        self.docks = Docks(self)
        side = display.table.side_panel
        if self.lesson:
            self.docks.add("lesson", self.lesson.windowTitle(), self.lesson, LEFT, grows=True)
            self.docks.keep_open("lesson")
        self.docks.add("players", _("Players"), display.players, LEFT, grows=not self.lesson)
        if side:
            area = RIGHT if self.lesson else LEFT
            self.docks.add("side", side.windowTitle(), side, area, grows=False)
        self.buttons = TurnButtons(self.session, self.commands, display.table.main_action)
        table, hints = display.table, self.commands.hinter.panel
        parts = filter(None, (table.turn_panel, self.buttons, table.turn_extras, hints))
        self._turn = framed(column(*parts, spacing=6))
        turn = framed(column(reviewing.retry, self._turn, reviewing.panel))
        self.docks.add("turn", _("Turn"), turn, RIGHT, grows=False)
        self.docks.add("log", _("What happened"), display.log, RIGHT, grows=True)

    def begin(self) -> None:
        """Call it once the screen is in the window."""
        self.board.setFocus()
        self.session.proceed()
        # Until the panels have been filled in, they ask for more width than they need.
        self.docks.restore(self._settings.now.docks.get(self._layout_key, b""))
        if self.lesson:
            self.lesson.refresh()  # placing its dock has taken the focus from its button

    def end(self) -> None:
        """Stop following the session, which may go on with another screen."""
        self.commands.reviewing.end()
        self.session.interrupt()
        self.session.privacy.peeking = False
        self.display.animator.stop()
        self.session.disconnect(self.presenter)
        self.session.disconnect(self.history_player)
        layout = {self._layout_key: self.docks.state()}
        self._settings.amend(lambda settings: {"docks": settings.docks | layout})

    def menu_items(self) -> dict[str, list[QAction | None]]:
        """What this screen adds to each menu. None is a separator."""
        do, table = self.commands, self.display.table
        return {
            "game": [do.pause, do.rush, do.reseat, do.finish, do.resign],
            "turn": [
                do.undo,
                do.redo,
                do.hint,
                do.teaching,
                None,
                *table.actions,
                None,
                table.main_action,
            ],
            "view": [
                do.replay,
                do.review,
                do.coach,
                do.dice,
                None,
                *self._zooms,
                self._legend,
                None,
                *self.docks.toggles(),
            ],
        }

    def _refresh(self) -> None:
        self.commands.refresh()
        self.buttons.refresh()
        self._show_legend()
        reading = False
        if self.lesson:
            self.lesson.refresh()
            reading = self.lesson.next.isVisible()
            self.commands.hint.setEnabled(self.lesson.has_hint)
        focus = self.focusWidget()
        lost = focus is None or not focus.isVisible() or not focus.isEnabled()
        if (lost or self.lesson) and not reading and self.overlays.middle is None:
            self.board.setFocus()

    def _show_legend(self) -> None:
        wanted = self._settings.now.legend and self.session.has_humans and not self.lesson
        wanted &= bool(self.display.table.legend)
        self.overlays.show_legend(wanted and not self.session.public.setting_up)

    def _toggle_legend(self) -> None:
        self._settings.change(legend=self._legend.isChecked())
        self._show_legend()

    def _show_review(self, reviewing: bool) -> None:
        self._strip.setCurrentWidget(self.history_player.bar if reviewing else self.banner)
        self._put_card_away()
        self.commands.refresh()

    def _follow_review(self) -> None:
        """A decision is tried again with the turn's own buttons, and with the board's own keys."""
        reviewing = self.commands.reviewing
        self._turn.setVisible(reviewing.retry.active or not reviewing.active)
        self.history_player.bar.setEnabled(not reviewing.retry.active)
        self.buttons.refresh()
        if reviewing.retry.active:
            self.board.setFocus()

    def _put_card_away(self) -> None:
        self.board.setFocus()
        self.overlays.present(None)

    def _note_lesson_done(self) -> None:
        assert isinstance(self.session, LessonSession)
        lesson = self.session.name
        self._settings.amend(
            lambda settings: {"lessons_done": tuple(sorted({*settings.lessons_done, lesson}))}
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == PEEK_KEY and not event.isAutoRepeat():
            self.session.peek(True)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        """The key's release goes unheard once another window has the keyboard."""
        if event.type() == QEvent.Type.WindowDeactivate:
            self.session.peek(False)
        return super().event(event)
