"""The four ages on the chart: a tinted quarter of the orbits for each, and its name."""

from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from app.games.time_miners.geometry import MIDDLE, radii_of
from app.games.time_miners.words import age_name
from app.table.card_parts import Drawing, words
from app.table.geometry import towards
from app.table.layout import Layout
from app.table.scene import stroke
from app.table.sprites import Depth
from app.toolkit.pictures import blend
from app.toolkit.theme import theme, tint
from engine.games.time_miners.components import AGES, Components

AGE_COLOURS = ("#ff8fd0", "#ffe04d", "#ff7038", "#5f8cff")
RIM = 478  # the radius at which the ages end
NAME_RADIUS = 548  # in a corner of the chart, clear of the ships
NAME_WIDTH = 160
_INSET = 3  # keeps the outlines of two ages apart
_STEPS = 24  # of an arc


@dataclass(frozen=True)
class AgeMap(Drawing):
    components: Components
    is_dark: bool

    def draw(self, painter: QPainter, box: QRectF) -> None:
        for age, colour in enumerate(AGE_COLOURS):
            painter.setBrush(tint(colour, 0.13 if self.is_dark else 0.16))
            painter.setPen(stroke(tint(_ink(colour, self.is_dark), 0.65), 3))
            painter.drawPolygon(outline_of(self.components, age))


def outline_of(components: Components, age: int) -> QPolygonF:
    """About the Star. On each orbit, the border runs half-way between two points."""
    radii = radii_of(components)
    edges = [radii[0] / 2, *((a + b) / 2 for a, b in pairwise(radii)), RIM]
    bands = []  # each orbit's part of the age: its two radii, and its first and last angle
    for orbit, inner, outer in zip(components.orbits, edges, edges[1:], strict=False):
        if inside := [n for n, point in enumerate(orbit) if components.age_of[point] == age]:
            step, inset = 360 / len(orbit), 57.3 * 2 * _INSET / (inner + outer)
            angles = (inside[0] - 0.5) * step + inset, (inside[-1] + 0.5) * step - inset
            bands.append((inner, outer, *angles))
    early = [(radius, first) for *both, first, _last in bands for radius in both]
    late = [(radius, last) for *both, _first, last in bands for radius in both]
    corners = early + late[::-1]
    points: list[QPointF] = []
    for (radius, angle), (_next, end) in zip(corners, corners[1:] + corners[:1], strict=True):
        points += (towards(angle + (end - angle) * n / _STEPS, radius) for n in range(_STEPS + 1))
    return QPolygonF(points)


def _corner_of(age: int) -> QPointF:
    """Where its name stands, seen from the Star."""
    return towards(360 * (age + 0.55) / AGES, NAME_RADIUS)


def lay_out_ages(layout: Layout, components: Components) -> None:
    is_dark = theme().is_dark
    layout.put("ages", MIDDLE, AgeMap(990, 990, components, is_dark).part(depth=Depth.BOARD - 0.1))
    for age, colour in enumerate(AGE_COLOURS):
        name = words(
            age_name(components, age),
            _ink(colour, is_dark),
            size=32,
            bold=True,
            width=NAME_WIDTH,
            depth=Depth.BOARD,
        )
        layout.put(("age", age), MIDDLE + _corner_of(age), name)


def _ink(colour: str, is_dark: bool) -> str:
    return blend(colour, "white", 0.25) if is_dark else blend(colour, "black", 0.62)
