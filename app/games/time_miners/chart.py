"""The chart of the system: its orbits, vortices and points."""

from dataclasses import dataclass
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from app.games.time_miners.geometry import MIDDLE, NODE, centre, radii_of, scale_of
from app.table.card_parts import Drawing
from app.table.geometry import bearing, towards
from app.table.scene import polyline, stroke
from app.toolkit.pictures import write
from app.toolkit.theme import tint
from engine.games.time_miners.components import Components

NODE_SIZE = 2 * NODE + 4  # with its rim


@dataclass(frozen=True)
class Node(Drawing):
    """A point of an orbit, with its name."""

    text: str
    is_dark: bool

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(stroke(tint(_line(is_dark=self.is_dark), 0.9), 2.5))
        painter.setBrush(QColor("#141c3c" if self.is_dark else "#f6f8ff"))
        painter.drawEllipse(QPointF(), NODE, NODE)
        write(painter, self.text, QPointF(), 20, "#a9b5d1" if self.is_dark else "#47536f")


def node(components: Components, point: int, *, is_dark: bool) -> Node:
    """It is wider than its disc, which a long name may overhang."""
    return Node(3 * NODE_SIZE, NODE_SIZE, components.vocabulary.points[point], is_dark)


def _line(*, is_dark: bool) -> str:
    return "#8fa6e8" if is_dark else "#4a5c96"


@dataclass(frozen=True)
class OrbitMap(Drawing):
    """The orbits, vortices and points, about the Star."""

    components: Components
    is_dark: bool
    with_points: bool = True

    def draw(self, painter: QPainter, box: QRectF) -> None:
        line = _line(is_dark=self.is_dark)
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
        for point in range(1, components.point_count) if self.with_points else ():
            at = centres[point]
            node(components, point, is_dark=self.is_dark).paint_at(
                painter, at.x(), at.y(), NODE_SIZE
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
