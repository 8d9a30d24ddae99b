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
from app.play.puzzle import PuzzleSession
from app.play.session import Session
from app.puzzles.collector import Collector
from app.services import Services
from app.shell.ending.ending import Ending
from app.shell.ending.result_panel import Way
from app.shell.game_screen.commands import GameCommands
from app.shell.game_screen.docks import Docks
from app.shell.game_screen.focus import is_lost, tab_on
from app.shell.game_screen.guide import Guide
from app.shell.game_screen.legend_key import legend_key
from app.shell.game_screen.lesson_panel import LessonPanel
from app.shell.game_screen.lists import Lists
from app.shell.game_screen.panels import panels_of
from app.shell.game_screen.puzzle_panel import PuzzlePanel
from app.shell.game_screen.spoken_status import SpokenStatus
from app.shell.game_screen.top_strip import TopStrip
from app.shell.game_screen.turn_buttons import TurnButtons
from app.table.board_view import BoardView
from app.toolkit.widgets import column, framed, row
from engine.i18n import _, pgettext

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
        self.banner = Banner(display.announcer)
        self.cards = CardSlot()
        self._key = legend_key(self, display, self._settings)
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
        self.guide = self.commands.guide = self._guide_for(session)
        self._collector = Collector(session, services)
        if self.guide:
            self._follow_guide(self.guide, controls)
        else:
            self._play_freely(controls)
        # Panels that suit one text size are too wide or too narrow for another.
        size = self._settings.now.text_size
        self._layout_key = self.guide.name if self.guide else session.game.type.id
        self._layout_key += " mission" if self.goal else ""
        self._layout_key += "" if size == 100 else f"@{size}"
        self._lay_out()
        self.lists = Lists(session, display, self.board, self)
        self._status = SpokenStatus(display, self.goal, self._words_in_hand)
        display.log.opened.connect(self.history_player.show_move)
        self.history_player.toggled.connect(self._show_review)
        self.commands.reviewing.changed.connect(self._follow_review)
        self.presenter.presented.connect(self._refresh)
        self._key.triggered.connect(self._show_key)
        self.ending.toggled.connect(self._make_way)
        self.cards.filled.connect(self._open_turn)
        self.commands.hint.triggered.connect(self._open_turn)

    def _guide_for(self, session: Session) -> Guide | None:
        if isinstance(session, LessonSession):
            return LessonPanel(session, self.display, self.banner, self.board, self._settings)
        if isinstance(session, PuzzleSession):
            return PuzzlePanel(session, self.display, self.banner, self.commands.confirmer)
        return None

    def _follow_guide(self, guide: Guide, controls: InputRouter) -> None:
        controls.cautious = False
        guide.left.connect(self.lesson_left)
        self.ending.recall.setVisible(guide.way_out is not None)
        if guide.way_out:
            self._end_with((guide.way_out, guide.left.emit))

    def _play_freely(self, controls: InputRouter) -> None:
        controls.make_move = self.commands.teacher.choose
        self.display.table.prompted.connect(self.banner.prompt)
        self.commands.reviewing.reported.connect(self._collector.collect)
        self._end_with(
            (pgettext("button", "Rematch"), self.rematch_wanted.emit),
            (_("Review with the coach"), self.commands.coach.trigger),
            (_("See the table"), self.ending.put_away),
        )

    def _end_with(self, *ways_on: Way) -> None:
        self.ending.ways_on = [*ways_on, (_("Home"), self.home_wanted.emit)]
        self.presenter.finished.connect(self._finish)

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
        note = self._collector.note
        turn = framed(column(self.cards, reviewing.retry, self._turn, reviewing.panel, note))
        self.docks = Docks(self, table.bounds.width() / table.bounds.height())
        for panel in panels_of(self.display, turn, self.guide, self.goal):
            self.docks.add(panel)
        if self.guide:
            self.docks.keep_open(self.guide.name, past_the_end=True)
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
        self.lists.drop()
        self.commands.reviewing.end()
        self.ending.stop()
        self.strip.setParent(self)  # out of the window's row, to be deleted with the rest
        self.session.interrupt()
        self.session.privacy.peeking = False
        self.display.animator.stop()
        self.session.disconnect(self.presenter)
        self.session.disconnect(self.lists)
        self.session.disconnect(self.history_player)
        layout = {self._layout_key: self.docks.state()}
        self._settings.amend(lambda settings: {"docks": settings.docks | layout})

    def menu_items(self) -> dict[str, list[QAction | None]]:
        """What this screen adds to each menu. None is a separator."""
        do, seats, table = self.commands, self.commands.seats, self.display.table
        turn = [do.undo, do.redo, do.hint, do.teaching, None, *self.lists.for_deciding, None]
        turn += table.actions
        looking_back = [do.replay, do.review, do.coach, self.ending.recall, do.dice]
        looking_back += [self.goal.briefing] if self.goal else []
        words = [*self.lists.others, self._status.tell]
        board = [*self.strip.zooms, self._key]
        return {
            "game": [do.pause, do.rush, seats.reseat, seats.finish, seats.resign],
            "turn": [*turn, None, table.main_action],
            "view": [*looking_back, None, *words, None, *board, None, *self.docks.toggles()],
            "help": [self._status.repeat],
        }

    def _refresh(self) -> None:
        self.commands.refresh()
        self.buttons.refresh()
        if self.session.decider:
            self.ending.discard()
        if self.guide:
            self.guide.refresh()
        is_asking = self.cards.card is not None or self.ending.isVisible()
        is_free = not self.guide.is_asking if self.guide else is_lost(self.focusWidget())
        if is_free and not is_asking:
            self.board.setFocus()

    def _words_in_hand(self) -> list[str]:
        words = [self.ending.spoken, self.guide.spoken if self.guide else ""]
        return [*words, self.commands.hinter.spoken, self.banner.spoken]

    def focusNextPrevChild(self, forward: bool) -> bool:  # noqa: N802
        """Qt also calls it when what has the focus is hidden or disabled."""
        if not self.board.isVisible():
            return super().focusNextPrevChild(forward)
        if is_lost(self.focusWidget()):
            self.board.setFocus()
        elif self.lists.panel.isVisible():
            self.lists.panel.dismiss()
        else:
            panels = [self.commands.hinter.panel, self.ending, *self.docks.all(), self.strip]
            tab_on(self.focusWidget(), self.board, panels, forward=forward)
        return True

    def _show_key(self, shown: bool) -> None:
        if shown:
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
        self._collector.note.hide()
        self._turn.setVisible(reviewing.retry.active or not reviewing.active)
        self.history_player.bar.setEnabled(not reviewing.retry.active)
        self.buttons.refresh()
        if reviewing.retry.active:
            self.board.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == PEEK_KEY and not event.isAutoRepeat():
            self.session.peek(True)
        elif event.key() in PAGE_KEYS:
            self.display.details.turn_page(event.key())
        elif event.key() == Qt.Key.Key_Escape:
            self.board.setFocus()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.docks.fit()
        self.lists.fit()

    def event(self, event: QEvent) -> bool:
        """The key's release goes unheard once another window has the keyboard."""
        if event.type() == QEvent.Type.WindowDeactivate:
            self.session.peek(False)
        return super().event(event)
