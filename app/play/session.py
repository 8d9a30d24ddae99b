"""One game being played at this screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from ai.coach.chances import ChanceEstimator
from app.play.privacy import Privacy
from app.play.qt_timers import timer
from app.play.resignation_offers import is_offer_welcome
from app.play.rival_task import Decision, RivalTask
from app.play.seating import Player, players_of
from engine.core.events import Event, TurnEnded
from engine.core.referee import Choice, View
from engine.files.record import HUMAN, Seat
from engine.game import RESIGN, Game, Step
from engine.i18n import _
from engine.kernel.state import State
from engine.revealed_information import has_learned

STAND_IN = "level7"  # it finishes a game for a human
BREATH_MS = 20  # so that drawing a position, starting a move and starting a search get a frame each

T = TypeVar("T")


class BlockedError(Exception):
    """A change of the game could not be stored, and so must not happen."""


class Phase(Enum):
    SHOWING = auto()  # a move is being shown; `proceed` goes on
    HAND_OVER = auto()
    CHOOSING = auto()
    THINKING = auto()
    OFFERING = auto()  # a rival offers to resign; `answer_offer` goes on
    PAUSED = auto()
    OVER = auto()


@dataclass(frozen=True)
class Frame:
    """A move and the view after it, without what the viewer may not know."""

    seat: int
    events: tuple[Event, ...]
    view: View


def seen(step: Step, viewer: int | None) -> tuple[Event, ...]:
    return tuple(event.as_seen_by(viewer) for event in step.events)


class Session(QObject):
    """Asks humans and rivals for their moves in turn. It starts with the first `proceed`.

    Signals:
        stepped(Frame): a move was made. Show it, and then call `proceed`.
        settled(): the phase or the view may have changed. Show them as they are.
        changed(): there is something new to save.
        reseated(): the players have changed.
        blocked(error: Exception): `store` refused a change, so the game is as it was.
        thinking_failed(cause: str): a hint will not come, or a rival cannot move and so is paused.
    """

    stepped = Signal(object)
    settled = Signal()
    changed = Signal()
    reseated = Signal()
    blocked = Signal(object)
    thinking_failed = Signal(str)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.players = players_of(game.seats)
        self.phase = Phase.SHOWING
        self.paused = False
        self.public = self.public_before = game.view(None)  # now, and before the move on show
        self.privacy = Privacy(self.public, self.players)
        self.chosen_seats = game.seats  # without a computer that only finishes for a human
        self.closing_note = ""
        # It gets every change of the game before any of it is shown, and may raise BlockedError.
        self.store: Callable[[Game], None] = lambda _game: None
        self._undone: list[str] = []  # the next move to redo comes last
        self._rival_task = RivalTask(self, self._give_up_thinking)
        self._ready: Decision | None = None  # a rival's, waiting for the last move to be shown
        self._refused: set[int] = set()  # the sides that have offered to resign in vain
        self._pacer = timer(self, self._go_on, once=True)

    @property
    def viewer(self) -> int | None:
        return self.privacy.viewer(self.public, self.players)

    @property
    def decider(self) -> Player | None:
        return None if self.game.to_move is None else self.players[self.game.to_move]

    @property
    def has_humans(self) -> bool:
        return any(player.rival is None for player in self.players)

    @property
    def rating_at_stake(self) -> bool:
        return self.game.is_rated and self.game.result is None

    @property
    def is_contest(self) -> bool:
        """Whether a person's own game is under way, so that help with it is to be noted."""
        return self.has_humans and self.game.result is None

    @property
    def stars_at_stake(self) -> bool:
        return bool(self.game.progress) and not self.game.assisted and self.game.result is None

    @property
    def puzzle_at_stake(self) -> bool:
        return False

    @property
    def game_to_save(self) -> Game:
        return self.game

    @property
    def keeps_secrets_by_peeking(self) -> bool:
        return self.privacy.by_peeking and self.privacy.shared

    @property
    def is_up_to_human(self) -> bool:
        return self.decider is not None and self.decider.rival is None

    @property
    def awaits_human(self) -> bool:
        """Whether a human may choose as soon as the last move has been shown."""
        return self.is_up_to_human and not self.privacy.needs_hand_over(self.public, self.players)

    @property
    def may_peek(self) -> bool:
        """Not while the end of another's turn is still being shown."""
        arrived = self.public_before.turn == self.public.turn
        return arrived and self.privacy.may_peek(self.public, self.players)

    @property
    def may_have_hint(self) -> bool:
        """A hint draws on secrets, so a defender who shares the screen gets none."""
        in_public = self.privacy.shared and self.public.to_move != self.public.turn
        return self.awaits_human and not in_public

    def view(self) -> View:
        return self.public if self.viewer is None else self.game.view(self.viewer)

    def events(self) -> list[Event]:
        """All that has happened, as everyone knows it."""
        return [event for step in self.game.history for event in seen(step, None)]

    def choices(self) -> tuple[Choice, ...]:
        return self.game.referee.choices() if self.phase is Phase.CHOOSING else ()

    def refusal(self, move: str) -> str:
        """Why the move cannot be made, as a sentence; empty if it can."""
        referee = self.game.referee
        if (code := referee.parse(move)) in referee.legal_moves():
            return ""
        return _("Not possible: {reason}.").format(reason=referee.refusal(code))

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

    def scripted_hint(self) -> str | None:
        """The hint, where it is not up to the coach."""
        return None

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

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Change who plays. Taking over a rival's seat shows its secrets, so that is assistance."""
        sides = self.public.sides
        known = {sides[player.seat] for player in self.players if player.rival is None}
        wanted = {side for side, seat in zip(sides, seats, strict=True) if seat.player == HUMAN}
        if not (wanted <= known or self.mark_assisted()):
            self.proceed()
        elif self._seat(seats):
            self.chosen_seats = tuple(seats)

    def changes_players(self, seats: Sequence[Seat]) -> bool:
        """Whether more would change than names and colours."""
        return [seat.player for seat in seats] != [seat.player for seat in self.game.seats]

    def leave_to_computer(self, player: Player) -> None:
        seats = list(self.game.seats)
        name = seats[player.seat].name or player.name
        seats[player.seat] = replace(seats[player.seat], name=name, player=STAND_IN)
        self._seat(seats)

    def _seat(self, seats: Sequence[Seat]) -> bool:
        if self.rating_at_stake and self.changes_players(seats) and not self.mark_assisted():
            self.proceed()
            return False
        self.game.reseat(seats)
        self.players = players_of(seats)
        self.privacy.give_up()
        self._take_stock()
        self.reseated.emit()
        self.proceed()
        return True

    def last_look(self) -> int:
        """How many moves had been made before the viewer, or the seat in turn, ended a turn."""
        seat = self.public.turn if self.viewer is None else self.viewer
        ended, history = TurnEnded(seat), self.game.history
        return next((n for n in reversed(range(len(history))) if ended in history[n].events), 0)

    def recent_events(self) -> list[Event]:
        """What a human in turn may have missed since then, until they make their first move."""
        steps = self.game.history[self.last_look() :]
        seat, viewer = self.public.turn, self.viewer
        if self.phase not in {Phase.CHOOSING, Phase.HAND_OVER} or self.game.to_move != seat:
            return []
        begun = bool(steps) and steps[-1].seat == seat and TurnEnded(seat) not in steps[-1].events
        return [] if begun else [event for step in steps for event in seen(step, viewer)]

    def undo_point(self) -> int | None:
        """How many moves had been made when a human last decided."""
        history = self.game.history
        humans = (n for n in reversed(range(len(history))) if self._is_human(history[n].seat))
        return next(humans, None)

    def undo_is_free(self) -> bool:
        """Whether no human knows more now than at the undo point. It takes some milliseconds."""
        return not self._has_learned(self.undo_point() or 0)

    def _has_learned(self, since: int) -> bool:
        humans = [player.seat for player in self.players if player.rival is None]
        return has_learned(self.game, humans, since)

    def undo(self) -> None:
        point = self.undo_point()
        if point is None or not (self.game.assisted or self.undo_is_free() or self.mark_assisted()):
            return
        undone = [step.move for step in reversed(self.game.history[point:])]
        self._jump(self.game.rewound(point), self._undone + undone)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        """Make the undone move again, and the rivals' moves that followed it."""
        game, undone = self.game.rewound(len(self.game.history)), list(self._undone)
        while undone:
            game.play(undone.pop())
            if game.to_move is None or self._is_human(game.to_move):
                break
        self._jump(game, undone)

    def close(self) -> None:
        self.interrupt()
        self._stop_thinking()
        self.deleteLater()

    def _stop_thinking(self) -> None:
        self._rival_task.cancel()
        self._pacer.stop()
        self._ready = None

    def _is_human(self, seat: int) -> bool:
        return self.players[seat].rival is None

    def _is_stored(self, game: Game) -> bool:
        try:
            self.store(game)
        except BlockedError as error:
            self.blocked.emit(error)
            return False
        return True

    def _jump(self, game: Game, undone: list[str]) -> None:
        if self._is_stored(game):
            self.game, self._undone = game, undone
            self._take_stock()
        self.proceed()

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
