"""A scene of stock items. With no `paint` written in Python, frames stay quick beside a rival."""

from math import ceil
from typing import TypeVar

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainterPath, QPen, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem, QGraphicsScene

from app.table.backdrop import Backdrop, paint_space
from app.toolkit.pictures import Picture, pixmap

SMALL_PIXELS = 64  # below this, a pixmap has twice the pixels, to stay crisp when moved or turned

Item = TypeVar("Item", bound=QGraphicsItem)


class Sprite(QGraphicsPixmapItem):
    """A picture of some height in scene units, centred on its position."""

    def __init__(self, picture: Picture, height: float, resolution: float) -> None:
        super().__init__()
        self.picture, self.height = picture, height
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.develop(resolution)

    def develop(self, resolution: float) -> None:
        """Draw it for so many device pixels to a scene unit."""
        pixels = max(1, ceil(self.height * resolution))
        drawn = pixmap(self.picture, 2 * pixels if pixels < SMALL_PIXELS else pixels)
        self.setPixmap(drawn)
        self.setOffset(-drawn.width() / 2, -drawn.height() / 2)
        unit = self.height / drawn.height()
        self.setTransform(QTransform.fromScale(unit, unit))


class Stage(QGraphicsScene):
    def __init__(self, bounds: QRectF, parent: QObject) -> None:
        super().__init__(bounds, parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.resolution = 0.5
        self.backdrop: Backdrop = paint_space
        self.sprites: set[Sprite] = set()

    def set_resolution(self, resolution: float) -> None:
        if resolution != self.resolution:
            self.resolution = resolution
            for sprite in self.sprites:
                sprite.develop(resolution)


class Layer:
    """Items that come and go together, at one depth."""

    def __init__(self, stage: Stage, depth: float) -> None:
        self._stage = stage
        self._depth = depth
        self._items: set[QGraphicsItem] = set()

    def sprite(self, picture: Picture, height: float, at: QPointF) -> Sprite:
        sprite = Sprite(picture, height, self._stage.resolution)
        sprite.setPos(at)
        self._stage.sprites.add(sprite)
        return self._add(sprite)

    def redraw(self, sprite: Sprite, picture: Picture) -> None:
        sprite.picture = picture
        sprite.develop(self._stage.resolution)

    def path(
        self, path: QPainterPath, pen: QPen | None, fill: QColor | None = None
    ) -> QGraphicsPathItem:
        item = QGraphicsPathItem(path)
        item.setPen(QPen(Qt.PenStyle.NoPen) if pen is None else pen)
        item.setBrush(QBrush() if fill is None else QBrush(fill))
        item.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        return self._add(item)

    def remove(self, item: QGraphicsItem) -> None:
        self._items.remove(item)
        if isinstance(item, Sprite):
            self._stage.sprites.remove(item)
        self._stage.removeItem(item)

    def clear(self) -> None:
        for item in list(self._items):
            self.remove(item)

    def _add(self, item: Item) -> Item:
        item.setZValue(self._depth)
        self._items.add(item)
        self._stage.addItem(item)
        return item


def stroke(colour: QColor | str, width: float, *, dotted: bool = False) -> QPen:
    pen = QPen(QColor(colour), width)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dotted:
        pen.setDashPattern([0.1, 2.0])
    return pen


def polyline(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(points)
    return path
