"""The figures that take part in one animation, and where they have got to."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF

from app.games.belt_miner.art import Gem
from app.games.belt_miner.geometry import centre
from app.games.belt_miner.layout import FOOT, token_key
from app.games.belt_miner.pieces import Pieces
from app.play.seating import Player
from app.table.sprites import Depth, Look, Part, SpriteGroup
from engine.games.belt_miner.board import distance
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.model import Terrain
from engine.games.belt_miner.view import BeltView


class AnimatedPieces:
    def __init__(self, pieces: Pieces, after: BeltView, players: Sequence[Player]) -> None:
        self.pieces = pieces
        self.after = after
        self.players = players
        self.headings = pieces.headings
        self.cells: dict[Piece, int] = {}  # of the ships that have flown
        self.spots: dict[Piece, QPointF] = {}
        self._at_rest = pieces.layout_of(after)
        self._kept: dict[Hashable, list[SpriteGroup]] = defaultdict(list)

    def release(self, key: Hashable) -> SpriteGroup | None:
        """A figure that is then no longer found under this key."""
        return self._kept[key].pop() if self._kept[key] else self.pieces.lend(key)

    def keep(self, key: Hashable, figure: SpriteGroup) -> None:
        self._kept[key].append(figure)

    def piece(self, piece: Piece) -> SpriteGroup | None:
        if figure := self.release(piece):
            self.keep(piece, figure)
        return figure

    def newcomer(self, piece: Piece) -> SpriteGroup | None:
        for look in self._at_rest.get(piece, ()):
            self.keep(piece, self.pieces.conjure(look))
        return self.piece(piece)

    def dropped_ore(self, value: int, cell: int) -> SpriteGroup:
        return self.pieces.conjure(
            Look(centre(cell) + FOOT, (Part(Gem(value), 40, Depth.EFFECTS),))
        )

    def asteroid(self, cell: int) -> SpriteGroup | None:
        sizes = (self.release(token_key(cell, size)) for size in range(Terrain.DEBRIS))
        return next(filter(None, sizes), None)

    def where(self, piece: Piece, otherwise: int) -> QPointF:
        figure = self.piece(piece)
        return self.spots.get(piece, figure.look.at if figure else centre(otherwise))

    def landing(self, piece: Piece, cell: int) -> tuple[QPointF, float]:
        """Where in the hex a ship comes to rest, and how much it grows or shrinks for that."""
        figure = self.piece(piece)
        if figure and any((ship.piece, ship.cell) == (piece, cell) for ship in self.after.ships):
            look = self._at_rest[piece][0]
            return look.at, look.parts[0].height / figure.body.height
        return centre(cell), 1

    def dock(self, seat: int, cell: int) -> int:
        homes = [item.cell for item in self.after.refineries if item.piece.owner == seat]
        return min(homes, key=lambda home: distance(home, cell), default=cell)

    def black_hole(self, cell: int) -> int:
        holes = [token.cell for token in self.after.tokens if token.terrain == Terrain.BLACK_HOLE]
        return min(holes, key=lambda hole: distance(hole, cell), default=cell)
