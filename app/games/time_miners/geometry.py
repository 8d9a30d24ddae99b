"""Where the star system's points lie, and the curves between them."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF

from app.table.geometry import bearing, towards
from engine.games.time_miners.board import AHEAD, BEHIND, RINGS, STAR

MIDDLE = QPointF(501, 500)
RADII = (116, 219, 322, 425)
PLANETOID = 46  # radii
NODE = 24
SUN = 52
DIAL = 22  # of the buttons for rewinding and mining
NAME_Y = 22  # how far below a planetoid's middle its name lies
SWING = 54  # how wide of a planetoid a gravity assist passes
_ARC_STEP = 4  # degrees

_POLAR = {STAR: (0.0, 0)} | {
    point: (360 * index / len(ring), radius)
    for ring, radius in zip(RINGS, RADII, strict=True)
    for index, point in enumerate(ring)
}


def centre(point: int) -> QPointF:
    return MIDDLE + towards(*_POLAR[point])


def dial_at(point: int, *, forward: bool) -> QPointF:
    """On the orbit, just ahead of a planetoid or just behind it."""
    angle, radius = _POLAR[point]
    turn = 57.3 * (PLANETOID + DIAL - 4) / radius
    return MIDDLE + towards(angle + (turn if forward else -turn), radius)


def arc(start: int, end: int, *, forward: bool) -> list[QPointF]:
    """Along an orbit, with both ends."""
    (angle, radius), (last, _radius) = _POLAR[start], _POLAR[end]
    sweep = (last - angle) % 360 if forward else -((angle - last) % 360)
    steps = max(1, round(abs(sweep) / _ARC_STEP))
    return [MIDDLE + towards(angle + sweep * step / steps, radius) for step in range(steps + 1)]


def course(route: Sequence[int], assists: Sequence[int] = ()) -> tuple[QPointF, ...]:
    """A ship's way, which swings round each planetoid that assists it."""
    points: list[QPointF] = []
    for start, end in pairwise(route):
        if end in {AHEAD[start], BEHIND[start]}:
            points += arc(start, end, forward=end == AHEAD[start])
        else:
            gap = centre(end) - centre(start)
            points += [centre(start) + gap * step / 8 for step in range(9)]
    for point in assists:
        points = _swung(points, centre(point))
    return tuple(points)


def _swung(points: list[QPointF], body: QPointF) -> list[QPointF]:
    near = [n for n, at in enumerate(points) if QPointF.dotProduct(at - body, at - body) < SWING**2]
    before, after = points[: near[0]], points[near[-1] + 1 :]
    entry = bearing(body, before[-1])
    sweep = (bearing(body, after[0]) - entry) % 360
    sweep = sweep if sweep < 180 else sweep - 360
    return [*before, *(body + towards(entry + sweep * n / 12, SWING) for n in range(13)), *after]
