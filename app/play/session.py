"""One game being played at this screen."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Signal

from app.play.seating import Player, players_of
from app.play.session_state import BlockedError, Frame, Phase, seen
from app.play.turn_taking import TurnTaking
from engine.files.record import HUMAN, Seat
from engine.game import Game
from engine.revealed_information import has_learned

__all__ = ["STAND_IN", "BlockedError", "Frame", "Phase", "Session", "seen"]

STAND_IN = "level7"  # it finishes a game for a human


class Session(TurnTaking):
    """Beside taking turns, it takes moves back and changes who plays.

    Signals:
        reseated(): the players have changed.
    """

    reseated = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.chosen_seats = game.seats  # without a computer that only finishes for a human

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

    def _jump(self, game: Game, undone: list[str]) -> None:
        if self._is_stored(game):
            self.game, self._undone = game, undone
            self._take_stock()
        self.proceed()
