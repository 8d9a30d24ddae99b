"""Where the hexes lie in the scene."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF

from app.table.hex_grid import SIDE, TALL, HexSpot, point_at
from engine.games.belt_miner.hexes import axial

_MARGIN = QMarginsF(SIDE + 8, TALL / 2 + 8, SIDE + 8, TALL / 2 + 8)  # a badge may jut out
_LEAST = 150  # from the middle, so that the dice of a fight fit on the smallest board


def centre(cell: int) -> QPointF:
    return point_at(*axial(cell))


def bounds_of(cells: Iterable[int]) -> QRectF:
    """The part of the scene that a board of these hexes takes."""
    box = QPolygonF([centre(cell) for cell in cells]).boundingRect()
    reach = QPointF(max(_LEAST, box.width() / 2), max(_LEAST, box.height() / 2))
    return QRectF(box.center() - reach, box.center() + reach) + _MARGIN


@lru_cache(1)
def spots_of(cells: tuple[int, ...]) -> Mapping[int, HexSpot]:
    return {cell: HexSpot.axial(*axial(cell)) for cell in cells}


def outline(cells: Iterable[int], inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    for cell in cells:
        path.addPath(HexSpot.axial(*axial(cell)).outline(inset))
    return path
