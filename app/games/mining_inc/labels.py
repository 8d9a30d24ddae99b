"""Words that must fit a small room: captions, chips and the seats' markers."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from app.play.seating import Player
from app.table.card_parts import Drawing, Plate
from app.toolkit.pictures import Art
from app.toolkit.theme import INK, SEAT_COLOURS, font

SMALLEST = 15
SQUEEZES = (0.9, 0.8, 0.7, 0.6)  # of the width of type that is too long even at its smallest
SLIGHT_SQUEEZE = 0.8
NOTE_SIZE, UNIT_WIDTH = 19, 20
TIP = 8  # of a pin


def _width(text: str, size: int, *, bold: bool) -> float:
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)


def inscribe(
    painter: QPainter, text: str, box: QRectF, size: int, colour: str, *, bold: bool = True
) -> None:
    """On one line and centred. If it is too long it is squeezed a little, shrunk, and squeezed."""
    share = box.width() / max(1.0, _width(text, size, bold=bold))
    size = min(size, max(SMALLEST, int(size * share / SLIGHT_SQUEEZE)))
    width = _width(text, size, bold=bold)
    painter.save()
    painter.translate(box.center())
    painter.scale(min(1.0, box.width() / max(1.0, width)), 1)
    painter.setFont(font(size, bold=bold))
    painter.setPen(colour)
    painter.drawText(QPointF(-width / 2, 0.364 * size), text)
    painter.restore()


@dataclass(frozen=True)
class Caption(Drawing):
    """Text that wraps, shrinks and is squeezed until it fits. Failing that, it is cut short."""

    text: str
    ink: str
    size: int = 20
    bold: bool = False
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft

    @property
    def _flags(self) -> int:
        return (self.align | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextWordWrap.value

    def fitted(self) -> tuple[str, int, float]:
        """The text that is drawn, its size and its squeeze."""
        sizes = [(size, 1.0) for size in range(self.size, SMALLEST - 1, -1)]
        for size, squeeze in *sizes, *((SMALLEST, each) for each in SQUEEZES):
            metrics, room = QFontMetricsF(font(size, bold=self.bold)), self.wide / squeeze
            taken = metrics.boundingRect(QRectF(0, 0, room, self.tall), self._flags, self.text)
            # The space above the first line and below the last may overhang.
            if taken.width() <= room and taken.height() <= self.tall + size / 5:
                return self.text, size, squeeze
        return metrics.elidedText(self.text, Qt.TextElideMode.ElideRight, room), size, squeeze

    def draw(self, painter: QPainter, box: QRectF) -> None:
        text, size, squeeze = self.fitted()
        painter.save()
        painter.translate(box.topLeft())
        painter.scale(squeeze, 1)
        painter.setFont(font(size, bold=self.bold))
        painter.setPen(self.ink)
        room = QRectF(0, 0, self.wide / squeeze, self.tall)
        painter.drawText(room, self._flags | Qt.TextFlag.TextDontClip.value, text)
        painter.restore()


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
    unit: Art | None = None  # it follows the note, in place of a word

    def draw(self, painter: QPainter, box: QRectF) -> None:
        Plate(self.wide, self.tall, self.fill, self.edge, corner=10, rim=2).draw(painter, box)
        box = box.adjusted(5, 0, -5, 0) if self.edge else box.adjusted(3, 0, -3, 0)
        if self.picture:
            side = 0.58 * self.tall
            self.picture.paint_at(painter, box.left() + 2 + side / 2, 0, side)
            box.setLeft(box.left() + side + 4)
        lift = self.size / 2 if self.note else 0
        inscribe(painter, self.text, box.translated(0, -lift), self.size, self.ink)
        box = box.translated(0, lift)
        if self.unit:
            box.setRight(box.right() - UNIT_WIDTH)
            end = box.center().x() + min(box.width(), _width(self.note, NOTE_SIZE, bold=False)) / 2
            self.unit.paint_at(painter, end + UNIT_WIDTH / 2, lift, NOTE_SIZE + 3)
        inscribe(painter, self.note, box, NOTE_SIZE, self.ink, bold=False)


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
