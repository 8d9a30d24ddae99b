"""A layout whose places are flat-topped hexes."""

from dataclasses import dataclass
from math import sqrt

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from app.table.geometry import towards
from app.table.layout import Layout, Spot

SIDE = 50.0
TALL = SIDE * sqrt(3)


def point_at(q: float, r: float) -> QPointF:
    """The middle of the hex at these axial coordinates."""
    return QPointF(1.5 * SIDE * q, TALL * (r + q / 2))


def hexagon(at: QPointF, side: float) -> list[QPointF]:
    return [at + towards(30 + 60 * corner, side) for corner in range(6)]


@dataclass(frozen=True)
class HexSpot(Spot):
    @classmethod
    def axial(cls, q: int, r: int) -> "HexSpot":
        return cls(Spot.card(point_at(q, r), 2 * SIDE, TALL).box)

    def outline(self, inset: float = 0) -> QPainterPath:
        path = QPainterPath()
        path.addPolygon(hexagon(self.at, SIDE - inset))
        path.closeSubpath()
        return path


class HexLayout(Layout):
    aside = 1.0  # or a sideways arrow would jump a column, to keep its height

    def lean(self, place: int) -> QPointF:
        """Down from one column and up from the next, so that the cursor zigzags along a row."""
        column = round(self.spots[place].at.x() / (1.5 * SIDE))
        return QPointF(0, -0.5 if column % 2 else 0.5)
