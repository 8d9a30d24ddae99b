"""Asteroid Mining's pictures."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.games.asteroid_mining.geometry import CENTRE, RADII, TILE_HEIGHT, TILE_WIDTH, leg, signpost
from app.table.parts import Drawing, Plate
from app.table.scene import polyline, stroke
from app.toolkit.pictures import Art, blend, write
from app.toolkit.theme import INK, SEAT_COLOURS, tint
from engine.core.notation import word
from engine.games.asteroid_mining.board import BOARDS, open_legs
from engine.games.asteroid_mining.cards import Ore
from engine.games.asteroid_mining.notation import BACK_IDS, SHIP_IDS

BACK_COLOURS = ("#6a55c9", "#2b7480", "#b0452f")
FACE, RICH_FACE, RICH_EDGE = "#b4bdd2", "#fff6d0", "#ffc93d"
UNHIRED = "#8794b3"
FUEL_PLATE = "#ffcf70"
ROCKS = 5


def art(name: str, colour: str | None = None) -> Art:
    return Art(f"asteroid_mining/{name}", colour)


FUEL, COIN, PROBE, DRILL, STATION = map(art, ("fuel", "coin", "probe", "drill", "base"))


def ore_art(ore: int) -> Art:
    return art(word(Ore(ore)))


def rock(place: int) -> Art:
    return art(f"rock-{(place + place // ROCKS * 2) % ROCKS + 1}")


def hull(card: int, colour: int | None) -> Art:
    return art(SHIP_IDS[card], UNHIRED if colour is None else SEAT_COLOURS[colour])


@dataclass(frozen=True)
class Tile(Drawing):
    """A back with its letter, or a face. A `rich` one is sure to find its marker already out."""

    back: int
    face: int | None
    rich: bool
    probes: tuple[str, ...]  # the colours of the players who have probed it

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colour = BACK_COLOURS[self.back]
        if self.face is None:
            fill, edge = blend(colour, "white", 0.12), blend(colour, "white", 0.45)
            Plate(self.wide, self.tall, fill, edge, colour, 6, 1.5).draw(painter, box)
            write(painter, BACK_IDS[self.back], QPointF(0, -2), 23, "#ffffff")
        else:
            fill, edge = (RICH_FACE, RICH_EDGE) if self.rich else (FACE, colour)
            Plate(self.wide, self.tall, fill, edge, "", 6, 3 if self.rich else 2).draw(painter, box)
            ore_art(self.face).paint_at(painter, 0, -3, 28)
        painter.setPen(stroke(INK, 1))
        width = min(14, (self.wide - 6) / max(1, len(self.probes)))
        for index, probe in enumerate(self.probes):
            painter.setBrush(QColor(probe))
            left = (index - len(self.probes) / 2) * width
            painter.drawRoundedRect(QRectF(left, box.bottom() - 9, width, 7), 3, 3)


def tile(back: int, face: int | None = None, rich: bool = False, *probes: str) -> Tile:
    return Tile(TILE_WIDTH, TILE_HEIGHT, back, face, rich, probes)


@dataclass(frozen=True)
class Orbits(Drawing):
    """The routes. One with a waypoint has a buoy that gives its cost in fuel."""

    board: int
    pile_size: int
    line: str

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.translate(-CENTRE)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius in RADII.values():
            for width in 22, 46, 76:
                painter.setPen(stroke(tint(self.line, 0.04), width))
                painter.drawEllipse(CENTRE, radius, radius)
        legs = {ends: leg(*ends) for ends in BOARDS[0].links()}
        painter.setPen(stroke(tint(self.line, 0.6), 3))
        for points in legs.values():
            painter.drawPath(polyline(points))
        for ends, points in legs.items():
            if (fuel := open_legs(self.board, *ends)) > 1:
                _buoy(painter, signpost(points, self.pile_size), fuel)


def _buoy(painter: QPainter, at: QPointF, fuel: int) -> None:
    painter.save()
    painter.translate(at)
    painter.setPen(stroke(INK, 2))
    painter.setBrush(QColor(FUEL_PLATE))
    painter.rotate(45)
    painter.drawRoundedRect(QRectF(-13, -13, 26, 26), 5, 5)
    painter.rotate(-45)
    write(painter, str(fuel), QPointF(), 20, INK)
    painter.restore()
