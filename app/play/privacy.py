"""Whose knowledge the screen may show."""

from collections.abc import Sequence

from app.play.seating import Player
from engine.referee import View


class Privacy:
    """While all humans are on one side, they always see their secrets.

    Otherwise the screen shows what everyone knows, except to a human who is in turn and deciding
    and who has either taken over the screen or is holding the key to peek.
    """

    def __init__(self) -> None:
        self.by_peeking = False
        self.peeking = False
        self._holder: int | None = None  # the side that has taken over the screen

    def follow(self, view: View, players: Sequence[Player]) -> None:
        """Call it after every change. The screen is given up once someone else may be looking."""
        seat = view.to_move
        stands_aside = seat is not None and players[seat].rival is None and seat != view.turn
        if stands_aside or view.sides[view.turn] != self._holder:
            self._holder = None
        if not self.may_peek(view, players):
            self.peeking = False

    def hand_over(self, view: View) -> None:
        self._holder = view.sides[view.turn]

    def give_up(self) -> None:
        self._holder, self.peeking = None, False

    def viewer(self, view: View, players: Sequence[Player]) -> int | None:
        humans = [player.seat for player in players if player.rival is None]
        if not is_shared(view, players):
            return view.to_move if view.to_move in humans else next(iter(humans), None)
        if _is_private_turn(view, players) and (self.peeking or self._holder is not None):
            return view.turn
        return None

    def needs_hand_over(self, view: View, players: Sequence[Player]) -> bool:
        return not self.by_peeking and self._holder is None and _is_private_turn(view, players)

    def may_peek(self, view: View, players: Sequence[Player]) -> bool:
        return self.by_peeking and _is_private_turn(view, players)


def is_shared(view: View, players: Sequence[Player]) -> bool:
    return len({view.sides[player.seat] for player in players if player.rival is None}) > 1


def _is_private_turn(view: View, players: Sequence[Player]) -> bool:
    in_turn = view.to_move == view.turn and players[view.turn].rival is None
    return in_turn and not view.setting_up and is_shared(view, players)
