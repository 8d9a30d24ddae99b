"""The sprites of all that is on the board."""

from collections.abc import Hashable, Sequence
from math import sin

from PySide6.QtCore import QPointF

from app.games.belt_miner.layout import lay_out, token_key
from app.play.seating import Player
from app.table.geometry import span
from app.table.scene import Stage
from app.table.sprites import Look, Sprites
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.model import Terrain
from engine.games.belt_miner.view import BeltView

SPENT_OPACITY = 0.75


class Pieces(Sprites):
    def __init__(self, stage: Stage, players: Sequence[Player]) -> None:
        super().__init__(stage)
        self._players = players
        self._view: BeltView | None = None
        self._laid_out: tuple[BeltView, dict[Hashable, list[Look]]] | None = None
        self.headings: dict[Piece, float] = {}  # each ship points the way it last flew

    def show(self, view: BeltView) -> None:
        self._view = view
        self.draw(self.layout_of(view))
        self.headings = {ship.piece: self.headings.get(ship.piece, 0) for ship in view.ships}
        for ship in view.ships:
            body = self.under(ship.piece)[0].body
            body.setRotation(self.headings[ship.piece])
            body.setOpacity(SPENT_OPACITY if ship.moved and not view.result else 1)

    def layout_of(self, view: BeltView) -> dict[Hashable, list[Look]]:
        """An animation asks for the view that it leads to, which is then shown."""
        if self._laid_out is None or self._laid_out[0] != view:
            self._laid_out = view, lay_out(view, self._players)
        return self._laid_out[1]

    def nearest(self, pieces: Sequence[Piece], at: QPointF) -> Piece:
        def how_far(piece: Piece) -> float:
            look = self.look_of(piece)
            return span(look.at, at) if look else 0

        return min(pieces, key=how_far)

    def stir(self, seconds: float) -> None:
        """The black hole turns and the white dwarf throbs."""
        for token in self._view.tokens if self._view else ():
            if token.terrain in {Terrain.BLACK_HOLE, Terrain.WHITE_DWARF}:
                for figure in self.under(token_key(token.cell, token.terrain)):
                    if token.terrain == Terrain.BLACK_HOLE:
                        figure.body.setRotation(seconds * 18 % 360)
                    else:
                        figure.body.setScale(0.95 + 0.07 * sin(seconds * 1.6))
