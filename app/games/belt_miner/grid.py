"""The empty board: hexes, the players' quadrants, and letters and numbers round the rim."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainterPath

from app.games.belt_miner.geometry import outline
from app.play.seating import Player
from app.table.hex_grid import point_at
from app.table.scene import Layer, stroke
from app.toolkit.theme import SEAT_COLOURS, font, theme, tint
from engine.games.belt_miner.board import CELLS, QUADRANT, RADIUS, cell_at, hex_name


def draw_grid(layer: Layer, players: Sequence[Player], quadrants: Sequence[int]) -> None:
    colours = theme()
    layer.path(outline(CELLS, 1.5), stroke(tint(colours.faint, 0.4), 2), tint(colours.card, 0.42))
    for player, quadrant in zip(players, quadrants, strict=True):
        cells = [cell for cell in CELLS if QUADRANT[cell] == quadrant]
        layer.path(outline(cells, 1.5), None, tint(SEAT_COLOURS[player.colour], 0.075))
    names = QPainterPath()
    for line in range(-RADIUS, RADIUS + 1):
        rim, end = max(-RADIUS, -RADIUS - line), min(RADIUS, RADIUS - line)
        _add_name(names, hex_name(cell_at(line, rim))[0], point_at(line, rim - 0.69))
        _add_name(names, hex_name(cell_at(-RADIUS, line))[1:], point_at(end + 0.78, line))
    layer.path(names, None, QColor(colours.faint))


def _add_name(names: QPainterPath, text: str, at: QPointF) -> None:
    path = QPainterPath()
    path.addText(0, 0, font(25), text)
    names.addPath(path.translated(at - path.boundingRect().center()))
