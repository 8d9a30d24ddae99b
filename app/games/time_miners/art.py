"""The pictures of Time Miners: SVG files, the elements' chips, and the chart of the system."""

from dataclasses import dataclass
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QRadialGradient

from app.games.time_miners.geometry import MIDDLE, NODE, centre, radii_of, scale_of
from app.table.card_parts import Drawing
from app.table.geometry import bearing, towards
from app.table.scene import polyline, stroke
from app.toolkit.pictures import Art, Picture, Tag, blend, write
from app.toolkit.theme import INK, SEAT_COLOURS, tint
from engine.games.time_miners.components import Components
from engine.games.time_miners.printed_names import PLANETOID_NAMES, SHIP_NAMES

TIME_PLATE = "#cdb0ff"
GOLD = "#ffd95e"
_CHIPS = {
    "iron": ("Fe", "#ff9d78"),
    "hydrogen": ("H", "#8fd6ff"),
    "carbon": ("C", "#c3c7d6"),
    "silicon": ("Si", "#ffe08a"),
    "uranium": ("U", "#8df07a"),
}
# For new elements: one for each that a game can have.
_SPARE_COLOURS = (
    "#ff9ad5",
    "#6ff0d8",
    "#c9a8ff",
    "#ffbe4d",
    "#f4f6fc",
    "#d6e85c",
    "#8fa6ff",
    "#ff8080",
)


def art(name: str, colour: int | None = None) -> Art:
    return Art(f"time_miners/{name}", None if colour is None else SEAT_COLOURS[colour])


@dataclass(frozen=True)
class Lettered(Picture):
    """A borrowed picture, told apart from the original by letters."""

    picture: Picture
    letters: str

    def paint(self, painter: QPainter) -> None:
        self.picture.paint(painter)
        Tag(self.letters, GOLD).paint_at(painter, -18, 27, 44)


def hull(components: Components, kind: int, colour: int) -> Picture:
    """A new type of ship borrows the hull of one that does the same work."""
    if components.vocabulary.kinds[kind] in SHIP_NAMES:
        return art(components.vocabulary.kinds[kind], colour)
    borrowed = art("miner" if components.ship_types[kind].mines else "cruiser", colour)
    return Lettered(borrowed, components.vocabulary.kinds.title(kind).strip()[:2])


def globe(components: Components, planetoid: int) -> Art:
    """A new planetoid borrows a printed one's globe, since its name is written on it."""
    name, printed = components.vocabulary.planetoids[planetoid], list(PLANETOID_NAMES)
    return art(name if name in printed else printed[planetoid % len(printed)])


@dataclass(frozen=True)
class Chip(Picture):
    """A resource: a hexagon with its chemical symbol."""

    symbol: str
    colour: str
    hollow: str = ""  # the ink of a mere outline, for a resource that is lacking

    def paint(self, painter: QPainter) -> None:
        shading = QLinearGradient(0, -50, 0, 50)
        shading.setColorAt(0, QColor(blend(self.colour, "white", 0.45)))
        shading.setColorAt(1, QColor(self.colour))
        painter.setBrush(tint(self.colour, 0.16) if self.hollow else shading)
        painter.setPen(stroke(tint(self.hollow, 0.5) if self.hollow else INK, 6))
        painter.drawPolygon([towards(angle, 47) for angle in range(0, 360, 60)])
        write(painter, self.symbol, QPointF(), 54, self.hollow or INK)


ANY_CHIP = Chip("?", "#ffffff")


def chip(components: Components, element: int) -> Chip:
    spare = components.vocabulary.elements.title(element).strip()[:2], _SPARE_COLOURS[element]
    symbol, colour = _CHIPS.get(components.vocabulary.elements[element], spare)
    return Chip((components.vocabulary.symbols[element] or symbol).capitalize(), colour)


@dataclass(frozen=True)
class OrbitMap(Drawing):
    """The orbits, vortices and points, about the Star."""

    components: Components
    is_dark: bool

    def draw(self, painter: QPainter, box: QRectF) -> None:
        line = "#8fa6e8" if self.is_dark else "#4a5c96"
        glow = QRadialGradient(QPointF(), box.height() / 2)
        glow.setColorAt(0, tint("#ffc060", 0.55))
        glow.setColorAt(0.3, tint("#b060c0" if self.is_dark else "#ffffff", 0.2))
        glow.setColorAt(0.9, tint("#4050c0" if self.is_dark else "#ffffff", 0.14))
        glow.setColorAt(1, tint("#4050c0" if self.is_dark else "#ffffff", 0))
        painter.fillRect(box, glow)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        components = self.components
        scale = scale_of(components)
        painter.scale(scale, scale)
        radii = [radius / scale for radius in radii_of(components)]
        centres = [
            (centre(components, point) - MIDDLE) / scale for point in range(components.point_count)
        ]
        for ring, radius in zip(components.orbits, radii, strict=True):
            for width, alpha in (26, 0.08), (3.5, 0.75):
                painter.setPen(stroke(tint(line, alpha), width))
                painter.drawEllipse(QPointF(), radius, radius)
            for index in range(len(ring)):
                _chevron(painter, 360 * (index + 0.5) / len(ring), radius)
        for one, other in components.vortices:
            self._vortex(painter, centres[one], centres[other])
        for ring in components.orbits:
            for point in ring:
                at = centres[point]
                painter.setPen(stroke(tint(line, 0.9), 2.5))
                painter.setBrush(QColor("#141c3c" if self.is_dark else "#f6f8ff"))
                painter.drawEllipse(at, NODE, NODE)
                write(
                    painter,
                    components.vocabulary.points[point],
                    at,
                    20,
                    "#a9b5d1" if self.is_dark else "#47536f",
                )

    def _vortex(self, painter: QPainter, start: QPointF, end: QPointF) -> None:
        strands = ("#5ff0e0", "#d08cff") if self.is_dark else ("#0a9488", "#8a3fe0")
        across = towards(bearing(start, end) + 90, 8)
        painter.setPen(stroke(tint(strands[0], 0.14), 26))
        painter.drawLine(start, end)
        for side, colour in zip((1, -1), strands, strict=True):
            shares = [step / 48 for step in range(49)]
            twist = [start + (end - start) * t + across * side * sin(6 * pi * t) for t in shares]
            painter.strokePath(polyline(twist), stroke(colour, 3))


def _chevron(painter: QPainter, angle: float, radius: float) -> None:
    """It points the way that time runs."""
    tip = towards(angle, radius) + towards(angle + 90, 5)
    painter.drawPolyline([tip + towards(angle - 50, 13), tip, tip + towards(angle - 130, 13)])
