"""The things on a table: how each looks, and the sprites that show it."""

from collections.abc import Hashable, Mapping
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
        self._groups: dict[Hashable, SpriteGroup] = {}
        self._lent: list[SpriteGroup] = []

    def draw(self, looks: Mapping[Hashable, Look]) -> None:
        for group in self._lent:
            group.remove()
        before, self._groups, self._lent = self._groups, {}, []
        for key, look in looks.items():
            is_same = key in before and before[key].look == look
            self._groups[key] = before.pop(key) if is_same else SpriteGroup(look, self._layer)
        for group in before.values():
            group.remove()

    def get(self, key: Hashable) -> SpriteGroup | None:
        return self._groups.get(key)

    def lend(self, key: Hashable) -> SpriteGroup | None:
        """For an animation to do with as it likes. The next `draw` replaces it."""
        if group := self._groups.pop(key, None):
            self._lent.append(group)
        return group

    def conjure(self, look: Look) -> SpriteGroup:
        """New sprites, invisible at first, that last until the next `draw`."""
        self._lent.append(SpriteGroup(look, self._layer))
        self._lent[-1].set_opacity(0)
        return self._lent[-1]
