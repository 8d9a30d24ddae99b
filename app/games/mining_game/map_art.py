"""The map under the pieces."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from app.games.mining_game.art import PAPER, Palette
from app.games.mining_game.coastline import COUNTRY, LAKES, SEA, rounded
from app.games.mining_game.geometry import (
    MAP,
    centres_of,
    radius_of,
)
from app.table.card_parts import Drawing
from app.table.geometry import span
from app.table.scene import polyline, stroke
from app.toolkit.theme import tint
from engine.files.components import VARIANTS_KEPT
from engine.games.mining_game.components import Components, Kind

ARCTIC_CIRCLE = 236
TREE_LINE = 110
TREES = 420  # tried; those that would stand in the way are left out


def _links(components: Components) -> list[tuple[QPointF, QPointF]]:
    links = sorted(sorted(link) for road in components.roads for link in pairwise(road.spaces))
    centres = centres_of(components)
    return [(centres[one], centres[other]) for one, other in links]


@lru_cache(VARIANTS_KEPT)
def _trees(components: Components) -> tuple[QPointF, ...]:
    dice, land = Random(8), rounded(COUNTRY)
    lakes = [rounded(lake) for lake in LAKES]
    taken = [*centres_of(components), *((one + other) / 2 for one, other in _links(components))]
    trees: list[QPointF] = []
    for _try in range(TREES):
        at = QPointF(dice.uniform(0, MAP.right()), dice.uniform(TREE_LINE, MAP.bottom()))
        room = QRectF(at - QPointF(12, 14), at + QPointF(12, 14))
        is_dry = land.contains(room) and not any(lake.intersects(room) for lake in lakes)
        if is_dry and all(span(at, other) > 34 for other in taken):
            trees.append(at)
            taken.append(at)
    return tuple(trees)


@dataclass(frozen=True)
class Land(Drawing):
    components: Components
    colours: Palette

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colours, frame, country = self.colours, QPainterPath(), rounded(COUNTRY)
        painter.translate(-MAP.center())
        frame.addRoundedRect(MAP, 18, 18)
        painter.fillPath(frame, QColor(colours.abroad))
        painter.fillPath(frame.intersected(rounded(SEA)), QColor(colours.sea))
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        painter.strokePath(country, stroke(tint(colours.coast, 0.16), 16))
        shading = QLinearGradient(0, 40, 0, 520)
        shading.setColorAt(0, QColor(colours.north))
        shading.setColorAt(1, QColor(colours.south))
        painter.fillPath(country, shading)
        painter.strokePath(country, stroke(colours.coast, 2.5))
        for lake in LAKES:
            painter.fillPath(rounded(lake), QColor(colours.sea))
        spruce = polyline([QPointF(*corner) for corner in _SPRUCE])
        for at in _trees(self.components):
            painter.fillPath(spruce.translated(at), tint(colours.forest, 0.7))
        circle = QPainterPath(QPointF(215, ARCTIC_CIRCLE - 10))
        circle.quadTo(440, ARCTIC_CIRCLE + 12, 640, ARCTIC_CIRCLE - 8)
        painter.strokePath(circle, stroke(tint(colours.faint, 0.6), 3, dotted=True))
        painter.strokePath(frame, stroke(tint(colours.faint, 0.5), 4))


_SPRUCE = ((0, -13), (6, -2), (3, -2), (9, 9), (-9, 9), (-3, -2), (-6, -2))


@dataclass(frozen=True)
class Roads(Drawing):
    """With their plain spaces."""

    components: Components
    colours: Palette

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.translate(-MAP.center())
        for colour, width in (self.colours.kerb, 11), (self.colours.road, 6):
            painter.setPen(stroke(colour, width))
            for one, other in _links(self.components):
                painter.drawLine(one, other)
        painter.setPen(stroke(self.colours.kerb, 3))
        painter.setBrush(QColor(PAPER))
        for space, centre in enumerate(centres_of(self.components)):
            if self.components.kind[space] == Kind.ROAD:
                radius = radius_of(self.components, space)
                painter.drawEllipse(centre, radius, radius)
