"""The things on a table: how each looks, and the sprites that show it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from PySide6.QtCore import QPointF

from app.table.scene import Layer, Stage
from app.toolkit.pictures import Picture


class Depth(IntEnum):
    """What covers what. A fraction may be added to order the things of one depth."""

    BOARD = 0
    GROUND_MARKS = 1
    UNDERLAY = 2
    TOKENS = 3
    PIECES = 4
    FRAMES = 5
    BADGES = 6
    MARKS = 7
    EFFECTS = 8
    CAPTIONS = 9


@dataclass(frozen=True)
class Part:
    """A picture, centred so far from the middle of its thing."""

    picture: Picture
    height: float
    depth: float = Depth.TOKENS
    x: float = 0
    y: float = 0
    angle: float = 0
    opacity: float = 1


@dataclass(frozen=True)
class Look:
    """One thing as it is drawn. Its first part is its body; later parts cover earlier ones."""

    at: QPointF
    parts: tuple[Part, ...]


class SpriteGroup:
    """The sprites of one thing, which move together."""

    def __init__(self, look: Look, layer: Layer) -> None:
        self.look = look
        self.at = look.at
        self._layer = layer
        self.sprites = [
            layer.sprite(part.picture, part.height, look.at + QPointF(part.x, part.y))
            for part in look.parts
        ]
        for part, sprite in zip(look.parts, self.sprites, strict=True):
            sprite.setZValue(part.depth)
            sprite.setRotation(part.angle)
            sprite.setOpacity(part.opacity)
        self.body = self.sprites[0]

    def place(self, at: QPointF, scale: float = 1) -> None:
        self.at = at
        for part, sprite in zip(self.look.parts, self.sprites, strict=True):
            sprite.setPos(at + QPointF(part.x, part.y) * scale)
            sprite.setScale(scale)

    def set_opacity(self, opacity: float) -> None:
        for part, sprite in zip(self.look.parts, self.sprites, strict=True):
            sprite.setOpacity(opacity * part.opacity)

    def lift(self) -> None:
        """Put it above all that is at rest."""
        for part, sprite in zip(self.look.parts, self.sprites, strict=True):
            sprite.setZValue(Depth.MARKS + part.depth / len(Depth))

    def redraw(self, picture: Picture) -> None:
        """Give the body another picture."""
        self._layer.redraw(self.body, picture)

    def hide_parts(self, kind: type[Picture]) -> None:
        for sprite in self.sprites:
            if isinstance(sprite.picture, kind):
                sprite.hide()

    def remove(self) -> None:
        for sprite in self.sprites:
            self._layer.remove(sprite)


class Sprites:
    """All the things on a table, by key. Between views, only what has changed is drawn again."""

    def __init__(self, stage: Stage) -> None:
        self.bounds = stage.sceneRect()
        self._layer = Layer(stage, Depth.TOKENS)
        self._figures: dict[Hashable, list[SpriteGroup]] = {}
        self._lent: list[SpriteGroup] = []

    def draw(self, layout: Mapping[Hashable, Sequence[Look]]) -> None:
        for figure in self._lent:
            figure.remove()
        before, self._figures, self._lent = self._figures, {}, []
        for key, looks in layout.items():
            if [figure.look for figure in before.get(key, ())] == list(looks):
                self._figures[key] = before.pop(key)
            else:
                self._figures[key] = [SpriteGroup(look, self._layer) for look in looks]
        for figures in before.values():
            for figure in figures:
                figure.remove()

    def under(self, key: Hashable) -> Sequence[SpriteGroup]:
        return self._figures.get(key, ())

    def look_of(self, key: Hashable) -> Look | None:
        return next((figure.look for figure in self.under(key)), None)

    def lend(self, key: Hashable) -> SpriteGroup | None:
        """A figure for an animation to do with as it likes. The next `draw` replaces it."""
        if not self.under(key):
            return None
        self._lent.append(self._figures[key].pop())
        return self._lent[-1]

    def conjure(self, look: Look) -> SpriteGroup:
        """A new figure, invisible at first, that lasts until the next `draw`."""
        self._lent.append(SpriteGroup(look, self._layer))
        self._lent[-1].set_opacity(0)
        return self._lent[-1]
