"""Lengths and directions in a scene."""

from math import atan2, cos, degrees, radians, sin, sqrt

from PySide6.QtCore import QPointF


def span(one: QPointF, other: QPointF) -> float:
    return sqrt(QPointF.dotProduct(one - other, one - other))


def bearing(origin: QPointF, target: QPointF) -> float:
    """In degrees clockwise from north."""
    return degrees(atan2(target.x() - origin.x(), origin.y() - target.y()))


def towards(angle: float, length: float) -> QPointF:
    return QPointF(sin(radians(angle)), -cos(radians(angle))) * length
