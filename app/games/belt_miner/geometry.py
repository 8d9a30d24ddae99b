"""Where the hexes lie in the scene."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from app.table.hex_grid import SIDE, TALL, HexSpot, point_at
from engine.games.belt_miner.board import CELLS, RADIUS, axial

_REACH = QPointF((1.5 * RADIUS + 1) * SIDE + 34, (RADIUS + 0.5) * TALL + 30)
BOUNDS = QRectF(-_REACH, _REACH)
SPOTS = {cell: HexSpot.axial(*axial(cell)) for cell in CELLS}


def centre(cell: int) -> QPointF:
    return point_at(*axial(cell))


def outline(cells: Iterable[int], inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    for cell in cells:
        path.addPath(HexSpot.axial(*axial(cell)).outline(inset))
    return path
