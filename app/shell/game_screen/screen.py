"""The screen on which a game is played. It puts the parts together; they do the work."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from app.campaign.goal_panel import GoalPanel
from app.display.display import Display
from app.display.history_player import HistoryPlayer
from app.display.idle_animation import IdleAnimation
from app.display.input_router import InputRouter
from app.display.panels.banner import Banner
from app.display.panels.details import PAGE_KEYS
from app.display.panels.question_cards import CardSlot
from app.display.presenter import Presenter
from app.games.registry import GAME_UIS
from app.play.lesson import LessonSession
from app.play.session import Session
from app.services import Services
from app.shell.ending.ending import Ending
from app.shell.game_screen.commands import GameCommands
from app.shell.game_screen.docks import Docks
from app.shell.game_screen.lesson_panel import LessonPanel
from app.shell.game_screen.panels import panels_of
from app.shell.game_screen.top_strip import TopStrip
from app.shell.game_screen.turn_buttons import TurnButtons
from app.table.board_view import BoardView
from app.toolkit.widgets import action, column, framed, row
from engine.i18n import _

PEEK_KEY = Qt.Key.Key_V


class GameScreen(QMainWindow):
    """The window puts `strip` beside its menus.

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
        self.cards = CardSlot()
        self._key = action(self, _("&Key to the marks"), self._toggle_key, "K")
        self._key.setIconText(_("Key"))
        self._key.setCheckable(True)
        self._key.setVisible(bool(display.table.legend))
        self._key.setChecked(self._settings.now.legend)
        display.details.show_key(self._key.isVisible() and self._key.isChecked())
        self.history_player = HistoryPlayer(session, display)
        self.strip = TopStrip(self.banner, self.history_player.bar, self.board, self._key)
        self.presenter = Presenter(session, display, self.banner, self.cards, services.speaker)
        self.ending = Ending(session, display, self.history_player)
        self.commands = GameCommands(
            session, display, self.history_player, self.banner, services.settings, self
        )
        controls = InputRouter(session, self.presenter, display, self.board, self.banner, services)
        IdleAnimation(display, services.settings, self)
        self.goal: GoalPanel | None = None
        if mission := session.game.record().mission:
            self.goal = GoalPanel(session, mission)
            display.shown.connect(self.goal.follow)
        self.lesson: LessonPanel | None = None
        if isinstance(session, LessonSession):
            self.lesson = LessonPanel(session, display, self.banner, self.board)
            self.lesson.left.connect(self.lesson_left)
            self.lesson.completed.connect(self._note_lesson_done)
            controls.cautious = False
            self.ending.ways_on = [
                (self.lesson.way_out, self.lesson_left.emit),
                (_("Home"), self.home_wanted.emit),
            ]
        else:
            controls.make_move = self.commands.teacher.choose
            display.table.prompted.connect(self.banner.prompt)
            self.ending.ways_on = [
                (_("Rematch"), self.rematch_wanted.emit),
                (_("Review with the coach"), self.commands.coach.trigger),
                (_("See the table"), self.ending.put_away),
                (_("Home"), self.home_wanted.emit),
            ]
        # Panels that suit one text size are too wide or too narrow for another.
        size = self._settings.now.text_size
        self._layout_key = "lesson" if self.lesson else session.game.type.id
        self._layout_key += " mission" if self.goal else ""
        self._layout_key += "" if size == 100 else f"@{size}"
        self._lay_out()
        display.log.opened.connect(self.history_player.show_move)
        self.history_player.toggled.connect(self._show_review)
        self.commands.reviewing.changed.connect(self._follow_review)
        self.presenter.presented.connect(self._refresh)
        self.presenter.finished.connect(self._finish)
        self.ending.toggled.connect(self._make_way)
        self.cards.filled.connect(self._open_turn)
        self.commands.hint.triggered.connect(self._open_turn)

    def _lay_out(self) -> None:
        table, reviewing = self.display.table, self.commands.reviewing
        middle = self._middle = row(self.board, self.ending, spacing=0)
        middle.setStretch(0, 1)
        self.setCentralWidget(framed(middle))
        self.buttons = TurnButtons(
            self.session, self.commands, table.main_action, self.ending.recall
        )
        parts = table.turn_panel, self.buttons, table.turn_extras, self.commands.hinter.panel
        self._turn = framed(column(*parts, spacing=5))
        turn = framed(column(self.cards, reviewing.retry, self._turn, reviewing.panel))
        self.docks = Docks(self, table.bounds.width() / table.bounds.height())
        for panel in panels_of(self.display, turn, self.lesson, self.goal):
            self.docks.add(panel)
        if self.lesson:
            self.docks.keep_open("lesson", past_the_end=True)
        if self.goal:
            self.docks.keep_open("goal", past_the_end=False)

    def begin(self) -> None:
        """Call it once the screen is in the window."""
        self.board.setFocus()
        self.session.proceed()
        # Until the panels have been filled in, they ask for more width than they need.
        self.arrange(self._settings.now.docks.get(self._layout_key, b""))

    def arrange(self, layout: bytes = b"") -> None:
        """Placing the docks takes the focus from whatever is in them, so it is given back."""
        focus = self.focusWidget()
        self.docks.restore(layout)
        (focus or self.board).setFocus()

    def end(self) -> None:
        """Stop following the session, which may go on with another screen."""
        self.commands.reviewing.end()
        self.ending.stop()
        self.strip.setParent(self)  # out of the window's row, to be deleted with the rest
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
                self.ending.recall,
                do.dice,
                *([self.goal.briefing] if self.goal else []),
                None,
                *self.strip.zooms,
                self._key,
                None,
                *self.docks.toggles(),
            ],
        }

    def _refresh(self) -> None:
        self.commands.refresh()
        self.buttons.refresh()
        if self.session.decider:
            self.ending.discard()
        reading = False
        if self.lesson:
            self.lesson.refresh()
            reading = self.lesson.next.isVisible()
            self.commands.hint.setEnabled(self.lesson.has_hint)
        focus = self.focusWidget()
        lost = focus is None or not focus.isVisible() or not focus.isEnabled()
        is_asking = reading or self.cards.card is not None or self.ending.isVisible()
        if (lost or self.lesson) and not is_asking:
            self.board.setFocus()

    def _toggle_key(self) -> None:
        self._settings.change(legend=self._key.isChecked())
        self.display.details.show_key(self._key.isChecked())
        if self._key.isChecked():
            self.ending.put_away()
            self.docks.open("details")

    def _open_turn(self) -> None:
        self.docks.open("turn")

    def _finish(self) -> None:
        self.ending.present(self.commands.reviewing.seat())

    def _make_way(self, for_ending: bool) -> None:
        self._middle.activate()  # or the docks would still leave room for the ending
        self.docks.set_aside(for_ending)
        self.board.setFocus()

    def _show_review(self, reviewing: bool) -> None:
        self.strip.show_history(reviewing)
        self.cards.present(None)
        self.commands.refresh()
        if not self.ending.isVisible():
            self.board.setFocus()

    def _follow_review(self) -> None:
        """A decision is tried again with the turn's own buttons, and with the board's own keys."""
        reviewing = self.commands.reviewing
        if reviewing.active:
            self.ending.put_away()
            self._open_turn()
        self._turn.setVisible(reviewing.retry.active or not reviewing.active)
        self.history_player.bar.setEnabled(not reviewing.retry.active)
        self.buttons.refresh()
        if reviewing.retry.active:
            self.board.setFocus()

    def _note_lesson_done(self) -> None:
        assert isinstance(self.session, LessonSession)
        lesson = self.session.name
        self._settings.amend(
            lambda settings: {"lessons_done": tuple(sorted({*settings.lessons_done, lesson}))}
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == PEEK_KEY and not event.isAutoRepeat():
            self.session.peek(True)
        elif event.key() in PAGE_KEYS:
            self.display.details.turn_page(event.key())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.docks.fit()

    def event(self, event: QEvent) -> bool:
        """The key's release goes unheard once another window has the keyboard."""
        if event.type() == QEvent.Type.WindowDeactivate:
            self.session.peek(False)
        return super().event(event)
