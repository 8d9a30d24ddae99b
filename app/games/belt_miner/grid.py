"""The empty board: hexes, the players' quadrants, and letters and numbers round the rim."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from app.games.belt_miner.geometry import outline
from app.play.seating import Player
from app.table.hex_grid import point_at
from app.table.scene import Layer, stroke
from app.toolkit.theme import INK, SEAT_COLOURS, font, theme, tint
from engine.games.belt_miner.hexes import GRID, RADIUS, STEP, axial, hex_name
from engine.games.belt_miner.view import BeltView


def draw_grid(layer: Layer, view: BeltView, players: Sequence[Player]) -> None:
    colours, board = theme(), view.components.cells
    layer.path(outline(board, 1.5), stroke(tint(colours.faint, 0.4), 2), tint(colours.card, 0.42))
    for player, quadrant in zip(players, view.quadrants, strict=True):
        cells = [cell for cell in board if view.components.quadrant_of[cell] == quadrant]
        layer.path(outline(cells, 1.5), None, tint(SEAT_COLOURS[player.colour], 0.075))
    gaps = outline(_gaps(board), 9)
    layer.path(gaps, stroke(tint(colours.muted, 0.8), 4, dotted=True), tint(INK, 0.8))
    names = QPainterPath()
    column_tops = {hex_name(cell)[0]: axial(cell) for cell in reversed(board)}
    row_ends = {hex_name(cell)[1:]: axial(cell) for cell in board}
    for letter, (q, r) in column_tops.items():
        _add_name(names, letter, point_at(q, r - 0.69))
    for number, (q, r) in row_ends.items():
        _add_name(names, number, point_at(q + 0.78, r))
    layer.path(names, None, QColor(colours.faint))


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


def _add_name(names: QPainterPath, text: str, at: QPointF) -> None:
    path = QPainterPath()
    path.addText(0, 0, font(25), text)
    names.addPath(path.translated(at - path.boundingRect().center()))
