"""Showing earlier moves again on the table, while the game itself waits."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from app.display.announcer import Topic
from app.display.display import Display
from app.display.panels.history_bar import HistoryBar
from app.play.history_cursor import HistoryCursor
from app.play.qt_timers import timer
from app.play.session import Session
from app.table.interface import Line
from engine.i18n import _

REST_MS = 250  # between moves, so that a replay can be followed at instant speed too


class HistoryPlayer(QObject):
    """
    Signals:
        toggled(reviewing: bool)
        moved(moves: int): the table shows the game after so many.
    """

    toggled = Signal(bool)
    moved = Signal(int)

    def __init__(self, session: Session, display: Display) -> None:
        super().__init__(display)
        self._session = session
        self._display = display
        self._review: HistoryCursor | None = None
        self._playing = False
        self._returns = False
        self._rest = timer(self, self._play_on, REST_MS, once=True)
        self.bar = HistoryBar()
        self.bar.sought.connect(self._seek)
        self.bar.stepped_back.connect(self._step_back)
        self.bar.stepped_on.connect(self._step_on)
        self.bar.toggled.connect(self._toggle)
        self.bar.left.connect(session.proceed)
        session.settled.connect(self._end)

    @property
    def active(self) -> bool:
        return self._review is not None

    @property
    def at(self) -> int:
        return self._review.at if self._review else len(self._session.game.history)

    @property
    def viewer(self) -> int | None:
        return self._review.viewer if self._review else self._session.viewer

    def open(self, moves: int) -> None:
        """Show the table after so many moves."""
        self.open_as(self.viewer, moves)

    def open_as(self, viewer: int | None, moves: int) -> None:
        """The caller answers for it that the screen may show what this seat knew."""
        if self._review is None or self._review.viewer != viewer:
            self._session.interrupt()
            self._review = HistoryCursor(self._session.game, viewer)
            self.toggled.emit(True)
        self._seek(moves)

    def show_move(self, move: int) -> None:
        self.open(move)
        self._step_on()

    def replay(self, moves: int) -> None:
        """Play on from there, and return to the game at the end."""
        self.open(moves)
        self._toggle()
        self._returns = True

    def _end(self) -> None:
        if self._review:
            self._review, self._playing = None, False
            self._rest.stop()
            self.toggled.emit(False)

    def _seek(self, moves: int) -> None:
        if self._review:
            self._playing = self._returns = False
            self._review.seek(moves)
            self._show()
            log = self._display.log.entries
            self._tell([each.line for each in log if each.move == self._review.at - 1])

    def _tell(self, lines: Sequence[Line]) -> None:
        """Of the move that leads to this position."""
        texts = [line.text for line in lines]
        if self._review and not self._playing:
            text = _("Move {move} of {moves}")
            texts.insert(0, text.format(move=self._review.at, moves=self._review.length))
        self._display.announcer.say(Topic.POSITION, *texts)

    def _step_back(self) -> None:
        if self._review:
            self._seek(self._review.at - 1)

    def _step_on(self) -> None:
        if self._review:
            self._seek(self._review.at)
            self._advance()

    def _toggle(self) -> None:
        if self._review:
            playing, at = self._playing, self._review.at
            self._seek(0 if at == self._review.length and not playing else at)
            self._playing = not playing
            self._play_on()

    def _play_on(self) -> None:
        if self._playing and not self._display.animator.running:
            self._advance()

    def _advance(self) -> None:
        review = self._review
        if review and review.at < review.length:
            frame = review.advance()
            self.bar.present(review.at, review.length, playing=self._playing)
            self._tell(self._display.narrate(frame.events))
            self._display.animate(frame, self._show)
        elif self._returns:
            self._session.proceed()
        elif review:
            self._seek(review.at)

    def _show(self) -> None:
        if review := self._review:
            self._display.show(review.seek(review.at), moves=review.at)
            self.bar.present(review.at, review.length, playing=self._playing)
            self.moved.emit(review.at)
            if self._playing:
                self._rest.start()
