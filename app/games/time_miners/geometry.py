"""Where the star system's points lie, and the curves between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF

from app.table.geometry import bearing, span, towards
from engine.files.components import VARIANTS_KEPT
from engine.games.time_miners.components import Components

MIDDLE = QPointF(501, 500)
OUTERMOST = 425  # the radius of the last orbit

# These lengths are at full size. A crowded system draws them smaller, by its `scale`.
PLANETOID = 46  # radii
NODE = 24
SUN = 52
DIAL = 22  # of the buttons for rewinding and mining
NAME_Y = 22  # how far below a planetoid's middle its name lies
SWING = 54  # how wide of a planetoid a gravity assist passes
_INNERMOST = 116
_ORBIT_GAP = 103
_RADIUS_PER_POINT = 26.4  # leaves room for two dials between neighbouring planetoids

_ARC_STEP = 4  # degrees
_FEWEST_STEPS = 6  # a flight's animation drops three from each end


@dataclass(frozen=True)
class _Arrangement:
    scale: float
    radii: tuple[float, ...]
    polar: tuple[tuple[float, float], ...]  # each point's angle and radius


@lru_cache(VARIANTS_KEPT)
def _plan(components: Components) -> _Arrangement:
    """Each orbit takes the room that it needs, and then all are fitted to the table."""
    needed: list[float] = []
    for orbit in components.orbits:
        least = needed[-1] + _ORBIT_GAP if needed else _INNERMOST
        needed.append(max(least, _RADIUS_PER_POINT * len(orbit)))
    fit = OUTERMOST / needed[-1]
    radii = tuple(radius * fit for radius in needed)
    polar = (
        (360 * index / len(orbit), radius)
        for orbit, radius in zip(components.orbits, radii, strict=True)
        for index in range(len(orbit))
    )
    return _Arrangement(min(1, fit), radii, ((0, 0), *polar))


def scale_of(components: Components) -> float:
    return _plan(components).scale


def radii_of(components: Components) -> tuple[float, ...]:
    return _plan(components).radii


def centre(components: Components, point: int) -> QPointF:
    return MIDDLE + towards(*_plan(components).polar[point])


def dial_at(components: Components, point: int, *, forward: bool) -> QPointF:
    """On the orbit, just ahead of a planetoid or just behind it."""
    angle, radius = _plan(components).polar[point]
    turn = 57.3 * (PLANETOID + DIAL - 4) * scale_of(components) / radius
    return MIDDLE + towards(angle + (turn if forward else -turn), radius)


def arc(components: Components, start: int, end: int, *, forward: bool) -> list[QPointF]:
    """Along an orbit, with both ends."""
    polar = _plan(components).polar
    (angle, radius), (last, _radius) = polar[start], polar[end]
    sweep = (last - angle) % 360 if forward else -((angle - last) % 360)
    steps = max(_FEWEST_STEPS, round(abs(sweep) / _ARC_STEP))
    return [MIDDLE + towards(angle + sweep * step / steps, radius) for step in range(steps + 1)]


def course(
    components: Components, route: Sequence[int], assists: Sequence[int] = ()
) -> tuple[QPointF, ...]:
    """A ship's way, which swings round each planetoid that assists it."""
    legs = [_leg(components, start, end) for start, end in pairwise(route)]
    swing = SWING * scale_of(components)
    for index, point in enumerate(route[1:-1]):
        if point in assists:
            body = centre(components, point)
            before, after = (
                [at for at in leg if span(at, body) >= swing] for leg in legs[index : index + 2]
            )
            legs[index : index + 2] = before, _swung(body, swing, before[-1], after[0]) + after
    return tuple(at for leg in legs for at in leg)


def _leg(components: Components, start: int, end: int) -> list[QPointF]:
    if end in {components.ahead[start], components.behind[start]}:
        return arc(components, start, end, forward=end == components.ahead[start])
    gap = centre(components, end) - centre(components, start)
    return [centre(components, start) + gap * step / 8 for step in range(9)]


def _swung(body: QPointF, radius: float, before: QPointF, after: QPointF) -> list[QPointF]:
    entry = bearing(body, before)
    sweep = (bearing(body, after) - entry) % 360
    sweep = sweep if sweep < 180 else sweep - 360
    return [body + towards(entry + sweep * n / 12, radius) for n in range(13)]
