"""Drawing a part of the table smaller, for components that need more room than it has."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF

from app.table.layout import Layout


def paste(layout: Layout, piece: Layout, shift: QPointF, scale: float) -> None:
    """Add the piece to the layout, scaled about (0, 0) and then shifted."""
    for key, look in piece.looks.items():
        parts = (
            replace(part, height=part.height * scale, x=part.x * scale, y=part.y * scale)
            for part in look.parts
        )
        layout.put(key, shift + look.at * scale, *parts)
    for place, spot in piece.spots.items():
        box = QRectF(shift + spot.box.topLeft() * scale, spot.box.size() * scale)
        layout.spots[place] = replace(spot, box=box)
