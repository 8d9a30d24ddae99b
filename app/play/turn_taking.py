"""Asking humans and rivals for their moves in turn."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import Signal

from ai.coach.chances import ChanceEstimator
from app.play.qt_timers import timer
from app.play.resignation_offers import is_offer_welcome
from app.play.rival_task import Decision, RivalTask
from app.play.session_state import BlockedError, Frame, Phase, SessionState, seen
from engine.game import RESIGN, Game
from engine.kernel.state import State

BREATH_MS = 20  # so that drawing a position, starting a move and starting a search get a frame each

T = TypeVar("T")


class TurnTaking(SessionState):
    """The part of a `Session` that plays on. It starts with the first `proceed`.

    Signals:
        stepped(Frame): a move was made. Show it, and then call `proceed`.
        settled(): the phase or the view may have changed. Show them as they are.
        changed(): there is something new to save.
        blocked(error: Exception): `store` refused a change, so the game is as it was.
        thinking_failed(cause: str): a hint will not come, or a rival cannot move and so is paused.
    """

    stepped = Signal(object)
    settled = Signal()
    changed = Signal()
    blocked = Signal(object)
    thinking_failed = Signal(str)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        # It gets every change of the game before any of it is shown, and may raise BlockedError.
        self.store: Callable[[Game], None] = lambda _game: None
        self._undone: list[str] = []  # the next move to redo comes last
        self._rival_task = RivalTask(self, self._give_up_thinking)
        self._ready: Decision | None = None  # a rival's, waiting for the last move to be shown
        self._refused: set[int] = set()  # the sides that have offered to resign in vain
        self._pacer = timer(self, self._go_on, once=True)

    def choose(self, move: str) -> None:
        """A human's move. One that comes too late, as from an open menu, is dropped."""
        if self.phase is Phase.CHOOSING:
            self._play(move)

    def consult(
        self, question: Callable[[ChanceEstimator, State], T], answer: Callable[[T], object]
    ) -> None:
        """Have the coach think for the human who is choosing, from their own knowledge."""
        if self.phase is Phase.CHOOSING and self.decider:
            self._rival_task.consult(self.game, self.decider.seat, question, answer)

    @property
    def is_advising(self) -> bool:
        return self.phase is Phase.CHOOSING and self._rival_task.busy

    def mark_assisted(self) -> bool:
        """Call it before the help is given, and give none unless it returns True."""
        if not self.game.assisted:
            self.game.assisted = True
            if not self._is_stored(self.game):
                self.game.assisted = False
                return False
            self.changed.emit()
        return True

    def proceed(self) -> None:
        self.public_before = self.public
        if self.decider is None:
            self.phase = Phase.OVER
        elif self.decider.rival is None:
            self.phase = Phase.CHOOSING if self.awaits_human else Phase.HAND_OVER
        elif self.paused:
            self.phase = Phase.PAUSED
        elif self._ready and self._ready.offers_to_resign:
            self.phase = Phase.OFFERING
        else:
            self.phase = Phase.THINKING
            self._think()
            self._pacer.start(BREATH_MS)
        self.settled.emit()

    def interrupt(self) -> None:
        """Nobody moves until the next `proceed`, and no advice comes."""
        if self.phase is Phase.CHOOSING:
            self._rival_task.cancel()
        self.phase = Phase.SHOWING

    def hand_over(self) -> None:
        if self.phase is Phase.HAND_OVER:
            self.privacy.hand_over(self.public, self.players)
            self.proceed()

    def answer_offer(self, accepted: bool) -> None:
        if self.phase is not Phase.OFFERING or self._ready is None:
            return
        if accepted:
            self._play(RESIGN)
        else:
            self._refused.add(self.public.sides[self.public.turn])
            self._ready = Decision(self._ready.move)
            self.proceed()

    def peek(self, peeking: bool) -> None:
        if peeking != self.privacy.peeking and (self.may_peek or not peeking):
            self.privacy.peeking = peeking
            self.proceed()

    def keep_secrets_by_peeking(self, by_peeking: bool) -> None:
        """Where the moves on offer would give a secret away, the screen is handed over anyway."""
        self.privacy.by_peeking = by_peeking and self.public.choices_are_public
        self.privacy.give_up()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if paused:
            self._stop_thinking()
        if self.phase is not Phase.SHOWING:
            self.proceed()

    def close(self) -> None:
        self.interrupt()
        self._stop_thinking()
        self.deleteLater()

    def _stop_thinking(self) -> None:
        self._rival_task.cancel()
        self._pacer.stop()
        self._ready = None

    def _is_stored(self, game: Game) -> bool:
        try:
            self.store(game)
        except BlockedError as error:
            self.blocked.emit(error)
            return False
        return True

    def _take_stock(self) -> None:
        self._stop_thinking()
        self.public = self.game.view(None)
        self.privacy.follow(self.public, self.players)
        self.changed.emit()

    def _play(self, move: str) -> None:
        self.game.play(move)
        step = self.game.history[-1]
        if not self._is_stored(self.game):
            self.game = self.game.rewound(len(self.game.history) - 1)
            self._stop_thinking()
            self.paused |= not self._is_human(step.seat)  # or the rival would try again at once
            self.proceed()
            return
        self._undone = self._undone[:-1] if self._undone[-1:] == [step.move] else []
        self.phase = Phase.SHOWING
        self.public_before = self.public
        self._take_stock()
        self.stepped.emit(Frame(step.seat, seen(step, self.viewer), self.view()))
        if self.phase is Phase.SHOWING:
            self._pacer.start(BREATH_MS)

    def _think(self) -> None:
        """A rival thinks while the move before is still being shown."""
        rival = self.decider.rival if self.decider else None
        if rival and self._ready is None and not self._rival_task.busy:
            refused = self.public.sides[self.public.turn] in self._refused
            welcome = not refused and is_offer_welcome(self.game, self.public, self.players)
            self._rival_task.ask(self.game, rival, self._have_ready, may_offer=welcome)

    def _have_ready(self, decision: Decision) -> None:
        self._ready = decision
        self._pacer.start(0)

    def _give_up_thinking(self, cause: str) -> None:
        self.pause(self.paused or not self.is_up_to_human)
        self.thinking_failed.emit(cause)

    def _go_on(self) -> None:
        if self.phase is Phase.THINKING and self._ready is not None:
            if self._ready.offers_to_resign:
                self.proceed()
            else:
                self._play(self._ready.move)
        elif not self.paused:
            self._think()
