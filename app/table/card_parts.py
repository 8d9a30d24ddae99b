"""Plates and words, the parts of which cards, tracks and labels are made."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen

from app.table.layout import CORNER
from app.table.scene import stroke
from app.table.sprites import Depth, Part
from app.toolkit.pictures import BOX, Picture
from app.toolkit.theme import font

LEFT, CENTRE, RIGHT = -1, 0, 1
HALO = 5  # its width, and so the room kept round words
LEAST_SHARE = 0.7  # of its size, for type that has to shrink
_ALIGNMENTS = {
    LEFT: Qt.AlignmentFlag.AlignLeft,
    CENTRE: Qt.AlignmentFlag.AlignHCenter,
    RIGHT: Qt.AlignmentFlag.AlignRight,
}


@dataclass(frozen=True)
class Drawing(Picture):
    """A picture that is painted in scene units, about its centre."""

    wide: float
    tall: float

    def width(self) -> float:
        return BOX * self.wide / self.tall

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.scale(BOX / self.tall, BOX / self.tall)
        self.draw(painter, QRectF(-self.wide / 2, -self.tall / 2, self.wide, self.tall))
        painter.restore()

    def draw(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError

    def part(self, x: float = 0, y: float = 0, depth: float = Depth.TOKENS) -> Part:
        return Part(self, self.tall, depth, x, y)


@dataclass(frozen=True)
class Plate(Drawing):
    """A rounded rectangle. With a `foot` colour it shades downwards. "#aarrggbb" is translucent."""

    fill: str = ""
    edge: str = ""
    foot: str = ""
    corner: float = CORNER
    rim: float = 2.5

    def draw(self, painter: QPainter, box: QRectF) -> None:
        shading = QLinearGradient(box.topLeft(), box.bottomLeft())
        shading.setColorAt(0, QColor(self.fill or "transparent"))
        shading.setColorAt(1, QColor(self.foot or self.fill or "transparent"))
        painter.setBrush(shading)
        painter.setPen(stroke(self.edge, self.rim) if self.edge else QPen(Qt.PenStyle.NoPen))
        inset = self.rim / 2 if self.edge else 0
        painter.drawRoundedRect(
            box.adjusted(inset, inset, -inset, -inset), self.corner, self.corner
        )


@dataclass(frozen=True)
class Words(Drawing):
    text: str
    colour: str
    size: int
    bold: bool
    flags: int
    halo: str

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setFont(font(self.size, bold=self.bold))
        box = box.adjusted(HALO, HALO, -HALO, -HALO)
        if self.halo:
            painter.setPen(QColor(self.halo))
            for x, y in ((-3, 0), (3, 0), (0, -3), (0, 3), (-2, -2), (2, -2), (-2, 2), (2, 2)):
                painter.drawText(box.translated(x, y), self.flags, self.text)
        painter.setPen(QColor(self.colour))
        painter.drawText(box, self.flags, self.text)


@lru_cache(2048)
def words(
    text: str,
    colour: str,
    x: float = 0,
    y: float = 0,
    *,
    size: int = 22,
    bold: bool = False,
    align: int = CENTRE,
    width: float | None = None,
    wrap: bool = False,
    halo: str = "",
    depth: float = Depth.TOKENS,
) -> Part:
    """Plain text whose left end, middle or right end is at `x`, and whose middle is at `y`.

    What is longer than `width` wraps, or else gets smaller type, and is cut short only if that is
    not enough. A `halo` sets it off from a map.
    """
    if width is not None:
        size = _size_that_fits(text.split(" ") if wrap else [text], size, bold, width)
    metrics = QFontMetricsF(font(size, bold=bold))
    flags = _ALIGNMENTS[align].value | Qt.TextFlag.TextDontClip.value
    if width is not None and not wrap:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)
    if width is not None and wrap:
        flags |= Qt.TextFlag.TextWordWrap.value
    taken = metrics.boundingRect(QRectF(0, 0, width or 1e4, 1e4), flags, text)
    wide = width if width is not None and wrap else ceil(taken.width())
    drawn = Words(wide + 2 * HALO, taken.height() + 2 * HALO, text, colour, size, bold, flags, halo)
    return drawn.part(x - align * wide / 2, y, depth)


def _size_that_fits(lines: list[str], size: int, bold: bool, width: float) -> int:
    least = ceil(size * LEAST_SHARE)
    for smaller in range(size, least, -1):
        if max(map(QFontMetricsF(font(smaller, bold=bold)).horizontalAdvance, lines)) <= width:
            return smaller
    return least
