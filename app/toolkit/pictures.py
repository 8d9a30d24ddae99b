"""Vector pictures, drawn once for each size and then shown as plain pixmaps."""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

import resources
from app.toolkit.theme import INK, SEAT_COLOURS, font

BOX = 100
"""A picture is this tall, and is centred on the origin."""

CACHED_PIXELS = 100_000  # a whole board, kept at every zoom, would take hundreds of megabytes

PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


@dataclass(frozen=True)
class Picture:
    """Equal pictures look the same, whatever the theme, so that they can share a pixmap."""

    def width(self) -> float:
        return BOX

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_at(self, painter: QPainter, x: float, y: float, height: float) -> None:
        painter.save()
        painter.translate(x, y)
        painter.scale(height / BOX, height / BOX)
        self.paint(painter)
        painter.restore()


@dataclass(frozen=True)
class Art(Picture):
    """An SVG file under resources/art. `colour` replaces its placeholder blues."""

    name: str
    colour: str | None = None

    def width(self) -> float:
        box = _renderer(self.name, self.colour).viewBoxF()
        return BOX * box.width() / box.height()

    def paint(self, painter: QPainter) -> None:
        box = QRectF(-self.width() / 2, -BOX / 2, self.width(), BOX)
        _renderer(self.name, self.colour).render(painter, box)


SPARK = Art("spark")
EXPLOSION = Art("explosion")


@dataclass(frozen=True)
class Tag(Picture):
    """A few characters on a rounded plate."""

    text: str
    plate: str
    ink: str = INK

    def width(self) -> float:
        return max(BOX, _outline(self.text, 76).boundingRect().width() + 44)

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(INK), 7))
        painter.setBrush(QColor(self.plate))
        painter.drawRoundedRect(QRectF(4 - self.width() / 2, -46, self.width() - 8, 92), 26, 26)
        write(painter, self.text, QPointF(), 76, self.ink)


@dataclass(frozen=True)
class Die(Picture):
    value: int
    colour: str = "#f4f6fc"

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(INK), 5))
        painter.setBrush(QColor(self.colour))
        painter.drawRoundedRect(QRectF(-45, -45, 90, 90), 20, 20)
        painter.setBrush(QColor(INK))
        for x, y in PIPS[self.value]:
            painter.drawEllipse(QPointF(x * 22, y * 22), 6, 6)


def seat_tag(seat: int, colour: int) -> Tag:
    """The number tells seats apart for those who cannot tell their colours."""
    return Tag(str(seat + 1), SEAT_COLOURS[colour])


def write(painter: QPainter, text: str, centre: QPointF, size: int, colour: str) -> None:
    """Bold text as outlines, which scale without hinting."""
    painter.fillPath(_outline(text, size).translated(centre), QColor(colour))


@lru_cache(512)
def _outline(text: str, size: int) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, size * 0.364, font(size, bold=True), text)  # half the height of Inter's digits
    path.setFillRule(Qt.FillRule.WindingFill)
    return path.translated(-path.boundingRect().center().x(), 0)


def pixmap(picture: Picture, height: int) -> QPixmap:
    is_small = picture.width() / BOX * height**2 <= CACHED_PIXELS
    return _kept(picture, height) if is_small else _painted(picture, height)


def _painted(picture: Picture, height: int) -> QPixmap:
    made = QPixmap(ceil(picture.width() * height / BOX), height)
    made.fill(Qt.GlobalColor.transparent)
    with QPainter(made) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        picture.paint_at(painter, made.width() / 2, height / 2, height)
    return made


_kept = lru_cache(800)(_painted)


def sharp_pixmap(picture: Picture, height: int, ratio: float) -> QPixmap:
    """For a widget on a screen with this device pixel ratio."""
    made = QPixmap(pixmap(picture, max(1, round(height * ratio))))
    made.setDevicePixelRatio(ratio)
    return made


@lru_cache(128)
def icon(picture: Picture) -> QIcon:
    return QIcon(pixmap(picture, 128))


def blend(colour: str, other: str, share: float) -> str:
    one, two = QColor(colour), QColor(other)
    pairs = ((one.red(), two.red()), (one.green(), two.green()), (one.blue(), two.blue()))
    red, green, blue = (round(mine + (theirs - mine) * share) for mine, theirs in pairs)
    return QColor(red, green, blue).name()


@cache
def _renderer(name: str, colour: str | None) -> QSvgRenderer:
    text = (resources.ROOT / "art" / f"{name}.svg").read_text("utf-8")
    if colour:
        text = text.replace("#88ddff", blend(colour, "white", 0.5))
        text = text.replace("#005588", blend(colour, "black", 0.45)).replace("#00aaff", colour)
    return QSvgRenderer(text.encode())
