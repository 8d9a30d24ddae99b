"""How a game at this screen stands: who decides, what may be shown, and what is at stake."""

from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QObject

from app.play.privacy import Privacy
from app.play.seating import Player, players_of
from engine.core.events import Event, TurnEnded
from engine.core.referee import Choice, View
from engine.game import Game, Step
from engine.i18n import _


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


class SessionState(QObject):
    """The part of a `Session` that only answers questions."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.players = players_of(game.seats)
        self.phase = Phase.SHOWING
        self.paused = False
        self.public = self.public_before = game.view(None)  # now, and before the move on show
        self.privacy = Privacy(self.public, self.players)
        self.closing_note = ""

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
        # Translators: {reason} is a clause without a capital, such as "the hex is taken".
        return _("Not possible: {reason}.").format(reason=referee.refusal(code))

    def scripted_hint(self) -> str | None:
        """The hint, where it is not up to the coach."""
        return None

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

    def _is_human(self, seat: int) -> bool:
        return self.players[seat].rival is None
