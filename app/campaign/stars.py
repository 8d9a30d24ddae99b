"""Stars as pictures. One that is earned is filled, and one that is not is an outline."""

from dataclasses import dataclass
from math import cos, pi, sin

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from app.table.scene import stroke
from app.toolkit.pictures import BOX, Picture
from engine.i18n import _

GOLD, RIM, EMPTY = "#ffc93c", "#9a6a00", "#7c87a3"


@dataclass(frozen=True)
class Stars(Picture):
    earned: tuple[bool, ...]

    def width(self) -> float:
        return BOX * len(self.earned)

    def paint(self, painter: QPainter) -> None:
        for place, earned in enumerate(self.earned):
            middle = QPointF(BOX * (place + 0.5) - self.width() / 2, 4)
            corners = [
                middle + QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * (22 if n % 2 else 46)
                for n in range(10)
            ]
            painter.setPen(stroke(RIM if earned else EMPTY, 5 if earned else 8))
            painter.setBrush(QColor(GOLD) if earned else Qt.BrushStyle.NoBrush)
            painter.drawPolygon(QPolygonF(corners))

    def in_words(self) -> str:
        return _("Stars: {earned} of {all}").format(earned=sum(self.earned), all=len(self.earned))
