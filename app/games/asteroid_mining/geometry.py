"""Where things lie on the map, and the lines that ships fly along."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF

from app.table.geometry import towards
from engine.games.asteroid_mining.board import ASTEROIDS, BASE, STOPS
from engine.games.asteroid_mining.components_reader import COMPONENTS, PILE_SIZE

CENTRE = QPointF(502, 500)
RADII = {1: 226, 2: 408}
STEPS = 12
TILE_WIDTH, TILE_HEIGHT, TILE_GAP = 35, 44, 2
TRAY_TOP = 24  # below the middle of its asteroid
MARKER_STEP = 27
MOORING_RADIUS = 98
MOORING_STEP, MOORING_ARC = 38, 290  # degrees

_BERTHS = (
    (-80, -10), (80, -10), (-84, -62), (84, -62), (-126, 6),
    (126, 6), (-130, -44), (130, -44), (-30, -98), (30, -98),
)  # fmt: skip


def centre(place: int) -> QPointF:
    if place == BASE:
        return CENTRE
    plan = COMPONENTS.asteroids[place]
    return CENTRE + towards(plan.bearing, RADII[plan.ring])


def leg(start: int, end: int) -> list[QPointF]:
    """Between two neighbouring stops: along their orbit if they share one, or else straight."""
    if BASE not in {start, end}:
        one, other = COMPONENTS.asteroids[start], COMPONENTS.asteroids[end]
        if one.ring == other.ring:
            step = ((other.bearing - one.bearing + 180) % 360 - 180) / STEPS
            bearings = (one.bearing + step * n for n in range(STEPS + 1))
            return [CENTRE + towards(bearing, RADII[one.ring]) for bearing in bearings]
    return [centre(start) + (centre(end) - centre(start)) * n / STEPS for n in range(STEPS + 1)]


def tray(place: int, tiles: int) -> QRectF:
    """What a pile of so many tiles lies on."""
    width = PILE_SIZE * (TILE_WIDTH + TILE_GAP) + 6
    height = -(-tiles // PILE_SIZE) * (TILE_HEIGHT + TILE_GAP) + 6
    return QRectF(-width / 2, TRAY_TOP, width, height).translated(centre(place))


def signpost(points: Sequence[QPointF], pile_size: int) -> QPointF:
    """The point of a leg that is nearest its middle and that no pile hides."""
    hidden = [tray(place, pile_size).adjusted(-11, -11, 11, 11) for place in range(ASTEROIDS)]
    middle = len(points) // 2
    nearby = (points[middle + step] for step in (0, 1, -1, 2, -2))
    return next(
        (at for at in nearby if not any(box.contains(at) for box in hidden)), points[middle]
    )


def course(route: Sequence[int]) -> tuple[QPointF, ...]:
    stops = [place for place in route if place < STOPS]
    return tuple(point for ends in pairwise(stops) for point in leg(*ends))


def tile_at(place: int, index: int) -> QPointF:
    row, column = divmod(index, PILE_SIZE)
    x = (column - (PILE_SIZE - 1) / 2) * (TILE_WIDTH + TILE_GAP)
    return centre(place) + QPointF(
        x, TRAY_TOP + 4 + TILE_HEIGHT / 2 + row * (TILE_HEIGHT + TILE_GAP)
    )


def marker_at(place: int, index: int, count: int) -> QPointF:
    return centre(place) + QPointF((index - (count - 1) / 2) * MARKER_STEP, 6)


def berth(place: int, index: int, count: int) -> QPointF:
    """For one of so many ships at a place. At the base they wait in an arc beneath it."""
    if place != BASE:
        return centre(place) + QPointF(*_BERTHS[index])
    step = min(MOORING_STEP, MOORING_ARC / count)
    return CENTRE + towards(180 - step * (index - (count - 1) / 2), MOORING_RADIUS)
