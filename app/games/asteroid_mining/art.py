"""Asteroid Mining's pictures."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.games.asteroid_mining.geometry import CENTRE, TILE_HEIGHT, TILE_WIDTH, chart_of
from app.games.asteroid_mining.words import back_letter, telling_ore
from app.table.card_parts import Drawing, Plate
from app.table.geometry import towards
from app.table.scene import polyline, stroke
from app.toolkit.pictures import Art, Tag, blend, write
from app.toolkit.theme import INK, SEAT_COLOURS, tint
from engine.core.notation import word
from engine.games.asteroid_mining.components import Components, open_legs
from engine.games.asteroid_mining.components_reader import COMPONENTS_FILE
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import TileView

BACK_COLOURS = ("#624cc0", "#236873", "#a63e29", "#2f6b2b", "#9c3880", "#765910")
ORE_BACK_COLOURS = ("#1c5db0", "#9c3880", "#964822", "#2f6b2b")  # each like its ore
FACE, GOLDEN_FACE, GOLDEN_EDGE = "#b4bdd2", "#fff6d0", "#ffc93d"
UNHIRED = "#8794b3"
FUEL_PLATE = "#ffcf70"
FUEL_ROOM = 54
SHEEN = 0.12  # the share of white at the top of a back
STAR = 8  # its radius
SURE = 0.999
ROCKS = 5
HULLS = COMPONENTS_FILE.printed.ids.ships.names  # each has a picture


def art(name: str, colour: str | None = None) -> Art:
    return Art(f"asteroid_mining/{name}", colour)


FUEL, COIN, PROBE, DRILL, STATION = map(art, ("fuel", "coin", "probe", "drill", "base"))


def ore_art(ore: int) -> Art:
    return art(word(Ore(ore)))


def rock(place: int) -> Art:
    return art(f"rock-{(place + place // ROCKS * 2) % ROCKS + 1}")


def hull(components: Components, card: int, colour: int | None) -> Art:
    """A new ship borrows a printed one's picture, if it can from one that is not in the game."""
    ids = components.ids.ships.names
    name = ids[card]
    if name not in HULLS:
        spare = sorted(HULLS, key=lambda printed: printed in ids)
        name = spare[sum(earlier not in HULLS for earlier in ids[:card]) % len(spare)]
    return art(name, UNHIRED if colour is None else SEAT_COLOURS[colour])


@dataclass(frozen=True)
class FuelTag(Tag):
    """A picture stands for the word, which in some languages would hide the piles around."""

    def width(self) -> float:
        return Tag(self.text, self.plate).width() + FUEL_ROOM

    def paint(self, painter: QPainter) -> None:
        Plate(self.width(), 99, self.plate, INK, corner=26, rim=7).paint_at(painter, 0, 0, 99)
        write(painter, self.text, QPointF(-FUEL_ROOM / 2, 0), 76, self.ink)
        FUEL.paint_at(painter, self.width() / 2 - 44, 0, 78)


@dataclass(frozen=True)
class Tile(Drawing):
    """A back with its letter, or a face. A `golden` one is sure to find its marker already out."""

    colour: str
    letter: str
    face: int | None
    golden: bool
    probes: tuple[str, ...]  # the colours of the players who have probed it

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colour = self.colour
        if self.face is None:
            fill, edge = blend(colour, "white", SHEEN), blend(colour, "white", 0.45)
            Plate(self.wide, self.tall, fill, edge, colour, 6, 1.5).draw(painter, box)
            size = 23 if len(self.letter) == 1 else 34 // len(self.letter)
            write(painter, self.letter, QPointF(0, -2), size, "#ffffff")
        else:
            fill, edge = (GOLDEN_FACE, GOLDEN_EDGE) if self.golden else (FACE, colour)
            Plate(self.wide, self.tall, fill, edge, "", 6, 3 if self.golden else 2).draw(
                painter, box
            )
            ore_art(self.face).paint_at(painter, 0, -3, 28)
            if self.golden:
                _star(painter, box.topRight() + QPointF(-STAR, STAR))
        painter.setPen(stroke(INK, 1))
        width = min(14, (self.wide - 6) / max(1, len(self.probes)))
        for index, probe in enumerate(self.probes):
            painter.setBrush(QColor(probe))
            left = (index - len(self.probes) / 2) * width
            painter.drawRoundedRect(QRectF(left, box.bottom() - 9, width, 7), 3, 3)


def _star(painter: QPainter, at: QPointF) -> None:
    """It tells a golden tile from a grey one without colour."""
    points = [at + towards(36 * n, STAR / 2 if n % 2 else STAR) for n in range(10)]
    painter.setPen(stroke(GOLDEN_FACE, 1))
    painter.setBrush(QColor(INK))
    painter.drawPolygon(points)


def tile(
    components: Components, back: int, face: int | None = None, golden: bool = False, *probes: str
) -> Tile:
    colour, letter = _back_colour(components, back), back_letter(components, back)
    return Tile(TILE_WIDTH, TILE_HEIGHT, colour, letter, face, golden, probes)


def is_golden(tile: TileView) -> bool:
    return max(tile.loads) > SURE


def _back_colour(components: Components, back: int) -> str:
    ore = telling_ore(components, back)
    return BACK_COLOURS[back] if ore is None else ORE_BACK_COLOURS[ore]


@dataclass(frozen=True)
class Orbits(Drawing):
    """The routes. One with a waypoint has a buoy that gives its cost in fuel."""

    components: Components
    board: int
    pile_size: int
    line: str

    def draw(self, painter: QPainter, box: QRectF) -> None:
        chart = chart_of(self.components)
        painter.translate(-CENTRE)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius in chart.radii.values():
            for width in 22, 46, 76:
                painter.setPen(stroke(tint(self.line, 0.04), width))
                painter.drawEllipse(CENTRE, radius, radius)
        legs = {ends: chart.leg(*ends) for ends in chart.links()}
        painter.setPen(stroke(tint(self.line, 0.6), 3))
        for points in legs.values():
            painter.drawPath(polyline(points))
        for ends, points in legs.items():
            if (fuel := open_legs(self.components, self.board, *ends)) > 1:
                _buoy(painter, chart.signpost(points, self.pile_size), fuel)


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
