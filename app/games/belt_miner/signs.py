"""Figures and marks that bear a shape or a number, so that none is told by its colour alone."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from app.games.belt_miner.art import art
from app.table.scene import stroke
from app.toolkit.pictures import BOX, Picture, Tag, write
from app.toolkit.theme import INK, SEAT_COLOURS

RISK = "#ffc24d"
ODDS = "#f4f6fc"
WIDEST = 92  # of a hex's 100 units


def in_a_hex(picture: Picture, height: float) -> float:
    """This height, or less if a long text would then reach into the next hex."""
    return min(height, WIDEST * BOX / picture.width())


@dataclass(frozen=True)
class _SignedTag(Tag):
    """A tag with a sign before its text."""

    def room(self) -> float:
        raise NotImplementedError

    def paint_sign(self, painter: QPainter) -> None:
        raise NotImplementedError

    def width(self) -> float:
        return super().width() + self.room()

    def paint(self, painter: QPainter) -> None:
        half = self.width() / 2
        painter.setPen(QPen(QColor(INK), 7))
        painter.setBrush(QColor(self.plate))
        painter.drawRoundedRect(QRectF(4 - half, -46, 2 * half - 8, 92), 26, 26)
        write(painter, self.text, QPointF(self.room() / 2 + 4, 0), 76, self.ink)
        painter.save()
        painter.translate(self.room() / 2 + 18 - half, 0)
        self.paint_sign(painter)
        painter.restore()


@dataclass(frozen=True)
class Risk(_SignedTag):
    """The risk of losing a piece, after a warning triangle."""

    plate: str = RISK

    def room(self) -> float:
        return 44

    def paint_sign(self, painter: QPainter) -> None:
        painter.setPen(stroke(INK, 6))
        painter.setBrush(QColor(INK))
        painter.drawPolygon([QPointF(0, -27), QPointF(22, 26), QPointF(-22, 26)])
        write(painter, "!", QPointF(0, 6), 46, self.plate)


@dataclass(frozen=True)
class Aim(_SignedTag):
    """The chance of winning an attack, after a crosshair."""

    plate: str = ODDS

    def room(self) -> float:
        return 52

    def paint_sign(self, painter: QPainter) -> None:
        painter.setPen(stroke(INK, 7))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 18, 18)
        painter.drawLine(0, -27, 0, 27)
        painter.drawLine(-25, 0, 25, 0)


@dataclass(frozen=True)
class Eye(_SignedTag):
    """The number of a seat that has scanned an asteroid, after an eye."""

    def room(self) -> float:
        return 58

    def paint_sign(self, painter: QPainter) -> None:
        art("eye", self.plate).paint_at(painter, 2, 0, 84)


def eye_of(seat: int, colour: int) -> Eye:
    return Eye(str(seat + 1), SEAT_COLOURS[colour])


@dataclass(frozen=True)
class Costly(Picture):
    """A piece whose price would come off a refinery's health."""

    piece: Picture

    def paint(self, painter: QPainter) -> None:
        self.piece.paint(painter)
        art("warning").paint_at(painter, 24, 24, 52)
