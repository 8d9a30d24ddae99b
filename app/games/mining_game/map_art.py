"""The map under the pieces. Finland is drawn wider than life, and its crowded south larger."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath

from app.games.mining_game.art import PAPER, Palette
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

Outline = tuple[tuple[int, int], ...]

COUNTRY: Outline = (
    (505, 10), (580, 48), (550, 77), (536, 107), (556, 126), (596, 134), (642, 163), (598, 218),
    (624, 272), (680, 331), (646, 346), (652, 415), (690, 437), (680, 468), (728, 490), (688, 538),
    (780, 590), (812, 628), (792, 684), (756, 758), (684, 830), (566, 904), (525, 912), (488, 930),
    (455, 930), (412, 955), (338, 966), (266, 966), (182, 994), (186, 958), (150, 950), (140, 915),
    (76, 902), (72, 845), (84, 785), (60, 725), (64, 690), (50, 648), (88, 594), (148, 578),
    (170, 548), (208, 524), (256, 486), (304, 440), (372, 420), (356, 392), (366, 358), (318, 334),
    (288, 322), (262, 268), (292, 228), (268, 196), (274, 147), (260, 125), (216, 112), (126, 72),
    (176, 54), (226, 97), (304, 88), (353, 106), (397, 80), (405, 41), (435, 22), (470, 26),
)  # fmt: skip
SEA: Outline = (
    (330, 320), (270, 312), (222, 322), (170, 352), (146, 392), (160, 428), (110, 488), (40, 530),
    (-40, 590), (-40, 1040), (640, 1040), (740, 985), (650, 950), (625, 895), (560, 890),
    (450, 500),
)  # fmt: skip
LAKES: tuple[Outline, ...] = (
    ((480, 66), (505, 52), (530, 58), (520, 78), (495, 88), (470, 84)),  # Inari
    ((440, 492), (465, 486), (482, 500), (505, 498), (498, 516), (460, 516)),  # Oulujärvi
    ((640, 540), (662, 552), (690, 590), (672, 596), (650, 570)),  # Pielinen
    ((378, 680), (394, 690), (388, 722), (398, 790), (384, 822), (372, 780), (376, 730)),
    ((500, 790), (520, 778), (548, 796), (580, 786), (556, 820), (516, 826)),
)  # fmt: skip


def _rounded(outline: Outline) -> QPainterPath:
    corners = [QPointF(*corner) for corner in outline]
    path = QPainterPath((corners[-1] + corners[0]) / 2)
    for corner, following in pairwise([*corners, corners[0]]):
        path.quadTo(corner, (corner + following) / 2)
    return path


def _links(components: Components) -> list[tuple[QPointF, QPointF]]:
    links = sorted(sorted(link) for road in components.roads for link in pairwise(road.spaces))
    centres = centres_of(components)
    return [(centres[one], centres[other]) for one, other in links]


@lru_cache(VARIANTS_KEPT)
def _trees(components: Components) -> tuple[QPointF, ...]:
    dice, land = Random(8), _rounded(COUNTRY)
    lakes = [_rounded(lake) for lake in LAKES]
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
        colours, frame, country = self.colours, QPainterPath(), _rounded(COUNTRY)
        painter.translate(-MAP.center())
        frame.addRoundedRect(MAP, 18, 18)
        painter.fillPath(frame, QColor(colours.abroad))
        painter.fillPath(frame.intersected(_rounded(SEA)), QColor(colours.sea))
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        painter.strokePath(country, stroke(tint(colours.coast, 0.16), 16))
        shading = QLinearGradient(0, 40, 0, 520)
        shading.setColorAt(0, QColor(colours.north))
        shading.setColorAt(1, QColor(colours.south))
        painter.fillPath(country, shading)
        painter.strokePath(country, stroke(colours.coast, 2.5))
        for lake in LAKES:
            painter.fillPath(_rounded(lake), QColor(colours.sea))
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
