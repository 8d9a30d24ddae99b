"""The pieces that take part in one animation, and where they have got to."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from PySide6.QtCore import QPointF

from app.games.belt_miner.art import Gem
from app.games.belt_miner.geometry import centre
from app.games.belt_miner.layout import FOOT, keys_like, token_key
from app.play.seating import Player
from app.table.animation import Animation
from app.table.sprites import Depth, Look, Part, SpriteGroup
from engine.games.belt_miner.events import Piece
from engine.games.belt_miner.hexes import distance
from engine.games.belt_miner.kinds import Terrain
from engine.games.belt_miner.view import BeltView


class AnimatedPieces:
    def __init__(
        self,
        show: Animation,
        after: BeltView,
        players: Sequence[Player],
        headings: dict[Piece, float],
    ) -> None:
        """It turns `headings` as the ships turn."""
        self.sprites = show.sprites
        self.after = after
        self.players = players
        self.headings = headings
        self.cells: dict[Piece, int] = {}  # of the ships that have flown
        self.spots: dict[Piece, QPointF] = {}
        self._before, self._at_rest = show.before, show.after.looks
        self._kept: dict[Hashable, list[SpriteGroup]] = defaultdict(list)

    def release(self, key: Hashable) -> SpriteGroup | None:
        """Sprites that are then no longer found under this key."""
        if self._kept[key]:
            return self._kept[key].pop()
        return next(filter(None, map(self.sprites.lend, keys_like(key, self._before))), None)

    def keep(self, key: Hashable, sprite: SpriteGroup) -> None:
        self._kept[key].append(sprite)

    def piece(self, piece: Piece) -> SpriteGroup | None:
        if sprite := self.release(piece):
            self.keep(piece, sprite)
        return sprite

    def newcomer(self, piece: Piece) -> SpriteGroup | None:
        if look := self._at_rest.get(piece):
            self.keep(piece, self.sprites.conjure(look))
        return self.piece(piece)

    def dropped_ore(self, value: int, cell: int) -> SpriteGroup:
        return self.sprites.conjure(
            Look(centre(cell) + FOOT, (Part(Gem(value), 40, Depth.EFFECTS),))
        )

    def asteroid(self, cell: int) -> SpriteGroup | None:
        sizes = (self.release(token_key(cell, size)) for size in range(Terrain.DEBRIS))
        return next(filter(None, sizes), None)

    def where(self, piece: Piece, otherwise: int) -> QPointF:
        sprite = self.piece(piece)
        return self.spots.get(piece, sprite.look.at if sprite else centre(otherwise))

    def landing(self, piece: Piece, cell: int) -> tuple[QPointF, float]:
        """Where in the hex a ship comes to rest, and how much it grows or shrinks for that."""
        sprite = self.piece(piece)
        if sprite and any((ship.piece, ship.cell) == (piece, cell) for ship in self.after.ships):
            look = self._at_rest[piece]
            return look.at, look.parts[0].height / sprite.body.height
        return centre(cell), 1

    def dock(self, seat: int, cell: int) -> int:
        homes = [item.cell for item in self.after.refineries if item.piece.owner == seat]
        return min(homes, key=lambda home: distance(home, cell), default=cell)

    def black_hole(self, cell: int) -> int:
        holes = [token.cell for token in self.after.tokens if token.terrain == Terrain.BLACK_HOLE]
        return min(holes, key=lambda hole: distance(hole, cell), default=cell)
