"""Where the arrow keys lead, among places that lie on no grid."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF

from app.table.interface import Gesture
from app.table.layout import Spot

ARROWS = {Gesture.UP: (0, -1), Gesture.DOWN: (0, 1), Gesture.LEFT: (-1, 0), Gesture.RIGHT: (1, 0)}
ASIDE = 2.5  # how much worse it is to lie to one side than to lie far ahead


def beyond(spots: Mapping[int, Spot], place: int, arrow: Gesture) -> int:
    """The nearest place in that direction, or this one if there is none."""
    x, y = ARROWS[arrow]
    effort = {}
    for other, spot in spots.items():
        gap = spot.at - spots[place].at
        if (ahead := QPointF.dotProduct(gap, QPointF(x, y))) > 1:
            effort[other] = ahead + ASIDE * abs(QPointF.dotProduct(gap, QPointF(y, x)))
    return min(effort, key=effort.__getitem__, default=place)
