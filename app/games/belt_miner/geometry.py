"""Where the hexes lie in the scene."""

from collections.abc import Iterable
from math import sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from app.table.geometry import span, towards
from engine.games.belt_miner.board import CELLS, RADIUS, STEP, Direction, axial, is_on_board

SIDE = 50.0
TALL = SIDE * sqrt(3)
_REACH = QPointF((1.5 * RADIUS + 1) * SIDE + 34, (RADIUS + 0.5) * TALL + 30)
BOUNDS = QRectF(-_REACH, _REACH)


def point_at(q: float, r: float) -> QPointF:
    return QPointF(1.5 * SIDE * q, TALL * (r + q / 2))


def centre(cell: int) -> QPointF:
    return point_at(*axial(cell))


def cell_under(at: QPointF) -> int | None:
    column = round(at.x() / (1.5 * SIDE))
    near = (cell for cell in CELLS if abs(axial(cell)[0] - column) <= 1)
    cell = min(near, key=lambda cell: span(centre(cell), at), default=None)
    return cell if cell is not None and outline([cell]).contains(at) else None


def hexagon(at: QPointF, side: float) -> list[QPointF]:
    return [at + towards(30 + 60 * corner, side) for corner in range(6)]


def outline(cells: Iterable[int], inset: float = 0) -> QPainterPath:
    path = QPainterPath()
    corners = hexagon(QPointF(), SIDE - inset)
    for cell in cells:
        at = centre(cell)
        path.addPolygon([at + corner for corner in corners])
        path.closeSubpath()
    return path


def sideways(cell: int, *, east: bool) -> int:
    """The next hex left or right, zigzagging so as to keep its height."""
    ways = [Direction.SE, Direction.NE] if east else [Direction.SW, Direction.NW]
    if axial(cell)[0] % 2:
        ways.reverse()
    return next((cell + STEP[way] for way in ways if is_on_board(cell + STEP[way])), cell)
