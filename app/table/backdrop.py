"""What lies behind a table or the home screen: stars and nebulae, or a plain cloth."""

import random
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from app.toolkit.theme import theme, tint

STARS = 520

Backdrop = Callable[[QPainter, QRectF, QRectF], None]


def cloth(middle: str, edge: str) -> Backdrop:
    def paint(painter: QPainter, exposed: QRectF, bounds: QRectF) -> None:
        glow = QRadialGradient(bounds.center(), 0.7 * bounds.width())
        glow.setColorAt(0, QColor(middle))
        glow.setColorAt(1, QColor(edge))
        painter.fillRect(exposed, glow)

    return paint


def paint_space(painter: QPainter, exposed: QRectF, bounds: QRectF) -> None:
    """Fill `exposed`. The sky is laid out round `bounds`, and reaches well beyond it."""
    colours, unit, centre = theme(), bounds.height(), bounds.center()
    painter.save()
    painter.fillRect(exposed, QColor(colours.space))
    for colour, x, y in zip(colours.nebulae, (-0.42, 0.48), (-0.25, 0.3), strict=True):
        glow = QRadialGradient(centre + QPointF(x, y) * unit, 0.75 * unit)
        for place, alpha in ((0, 0.3), (0.45, 0.13), (1, 0)):
            glow.setColorAt(place, tint(colour, alpha))
        painter.fillRect(exposed, glow)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    sky = random.Random(7)
    for _star in range(STARS):
        at = centre + QPointF(sky.uniform(-1.3, 1.3), sky.uniform(-0.7, 0.7)) * unit
        brightness = sky.random() ** 3
        if exposed.contains(at):
            radius = unit * (0.0008 + 0.0012 * brightness)
            painter.setBrush(tint(colours.star, 0.2 + 0.5 * brightness))
            painter.drawEllipse(at, radius, radius)
    painter.restore()
