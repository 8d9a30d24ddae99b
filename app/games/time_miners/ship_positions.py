"""Where ships stand: round their point, clear of other ships, planetoids, names and dials."""

from collections.abc import Collection, Iterator, Mapping
from math import hypot, sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF

from app.games.time_miners.geometry import (
    DIAL,
    MIDDLE,
    NAME_Y,
    NODE,
    PLANETOID,
    SUN,
    centre,
    dial_at,
    scale_of,
)
from app.table.geometry import towards
from engine.games.time_miners.components import STAR, Components

SIZES = (0, 54, 52, 48, 44, 40, 38, 34, 32)  # of a ship, by how many share its point
ALONE = 60
ALOOF = 8  # from other bodies, so that it is plain which one a ship is on
EDGE = 490  # from the middle, across or down
GOLDEN_ANGLE = 137.5


class Disc(NamedTuple):
    x: float
    y: float
    radius: float

    @classmethod
    def about(cls, at: QPointF, radius: float) -> "Disc":
        return cls(at.x(), at.y(), radius)


def place_ships(
    components: Components, counts: Mapping[int, int], planetoids: Collection[int]
) -> dict[int, list[Disc]]:
    """A disc for each of so many ships at each point. The most crowded point chooses first."""
    scale = scale_of(components)
    return {
        point: [
            Disc.about(MIDDLE + (QPointF(x, y) - MIDDLE) * scale, radius * scale)
            for x, y, radius in discs
        ]
        for point, discs in _at_full_size(components, counts, planetoids).items()
    }


def _at_full_size(
    components: Components, counts: Mapping[int, int], planetoids: Collection[int]
) -> dict[int, list[Disc]]:
    """On a table that is large enough for the system to need no shrinking."""
    scale = scale_of(components)

    def enlarged(at: QPointF) -> QPointF:
        return MIDDLE + (at - MIDDLE) / scale

    centres = [enlarged(centre(components, point)) for point in range(components.point_count)]
    bodies = {point: Disc.about(centres[point], PLANETOID + ALOOF) for point in planetoids}
    bodies[STAR] = Disc.about(centres[STAR], SUN + ALOOF)
    nodes = [
        Disc.about(centres[n], NODE - 4) for n in range(components.point_count) if n not in bodies
    ]
    # Dials keep their room also while hidden, so that ships stand still from turn to turn.
    taken = [
        Disc.about(enlarged(dial_at(components, point, forward=forward)), DIAL + 2)
        for point in counts
        if point in planetoids
        for forward in (False, True)
    ]
    positions = {}
    for point in sorted(counts, key=lambda point: (point in bodies, -counts[point], point)):
        at, count = centres[point], counts[point]
        if point in bodies and count < len(SIZES):
            others = [body for other, body in bodies.items() if other != point]
            obstacles = [*taken, *others, *nodes, *([] if point == STAR else _name(at))]
            positions[point] = list(_round(at, count, obstacles, EDGE / scale))
        else:
            positions[point] = _cluster(at, count)
        taken += positions[point]
    return positions


def _name(at: QPointF) -> list[Disc]:
    return [Disc.about(at + QPointF(x, NAME_Y), 9) for x in range(-24, 25, 12)]


def _cluster(at: QPointF, count: int) -> list[Disc]:
    if count == 1:
        return [Disc.about(at, ALONE / 2)]
    if count <= 4:
        ring = (towards(360 * n / count - 90, 14 + 6 * count) for n in range(count))
        return [Disc.about(at + offset, SIZES[count] / 2) for offset in ring]
    spiral = (towards(GOLDEN_ANGLE * n, 54 * sqrt((n + 0.5) / count)) for n in range(count))
    return [Disc.about(at + offset, 48 / sqrt(count)) for offset in spiral]


def _round(at: QPointF, count: int, obstacles: list[Disc], edge: float) -> Iterator[Disc]:
    """On the body's rim if there is room, and as high on it as may be."""
    near = [each for each in obstacles if hypot(each.x - at.x(), each.y - at.y()) < 180]
    radius = SIZES[count] / 2
    places = {
        Disc.about(at + towards(angle, reach), radius): penalty + abs(angle) / 6
        for reach, penalty in ((50, 0), (34, 150), (74, 120), (96, 260))
        for angle in range(-168, 181, 12)
    }
    trouble = {
        disc: penalty + _beyond_edge(disc, edge) + sum(_overlap(disc, other) for other in near)
        for disc, penalty in places.items()
    }
    for _ship in range(count):
        best = min(trouble, key=trouble.__getitem__)
        del trouble[best]
        trouble = {disc: cost + 2 * _overlap(disc, best) for disc, cost in trouble.items()}
        yield best


def _overlap(one: Disc, other: Disc) -> float:
    return max(0.0, one.radius + other.radius + 3 - hypot(one.x - other.x, one.y - other.y)) ** 2


def _beyond_edge(disc: Disc, edge: float) -> float:
    reach = max(abs(disc.x - MIDDLE.x()), abs(disc.y - MIDDLE.y())) + disc.radius
    return 1e6 if reach > edge else 0
