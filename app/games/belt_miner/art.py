"""The pictures of Belt Miner's pieces and tokens."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.table.geometry import bearing, towards
from app.table.scene import stroke
from app.toolkit.pictures import BOX, EXPLOSION, Art, Picture, Tag, write
from app.toolkit.theme import INK, SEAT_COLOURS, tint
from engine.core.notation import word
from engine.games.belt_miner.kinds import Kind, Terrain
from engine.games.belt_miner.model import Colour

DISABLED_COLOUR = "#7a8294"
DRIFT_COLOURS = ("#ff6257", "#5ff0a0", "#5aa0ff")
RAID = "#ff6b61"
PLANETS = 4


def art(name: str, colour: str | None = None) -> Art:
    return Art(f"belt_miner/{name}", colour)


def hull(kind: Kind, colour: int, *, disabled: bool = False) -> Art:
    return art(word(kind), DISABLED_COLOUR if disabled else SEAT_COLOURS[colour])


def token_art(terrain: Terrain | None, planet: int = 0) -> Art:
    if terrain == Terrain.PLANET:
        return art(f"planet-{planet % PLANETS + 1}")
    return art("face-down" if terrain is None else word(terrain))


@dataclass(frozen=True)
class Gem(Picture):
    """An ore card. Each value has its own shape and colour."""

    value: int

    def paint(self, painter: QPainter) -> None:
        art(f"ore-{self.value}").paint(painter)
        write(painter, str(self.value), QPointF(0, 3 if self.value in {3, 5} else 0), 62, INK)


@dataclass(frozen=True)
class Station(Picture):
    """A refinery, in a ring with a segment for each point of health."""

    seat: int
    colour: int
    health: int
    full: int

    def paint(self, painter: QPainter) -> None:
        ring, sweep = QRectF(-43, -43, 86, 86), 360 / self.full
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(INK), 12))
        painter.drawEllipse(ring)
        for point in range(self.full):
            colour = SEAT_COLOURS[self.colour] if point < self.health else "#3a2330"
            painter.setPen(QPen(QColor(colour), 8, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap))
            painter.drawArc(ring, round(16 * (85 - point * sweep)), round(-16 * (sweep - 10)))
        hull(Kind.REFINERY, self.colour).paint(painter)
        write(painter, str(self.seat + 1), QPointF(), 40, INK)
        fires = ((-25, -22), (26, 20), (-20, 27))
        for x, y in fires[: (self.full - self.health) * 4 // self.full]:
            EXPLOSION.paint_at(painter, x, y, 32)


@dataclass(frozen=True)
class DriftMark(Picture):
    """Red is a disc, green a triangle and blue a square."""

    colour: int

    def paint(self, painter: QPainter) -> None:
        painter.setPen(stroke(INK, 10))
        painter.setBrush(QColor(DRIFT_COLOURS[self.colour]))
        if self.colour == Colour.RED:
            painter.drawEllipse(QPointF(), 34, 34)
        elif self.colour == Colour.GREEN:
            painter.drawPolygon([QPointF(0, -44), QPointF(45, 34), QPointF(-45, 34)])
        else:
            painter.drawRect(QRectF(-31, -31, 62, 62))


@dataclass(frozen=True)
class Headings(Picture):
    """Marks on a token's rim, where each colour would send it. Debris has them smaller."""

    directions: tuple[int, ...]
    small: bool

    def marks(self) -> Iterator[tuple[QPointF, float]]:
        """The middle and the size of each, by colour."""
        for colour, direction in enumerate(self.directions):
            sharing = [n for n, other in enumerate(self.directions) if other == direction]
            angle = 60 * direction + 26 * (sharing.index(colour) - (len(sharing) - 1) / 2)
            yield towards(angle, 37), (18 if self.small else 21) + 3 * (colour == Colour.GREEN)

    def paint(self, painter: QPainter) -> None:
        for colour, (at, size) in enumerate(self.marks()):
            painter.save()
            painter.translate(at)
            painter.rotate(bearing(QPointF(), at))
            DriftMark(colour).paint_at(painter, 0, 0, size)
            painter.restore()


@dataclass(frozen=True)
class Threat(Picture):
    """A small red scout, diving: a rival's can attack the hex. It may come with the chance."""

    chance: str = ""

    def width(self) -> float:
        return Tag(self.chance, INK).width() + 34 if self.chance else BOX

    def paint(self, painter: QPainter) -> None:
        if self.chance:
            half = self.width() / 2
            painter.setPen(stroke(RAID, 7))
            painter.setBrush(QColor("#2b0d14"))
            painter.drawRoundedRect(QRectF(4 - half, -46, 2 * half - 8, 92), 26, 26)
            write(painter, self.chance, QPointF(22, 0), 76, "#ffd9d6")
            painter.translate(34 - half, 0)
            painter.scale(0.5, 0.7)
        painter.setPen(stroke(INK, 7))
        painter.setBrush(QColor(RAID))
        painter.drawPolygon([QPointF(x, y) for x, y in ((0, 44), (-44, -40), (0, -16), (44, -40))])


@dataclass(frozen=True)
class Waypoint(Picture):
    """A stop of a route, with the number of the move that ends there."""

    number: int
    colour: int

    def paint(self, painter: QPainter) -> None:
        painter.setPen(stroke(SEAT_COLOURS[self.colour], 11))
        painter.setBrush(QColor(INK))
        painter.drawEllipse(QPointF(), 44, 44)
        write(painter, str(self.number), QPointF(), 66 if self.number < 10 else 52, "#ffffff")


@dataclass(frozen=True)
class Pulse(Picture):
    """Rings, for a scan or a shield."""

    colour: str

    def paint(self, painter: QPainter) -> None:
        painter.setBrush(tint(self.colour, 0.12))
        for radius, width in ((47, 2.5), (36, 1.2), (25, 0.8)):
            painter.setPen(QPen(QColor(self.colour), width))
            painter.drawEllipse(QPointF(), radius, radius)


@dataclass(frozen=True)
class Tray(Picture):
    """What the dice of a fight are rolled on."""

    def width(self) -> float:
        return 140

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor("#56628a"), 2))
        painter.setBrush(tint(INK, 0.92))
        painter.drawRoundedRect(QRectF(-68, -48, 136, 96), 14, 14)
