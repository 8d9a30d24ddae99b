"""A small picture of any map: its hexes, the players' quadrants, and where tokens start."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from app.games.belt_miner.art import token_art
from app.games.belt_miner.geometry import centre, outline
from app.toolkit.pictures import BOX, Picture, blend, pixmap
from app.toolkit.theme import INK, SEAT_COLOURS
from engine.core.notation import parse_word
from engine.games.belt_miner.hexes import CENTRE, GRID, RADIUS, cell_named, distance
from engine.games.belt_miner.kinds import Terrain

HEX_COLOUR = "#2b3858"
ANCHOR_COLOUR = "#d5dcee"
TOKEN_PIXELS = 96


def cells_of(names: Iterable[str]) -> frozenset[int]:
    return frozenset(filter(None, map(cell_named, names)))


def fixed_in(board: Mapping[str, Any]) -> dict[int, Terrain]:
    tokens = ((cell_named(each["at"]), each["kind"]) for each in board["fixed"])
    return {cell: parse_word(kind, Terrain) for cell, kind in tokens if cell}


def disc_of(board: Mapping[str, Any]) -> frozenset[int]:
    """The hexes within the board's radius, or all while that is being typed."""
    radius = board["radius"] if isinstance(board.get("radius"), int) else RADIUS
    return frozenset(cell for cell in GRID if distance(cell, CENTRE) <= radius)


@dataclass(frozen=True)
class MapPicture(Picture):
    """Every map has the same scale, so a small one looks small. It need not be a legal one."""

    cells: frozenset[int]
    anchors: frozenset[int]
    fixed: frozenset[tuple[int, Terrain]]
    quadrants: tuple[frozenset[int], ...]
    seated: tuple[int, ...]  # by seat, the quadrant that has its colour

    @classmethod
    def of(cls, board: Mapping[str, Any], seated: Sequence[int]) -> Self:
        """From the whole of the component `board`."""
        cells = disc_of(board) - cells_of(board["missing"])
        fixed = frozenset(item for item in fixed_in(board).items() if item[0] in cells)
        anchors = (cells_of(board["anchors"]) & cells) - dict(fixed).keys()
        quadrants = tuple(cells_of(names) & cells for names in board["quadrants"])
        return cls(cells, frozenset(anchors), fixed, quadrants, tuple(seated))

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(INK))
        painter.drawRoundedRect(QRectF(-BOX / 2, -BOX / 2, BOX, BOX), 6, 6)
        scale = 0.96 * BOX / outline(GRID).boundingRect().height()
        painter.scale(scale, scale)
        self.paint_board(painter)
        painter.restore()

    def paint_board(self, painter: QPainter) -> None:
        """In the units of the game's scene."""
        painter.fillPath(outline(self.cells, 3), QColor(HEX_COLOUR))
        for seat, number in enumerate(self.seated):
            colour = blend(HEX_COLOUR, SEAT_COLOURS[seat], 0.35)
            painter.fillPath(outline(self.quadrants[number - 1], 3), QColor(colour))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ANCHOR_COLOUR))
        for cell in self.anchors:
            painter.drawEllipse(centre(cell), 15, 15)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for cell, terrain in sorted(self.fixed):
            drawn = pixmap(token_art(terrain), TOKEN_PIXELS)
            box = QRectF(drawn.rect())
            box.moveCenter(centre(cell))
            painter.drawPixmap(box, drawn, drawn.rect())
