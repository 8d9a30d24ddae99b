"""A puzzle being solved."""

import dataclasses
from collections.abc import Callable, Sequence
from enum import Enum, auto
from threading import Event

from msgspec.structs import replace
from PySide6.QtCore import Signal

from ai.coach.chances import ChanceEstimator
from ai.coach.reasons import Stake
from ai.puzzles.judge import Judge, Verdict
from ai.puzzles.solutions import after, puzzle_in
from app.play.background_task import BackgroundTask
from app.play.rival_task import Decision
from app.play.session import STAND_IN, BlockedError, Phase, Session
from app.play.session_words import Words, close_with
from engine.files.record import HUMAN
from engine.game import Game
from engine.i18n import _

REST_MS = 300  # between the moves of a future, so that it can be followed at instant speed too


class Stage(Enum):
    ASKING = auto()
    JUDGING = auto()
    WRONG = auto()
    SOLVED = auto()
    SHOWN = auto()  # the solution has been asked for


class PuzzleSession(Session):
    """After a verdict, `game` is the future that shows it. The puzzle itself stays in `start`.

    Signals:
        next_wanted(), page_wanted(): the player wants another puzzle, or the page of them.
    """

    next_wanted = Signal()
    page_wanted = Signal()

    def __init__(self, game: Game, stakes: Sequence[Stake], name: str = "") -> None:
        """Raises GameError if the puzzle's moves are not sound."""
        self.puzzle = puzzle_in(game)
        self.seat = game.to_move or 0
        self.start = _seated(game, self.seat, name)
        super().__init__(after(self.start, []))
        self.stage = Stage.ASKING
        self.outcome: Stage | None = None  # while it is judging, the next stage if that is known
        self.made: list[str] = []  # the right moves so far
        self.verdict: Verdict | None = None
        self.was_put_off = False  # whether the last move tried did neither harm nor good
        # It gets the first try before any verdict is shown, and may raise BlockedError.
        # What it returns becomes the `closing_note`.
        self.enter: Callable[[bool], Words] | None = None
        self._stakes = stakes
        self._script: list[str] = []
        self._task = BackgroundTask("puzzle", self)

    @property
    def puzzle_at_stake(self) -> bool:
        return self.enter is not None

    @property
    def awaits_human(self) -> bool:
        return self.stage is Stage.ASKING and super().awaits_human

    @property
    def game_to_save(self) -> Game:
        return self.start

    def stop_counting(self) -> None:
        self.enter = None

    def choose(self, move: str) -> None:
        if self.phase is not Phase.CHOOSING:
            return
        made, is_answer = list(self.made), move in self.puzzle.answers_after(self.made)
        if is_answer and self.puzzle.answers_after([*made, move]):
            self.made.append(move)
            super().choose(move)
        elif self.puzzle.played:
            self._consult(lambda judge: judge.verdict(made, move), None)
        elif self._is_entered(is_answer):
            outcome = Stage.SOLVED if is_answer else Stage.WRONG
            self._consult(lambda judge: judge.verdict(made, move), outcome)

    def show_solution(self) -> None:
        made = list(self.made)
        if self._is_entered(False):
            self._consult(lambda judge: judge.solution(made), Stage.SHOWN)

    def try_again(self) -> None:
        """From the decision that went wrong."""
        self._task.cancel()
        if self.closing_note:
            close_with(self, lambda: _("Only your first try counted."))
        self._go_to(after(self.start, self.made), Stage.ASKING)
        self.proceed()

    def scripted_hint(self) -> str | None:
        return self.puzzle.answers_after(self.made)[0]

    def mark_assisted(self) -> bool:
        """Help makes the try a miss."""
        return self._is_entered(False)

    def undo_point(self) -> int | None:
        return None

    def proceed(self) -> None:
        if self.stage is Stage.ASKING:
            super().proceed()
            return
        self.public_before = self.public
        if self._script and self._ready is None:
            self._ready = Decision(self._script.pop(0))
        if self._ready or self.stage is Stage.JUDGING:
            self.phase = Phase.THINKING
            self._pacer.start(REST_MS)
        else:
            self.phase = Phase.PAUSED if self.decider else Phase.OVER
        self.settled.emit()

    def close(self) -> None:
        self._task.cancel()
        super().close()

    def _is_entered(self, solved: bool) -> bool:
        try:
            if self.enter:
                close_with(self, self.enter(solved))
                self.enter = None
        except BlockedError as error:
            self.blocked.emit(error)
            return False
        return True

    def _consult(self, question: Callable[[Judge], Verdict | None], outcome: Stage | None) -> None:
        self.outcome, game = outcome, after(self.start, [])

        def think(stop: Event) -> Verdict | None:
            estimator = dataclasses.replace(ChanceEstimator.at(game, self.seat), stop=stop)
            return question(Judge(estimator, game, self.puzzle, self._stakes))

        self._task.start(think, self._receive, self._give_up_judging)
        self._go_to(self.game, Stage.JUDGING)
        self.proceed()

    def _receive(self, verdict: Verdict | None) -> None:
        if verdict is None or not self._is_entered(verdict.solves):
            self._go_to(self.game, Stage.ASKING)
            self.was_put_off = verdict is None
            self.proceed()
            return
        self._go_to(after(verdict.future.game, []), Stage.JUDGING)
        self.proceed()  # so that the first move is shown from where it starts
        self.stage = self.outcome or (Stage.SOLVED if verdict.solves else Stage.WRONG)
        self.verdict = verdict
        first, *self._script = verdict.future.moves
        self._play(first)

    def _give_up_judging(self, cause: str) -> None:
        self.try_again()
        self.thinking_failed.emit(cause)

    def _go_to(self, game: Game, stage: Stage) -> None:
        self.game, self.stage, self.verdict = game, stage, None
        self._script, self.was_put_off = [], False
        self._take_stock()

    def _think(self) -> None:
        """No rival decides anything here."""


def _seated(game: Game, solver: int, name: str) -> Game:
    """The solver is the only human, so the screen never shows what another seat knows."""
    seats = [
        replace(seat, player=STAND_IN) if seat.player == HUMAN else seat for seat in game.seats
    ]
    seats[solver] = replace(seats[solver], name=seats[solver].name or name, player=HUMAN)
    bare = replace(game.record(), mission=None, assisted=False, rated=None, save_id=None)
    return Game(replace(bare, seats=tuple(seats)))
