"""Where a player's ships are bound. They are notes of the player's own, and no part of the game."""

from collections.abc import Sequence
from weakref import finalize

from app.games.belt_miner.move_draft import MoveDraft
from app.play.seating import Player
from engine.core.events import Event, TurnEnded
from engine.games.belt_miner.events import Destroyed, Drifted, Piece
from engine.games.belt_miner.kinds import ASTEROIDS
from engine.games.belt_miner.view import BeltView


class Destinations:
    """Each is kept by round, so that an undo or a replay finds it as it was then."""

    def __init__(self) -> None:
        self._cells: dict[Piece, dict[int, int]] = {}
        self._chasers: set[Piece] = set()  # those that were sent to an asteroid

    def give(self, piece: Piece, cell: int, view: BeltView) -> None:
        self.cancel(piece)
        self._cells[piece] = {view.round: cell}
        if any(token.cell == cell and token.terrain in ASTEROIDS for token in view.tokens):
            self._chasers.add(piece)

    def cancel(self, piece: Piece) -> None:
        self._cells.pop(piece, None)
        self._chasers.discard(piece)

    def in_round(self, number: int) -> dict[Piece, int]:
        return {
            piece: cells[max(each for each in cells if each <= number)]
            for piece, cells in self._cells.items()
            if min(cells) <= number
        }

    def follow(self, events: Sequence[Event], before: BeltView, after: BeltView) -> None:
        """A ship that has arrived keeps its destination until the turn ends, for an undo."""
        for piece, cell in self.in_round(before.round).items():
            for event in events:
                match event:
                    case Destroyed() if event.piece == piece:
                        self.cancel(piece)
                    case TurnEnded() if event.seat == piece.owner:
                        if MoveDraft(before, ()).has_arrived(piece, cell):
                            self.cancel(piece)
                    case Drifted() if event.origin == cell and event.terrain in ASTEROIDS:
                        if piece in self._chasers:
                            self._cells[piece][after.round] = event.cell


_KEPT: dict[int, Destinations] = {}


def destinations_of(player: Player) -> Destinations:
    """They last as long as this very Player, which outlives a screen but not a change of seats.

    Players of different games may be equal, so a weak dictionary would mix them up.
    """
    if id(player) not in _KEPT:
        _KEPT[id(player)] = Destinations()
        finalize(player, _KEPT.pop, id(player))
    return _KEPT[id(player)]
