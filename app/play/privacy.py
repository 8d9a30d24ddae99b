"""Whose knowledge the screen may show."""

from collections.abc import Sequence

from app.play.seating import Player
from engine.core.referee import View


class Privacy:
    """While all humans are on one side, they always see their secrets.

    Otherwise the screen shows what everyone knows, except to a human who is in turn and deciding
    and who has either taken over the screen or is holding the key to peek.
    """

    def __init__(self, view: View, players: Sequence[Player]) -> None:
        self.by_peeking = False
        self.peeking = False
        self.shared = _has_rival_humans(view, players)  # whether rivals may be looking on
        self._side = view.sides[view.turn]
        self._handed_over = False
        # The first human goes on seeing their own secrets if the computer finishes for them.
        self._watcher = next((each.seat for each in players if each.rival is None), None)

    def follow(self, view: View, players: Sequence[Player]) -> None:
        """Call it after every change. The screen is given up once someone else may be looking.

        A human who leaves their seat to the computer may still sit there, until a hand-over.
        """
        self.shared |= _has_rival_humans(view, players)
        seat, side = view.to_move, view.sides[view.turn]
        stands_aside = seat is not None and players[seat].rival is None and seat != view.turn
        if stands_aside or side != self._side:
            self.give_up()
        self._side = side
        self.peeking &= self.may_peek(view, players)

    def hand_over(self, view: View, players: Sequence[Player]) -> None:
        self._handed_over = True
        self.shared = _has_rival_humans(view, players)
        self._watcher = view.turn

    def give_up(self) -> None:
        self._handed_over = self.peeking = False

    def viewer(self, view: View, players: Sequence[Player]) -> int | None:
        humans = [player.seat for player in players if player.rival is None]
        if not self.shared:
            return view.to_move if view.to_move in humans else next(iter(humans), self._watcher)
        if self._is_private_turn(view, players) and (self.peeking or self._handed_over):
            return view.turn
        return None

    def needs_hand_over(self, view: View, players: Sequence[Player]) -> bool:
        return not (self.by_peeking or self._handed_over) and self._is_private_turn(view, players)

    def may_peek(self, view: View, players: Sequence[Player]) -> bool:
        return self.by_peeking and self._is_private_turn(view, players)

    def _is_private_turn(self, view: View, players: Sequence[Player]) -> bool:
        in_turn = view.to_move == view.turn and players[view.turn].rival is None
        return in_turn and not view.setting_up and self.shared


def _has_rival_humans(view: View, players: Sequence[Player]) -> bool:
    sides = {view.sides[player.seat] for player in players if player.rival is None}
    return view.has_secrets and len(sides) > 1
