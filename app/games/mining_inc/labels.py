"""Words that must fit a small room: captions, chips and the seats' markers."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from app.play.seating import Player
from app.table.card_parts import Drawing, Plate
from app.toolkit.pictures import Art
from app.toolkit.theme import INK, SEAT_COLOURS, font

SMALLEST = 15
TIP = 8  # of a pin


def inscribe(
    painter: QPainter, text: str, box: QRectF, size: int, colour: str, *, bold: bool = True
) -> None:
    """On one line, centred, and squeezed if it must be."""
    width = QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)
    painter.save()
    painter.translate(box.center())
    painter.scale(min(1.0, box.width() / max(1.0, width)), 1)
    painter.setFont(font(size, bold=bold))
    painter.setPen(colour)
    painter.drawText(QPointF(-width / 2, 0.364 * size), text)
    painter.restore()


@dataclass(frozen=True)
class Caption(Drawing):
    """Text that wraps, and then shrinks, until it fits. Failing that, it is cut short."""

    text: str
    ink: str
    size: int = 20
    bold: bool = False
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft

    def draw(self, painter: QPainter, box: QRectF) -> None:
        flags = (self.align | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextWordWrap.value
        text = self.text
        for size in range(self.size, SMALLEST - 1, -1):
            painter.setFont(font(size, bold=self.bold))
            taken = QFontMetricsF(painter.font()).boundingRect(box, flags, text)
            # The space above the first line and below the last may overhang.
            if taken.width() <= box.width() and taken.height() <= box.height() + size / 5:
                break
        else:
            metrics = QFontMetricsF(painter.font())
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        painter.setPen(self.ink)
        painter.drawText(box, flags | Qt.TextFlag.TextDontClip.value, text)


@dataclass(frozen=True)
class Chip(Drawing):
    """Text on a plate, perhaps after a picture and above a note: a button, a rate or a level."""

    text: str
    fill: str
    ink: str
    edge: str = ""
    size: int = 22
    picture: Art | None = None
    note: str = ""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        Plate(self.wide, self.tall, self.fill, self.edge, corner=10, rim=2).draw(painter, box)
        box = box.adjusted(5, 0, -5, 0) if self.edge else box.adjusted(3, 0, -3, 0)
        if self.picture:
            side = 0.58 * self.tall
            self.picture.paint_at(painter, box.left() + 2 + side / 2, 0, side)
            box.setLeft(box.left() + side + 4)
        lift = self.size / 2 if self.note else 0
        inscribe(painter, self.text, box.translated(0, -lift), self.size, self.ink)
        inscribe(painter, self.note, box.translated(0, lift), 19, self.ink, bold=False)


@dataclass(frozen=True)
class Marker(Drawing):
    """A seat's number. It is round, unlike a track's boxes, and three fit under one of those."""

    seat: int
    colour: str

    def draw(self, painter: QPainter, box: QRectF) -> None:
        Plate(self.wide, self.tall, self.colour, corner=self.wide / 2).draw(painter, box)
        inscribe(painter, str(self.seat + 1), box, 19, INK)


@dataclass(frozen=True)
class Pin(Drawing):
    """A marker that points at the box above it, so that its number is not read as a level."""

    marker: Marker

    def draw(self, painter: QPainter, box: QRectF) -> None:
        half, foot = 0.4 * self.wide, box.top() + TIP + 5
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.marker.colour))
        painter.drawPolygon([QPointF(0, box.top()), QPointF(half, foot), QPointF(-half, foot)])
        painter.translate(0, TIP / 2)
        self.marker.draw(painter, box.adjusted(0, TIP / 2, 0, -TIP / 2))


def marker_of(player: Player, wide: float = 21) -> Marker:
    return Marker(wide, 21, player.seat, SEAT_COLOURS[player.colour])


def pin_of(player: Player, wide: float) -> Pin:
    marker = marker_of(player, wide)
    return Pin(wide, marker.tall + TIP, marker)
