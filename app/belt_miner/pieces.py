"""The sprites of all that is on the board."""

from collections.abc import Hashable, Sequence
from math import sin

from PySide6.QtCore import QPointF

from app.belt_miner.geometry import span
from app.belt_miner.layout import Depth, Look, lay_out, token_key
from app.gui.pictures import Picture
from app.gui.stage import Layer, Stage
from app.play.seating import Player
from engine.belt_miner.events import Piece
from engine.belt_miner.model import Terrain
from engine.belt_miner.view import BeltView

SPENT_OPACITY = 0.75


class Figure:
    """The sprites of one thing, which move together."""

    def __init__(self, look: Look, layers: dict[Depth, Layer]) -> None:
        self.look = look
        self.at = look.at
        self._layers = layers
        self.sprites = [
            layers[part.depth].sprite(part.picture, part.height, look.at + QPointF(part.x, part.y))
            for part in look.parts
        ]
        self.body = self.sprites[0]

    def place(self, at: QPointF, scale: float = 1) -> None:
        self.at = at
        for part, sprite in zip(self.look.parts, self.sprites, strict=True):
            sprite.setPos(at + QPointF(part.x, part.y) * scale)
            sprite.setScale(scale)

    def set_opacity(self, opacity: float) -> None:
        for sprite in self.sprites:
            sprite.setOpacity(opacity)

    def redraw(self, picture: Picture) -> None:
        """Give the body another picture."""
        self._layers[self.look.parts[0].depth].redraw(self.body, picture)

    def hide_parts(self, kind: type[Picture]) -> None:
        for sprite in self.sprites:
            if isinstance(sprite.picture, kind):
                sprite.hide()

    def remove(self) -> None:
        for part, sprite in zip(self.look.parts, self.sprites, strict=True):
            self._layers[part.depth].remove(sprite)


class Pieces:
    """Between views, only what has changed is drawn again."""

    def __init__(self, stage: Stage, players: Sequence[Player]) -> None:
        self._players = players
        self._layers = {depth: Layer(stage, depth) for depth in Depth}
        self._figures: dict[Hashable, list[Figure]] = {}
        self._lent: list[Figure] = []
        self._view: BeltView | None = None
        self._laid_out: tuple[BeltView, dict[Hashable, list[Look]]] | None = None
        self.headings: dict[Piece, float] = {}  # each ship points the way it last flew

    def show(self, view: BeltView) -> None:
        for figure in self._lent:
            figure.remove()
        before, self._figures, self._lent, self._view = self._figures, {}, [], view
        for key, looks in self.layout_of(view).items():
            if [figure.look for figure in before.get(key, ())] == looks:
                self._figures[key] = before.pop(key)
            else:
                self._figures[key] = [Figure(look, self._layers) for look in looks]
        for figures in before.values():
            for figure in figures:
                figure.remove()
        self.headings = {ship.piece: self.headings.get(ship.piece, 0) for ship in view.ships}
        for ship in view.ships:
            body = self._figures[ship.piece][0].body
            body.setRotation(self.headings[ship.piece])
            body.setOpacity(SPENT_OPACITY if ship.moved and not view.result else 1)

    def layout_of(self, view: BeltView) -> dict[Hashable, list[Look]]:
        """An animation asks for the view that it leads to, which is then shown."""
        if self._laid_out is None or self._laid_out[0] != view:
            self._laid_out = view, lay_out(view, self._players)
        return self._laid_out[1]

    def lend(self, key: Hashable) -> Figure | None:
        """A figure for an animation to do with as it likes. The next `show` replaces it."""
        if not self._figures.get(key):
            return None
        self._lent.append(self._figures[key].pop())
        return self._lent[-1]

    def conjure(self, look: Look) -> Figure:
        """A new figure, invisible at first, that lasts until the next `show`."""
        self._lent.append(Figure(look, self._layers))
        self._lent[-1].set_opacity(0)
        return self._lent[-1]

    def look_of(self, piece: Piece) -> Look | None:
        return next((figure.look for figure in self._figures.get(piece, ())), None)

    def nearest(self, pieces: Sequence[Piece], at: QPointF) -> Piece:
        def how_far(piece: Piece) -> float:
            look = self.look_of(piece)
            return span(look.at, at) if look else 0

        return min(pieces, key=how_far)

    def stir(self, seconds: float) -> None:
        """The black hole turns and the white dwarf throbs."""
        for token in self._view.tokens if self._view else ():
            if token.terrain in {Terrain.BLACK_HOLE, Terrain.WHITE_DWARF}:
                for figure in self._figures.get(token_key(token.cell, token.terrain), ()):
                    if token.terrain == Terrain.BLACK_HOLE:
                        figure.body.setRotation(seconds * 18 % 360)
                    else:
                        figure.body.setScale(0.95 + 0.07 * sin(seconds * 1.6))
