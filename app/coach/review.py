"""The coach's review on the table: it has the game judged, and shows what was found."""

from functools import partial
from string import ascii_uppercase

from PySide6.QtCore import QObject, Signal

from ai.coach.review import Report, review
from ai.coach.slips import Slip
from app.coach.retry import Retry, mark_slip
from app.coach.review_items import review_items
from app.coach.review_panel import ReviewPanel
from app.display.announcer import Topic
from app.display.display import Display
from app.display.history_player import HistoryPlayer
from app.play.background_task import BackgroundTask
from app.play.session import Session
from app.toolkit.widgets import scroll_to
from engine.files.record import HUMAN
from engine.game import Game
from engine.i18n import _


class CoachReview(QObject):
    """
    Signals:
        changed(): the review, or a try at one of its decisions, has begun or ended.
        reported(report: Report): a review is on show.
    """

    changed = Signal()
    reported = Signal(object)
    _advanced = Signal(float)

    def __init__(self, session: Session, display: Display, history_player: HistoryPlayer) -> None:
        super().__init__(display)
        self._session = session
        self._display = display
        self._history_player = history_player
        self._task = BackgroundTask("review", self)
        self._reports: dict[tuple[int, tuple[str, ...]], Report] = {}  # by seat and moves
        self._report: Report | None = None
        self._retried = 0  # the index of the slip that was last tried again
        self.active = False
        self.panel = ReviewPanel(session.players, session.public.sides)
        self.retry = Retry(display)
        self.graph = self.panel.graph
        self.panel.hide()
        self.graph.hide()
        self.panel.seat_chosen.connect(self._begin)
        self.panel.cancelled.connect(session.proceed)
        self.panel.list.chosen.connect(self._show_item)
        self.panel.retry_wanted.connect(self._try_again)
        self.panel.answer_wanted.connect(self._show_answer)
        self.retry.left.connect(self._leave_retry)
        self.graph.mark_chosen.connect(self._show_item)
        self.graph.sought.connect(history_player.open)
        self.graph.told.connect(partial(display.announcer.say, Topic.CHANCES))
        self._advanced.connect(self.panel.waiting.advance)
        history_player.moved.connect(self._follow)
        history_player.toggled.connect(self._end_with)

    def seat(self) -> int | None:
        """Whose game it would review. None while that would show what is hidden from the screen."""
        session, game = self._session, self._session.game
        if not game.history:
            return None
        if not self._is_open_book():
            return None if session.privacy.peeking else session.viewer
        if session.viewer is not None:
            return session.viewer
        made = (step.seat for n, step in enumerate(game.history) if game.player_of(n) == HUMAN)
        return min(made, default=0)

    def _is_open_book(self) -> bool:
        return self._session.game.result is not None or not self._session.public.has_secrets

    def open(self) -> None:
        if (seat := self.seat()) is not None:
            self._begin(seat)

    def _begin(self, seat: int) -> None:
        self._history_player.open_as(seat, self._history_player.at)
        self.active, self._report = True, None
        self.panel.begin(seat, any_seat=self._is_open_book())
        self.graph.present(None, {})
        self.panel.show()
        self.changed.emit()
        self._display.announcer.say(Topic.COACH, _("Going through the game…"))
        if report := self._reports.get(self._key(seat)):
            self._task.cancel()
            self._present(report)
        else:
            record = self._session.game.record()
            self._task.start(
                lambda stop: review(Game(record), seat, stop, self._advanced.emit), self._present
            )

    def _key(self, seat: int) -> tuple[int, tuple[str, ...]]:
        return seat, tuple(step.move for step in self._session.game.history)

    def _present(self, report: Report) -> None:
        self._reports[self._key(report.course.seat)] = self._report = report
        self.panel.present(report, review_items(report, self._session.game, self._display))
        letters = dict(zip(report.slips, ascii_uppercase, strict=False))
        self.graph.present(report.course, letters, report.course.seat)
        self._follow(self._history_player.at)
        self._display.announcer.say(Topic.COACH, *self.panel.spoken())
        self.reported.emit(report)

    def _show_item(self, index: int) -> None:
        assert self._report
        if index < len(self._report.slips):
            mark_slip(self._display, *self._go_to_slip(index), with_answer=False)
            self._display.announcer.say(Topic.PROMPT)  # no move is asked for
        else:
            strokes = list(self._report.strokes)
            self._history_player.show_move(strokes[index - len(self._report.slips)])
        self.panel.list.mark(index)
        scroll_to(self.panel.list.cards[index])

    def _go_to_slip(self, index: int) -> tuple[Slip, Game]:
        assert self._report
        moves, slip = list(self._report.slips.items())[index]
        game = self._session.game.rewound(moves)
        self._history_player.open(moves)
        self._display.show(game.view(game.to_move), game.referee.choices(), moves)
        return slip, game

    def _try_again(self, index: int) -> None:
        self._retried = index
        self.retry.begin(*self._go_to_slip(index))
        self.panel.hide()
        self.changed.emit()

    def _leave_retry(self) -> None:
        self._history_player.open(self._history_player.at)
        self.panel.list.cards[self._retried].setFocus()

    def _show_answer(self, index: int) -> None:
        self._try_again(index)
        self.retry.reveal()

    def _follow(self, moves: int) -> None:
        self.graph.follow(moves)
        self.panel.list.mark(None)
        if self.retry.active:
            self.retry.end()
            self.panel.show()
            self.changed.emit()

    def _end_with(self, reviewing: bool) -> None:
        if not reviewing:
            self.end()

    def end(self) -> None:
        self._task.cancel()
        self.retry.end()
        if self.active:
            self.active = False
            self.panel.hide()
            self.graph.present(None, {})
            self.changed.emit()
