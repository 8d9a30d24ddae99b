"""The empty board: hexes with their names, and the players' quadrants."""

from collections.abc import Iterable, Sequence
from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from app.games.belt_miner.geometry import centre, outline
from app.play.seating import Player
from app.table.scene import Layer, Stage, stroke
from app.table.sprites import Depth
from app.toolkit.pictures import blend
from app.toolkit.theme import INK, SEAT_COLOURS, font, theme, tint
from engine.games.belt_miner.hexes import GRID, RADIUS, STEP, hex_name
from engine.games.belt_miner.view import BeltView

NAME_AT = QPointF(0, -8)  # which leaves room for a figure beneath it


class Grid:
    """Each hex bears its own name, since a slanting row is hard to follow from the rim."""

    def __init__(self, stage: Stage, view: BeltView, players: Sequence[Player]) -> None:
        layer, colours, board = Layer(stage, Depth.BOARD), theme(), view.components.cells
        lines = stroke(tint(colours.faint, 0.4), 2)
        layer.path(outline(board, 1.5), lines, tint(colours.card, 0.42))
        for player, quadrant in zip(players, view.quadrants, strict=True):
            cells = [cell for cell in board if view.components.quadrant_of[cell] == quadrant]
            layer.path(outline(cells, 1.5), None, tint(SEAT_COLOURS[player.colour], 0.075))
        gaps = outline(_gaps(board), 9)
        layer.path(gaps, stroke(tint(colours.muted, 0.8), 4, dotted=True), tint(INK, 0.8))
        # As quiet as a contrast of 4.5 to 1 allows, on a nebula and in a quadrant.
        ink = QColor(blend(colours.faint, colours.muted, 0.7 if colours.is_dark else 1))
        self.names = {cell: layer.path(_name(cell), None, ink) for cell in board}

    def show_names(self, taken: set[int]) -> None:
        """Beneath a piece, a name would only be a smudge."""
        for cell, name in self.names.items():
            name.setVisible(cell not in taken)


def _gaps(board: Sequence[int]) -> list[int]:
    """Missing hexes with the board on two opposite sides. Unmarked, one would pass for a hex."""
    cells = set(board)

    def meets_board(cell: int, step: int) -> bool:
        return any(cell + step * hexes in cells for hexes in range(1, 2 * RADIUS))

    return [
        cell
        for cell in GRID
        if cell not in cells
        and any(meets_board(cell, step) and meets_board(cell, -step) for step in STEP)
    ]


def names_of(cells: Iterable[int]) -> QPainterPath:
    path = QPainterPath()
    for cell in cells:
        path.addPath(_name(cell))
    return path


@cache
def _name(cell: int) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 9, font(25), hex_name(cell))  # half the height of its digits
    return path.translated(centre(cell) + NAME_AT - QPointF(path.boundingRect().center().x(), 0))
