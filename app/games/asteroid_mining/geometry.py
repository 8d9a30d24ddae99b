"""Where things lie on the map, and the lines that ships fly along."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, dropwhile, pairwise

from PySide6.QtCore import QPointF, QRectF

from app.table.geometry import span, towards
from engine.files.components import VARIANTS_KEPT
from engine.games.asteroid_mining.components import STANDARD_BOARD, Components
from engine.games.asteroid_mining.sites import RADII, adjoin, turn_between
from engine.games.asteroid_mining.tiles import PILE_SIZE
from engine.kernel.bits import among

CENTRE = QPointF(502, 510)
ROOM_ASIDE, ROOM_BELOW = 390, 332  # how far from the centre a pile and its ships still fit
ASTEROID_WIDTH, ASTEROID_HEIGHT = 200, 195  # with its name and the tallest pile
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
_SECOND_RANK = QPointF(14, 24)  # from the first, when more ships come than there are berths


class MapGeometry:
    """One map. The rings shrink until it fits, and then the pieces until no piles overlap.

    `scale` is the size of the pieces, and of the offsets that the functions below give.
    """

    def __init__(self, components: Components) -> None:
        self._components = components
        spots = [towards(site.bearing, RADII[site.ring]) for site in components.sites]
        fit = 1 / max(1, *(max(abs(at.x()) / ROOM_ASIDE, at.y() / ROOM_BELOW) for at in spots))
        gaps = (one - other for one, other in combinations(spots, 2))
        room = (max(abs(gap.x()) / ASTEROID_WIDTH, abs(gap.y()) / ASTEROID_HEIGHT) for gap in gaps)
        self.scale = fit * min([1, *room])
        self.radii = {site.ring: fit * RADII[site.ring] for site in components.sites}
        self.centres = (*(CENTRE + at * fit for at in spots), CENTRE)  # by stop

    def near(self, place: int, offset: QPointF) -> QPointF:
        return self.centres[place] + offset * self.scale

    def links(self) -> list[tuple[int, int]]:
        beside = self._components.boards[STANDARD_BOARD].beside
        pairs = combinations(range(len(self.centres)), 2)
        return [(one, other) for one, other in pairs if among(beside[one], other)]

    def leg(self, start: int, end: int) -> list[QPointF]:
        """Between two linked stops: along their orbit if they adjoin on one, or else straight."""
        sites = self._components.sites
        if adjoin(sites, start, end):
            one = sites[start]
            step = turn_between(one.bearing, sites[end].bearing) / STEPS
            bearings = (one.bearing + step * n for n in range(STEPS + 1))
            return [CENTRE + towards(bearing, self.radii[one.ring]) for bearing in bearings]
        first, last = self.centres[start], self.centres[end]
        return [first + (last - first) * n / STEPS for n in range(STEPS + 1)]

    def course(self, route: Sequence[int]) -> tuple[QPointF, ...]:
        stops = [place for place in route if place < len(self.centres)]
        return tuple(point for ends in pairwise(stops) for point in self.leg(*ends))

    def flight(self, route: Sequence[int], start: QPointF, end: QPointF) -> tuple[QPointF, ...]:
        """From berth to berth. A ship joins its course beside a stop, and never doubles back."""
        points: Sequence[QPointF] = self.course(route)
        for berth, stop in (end, route[-1]), (start, route[0]):
            points = _beyond(points[::-1], self.centres[stop], berth)
        return start, *points, end

    def berth(self, place: int, index: int, count: int) -> QPointF:
        """For one of so many ships at a stop."""
        return self.near(place, token_offset(index, count, at_base=place == self._components.base))

    def signpost(self, points: Sequence[QPointF], pile_size: int) -> QPointF:
        """The point of a leg that is nearest its middle and that no pile hides."""
        box = tray(pile_size).adjusted(-11, -11, 11, 11)
        hidden = [
            QRectF(self.near(place, box.topLeft()), box.size() * self.scale)
            for place in range(self._components.asteroid_count)
        ]
        middle = len(points) // 2
        nearby = (points[middle + step] for step in (0, 1, -1, 2, -2))
        return next(
            (at for at in nearby if not any(box.contains(at) for box in hidden)), points[middle]
        )


def _beyond(points: Sequence[QPointF], stop: QPointF, berth: QPointF) -> list[QPointF]:
    return list(dropwhile(lambda at: span(at, stop) < span(berth, stop), points))


@lru_cache(VARIANTS_KEPT)
def chart_of(components: Components) -> MapGeometry:
    return MapGeometry(components)


def tray(tiles: int) -> QRectF:
    """What a pile of so many tiles lies on, from the middle of its asteroid."""
    width = PILE_SIZE * (TILE_WIDTH + TILE_GAP) + 6
    height = -(-tiles // PILE_SIZE) * (TILE_HEIGHT + TILE_GAP) + 6
    return QRectF(-width / 2, TRAY_TOP, width, height)


def tile_offset(index: int) -> QPointF:
    row, column = divmod(index, PILE_SIZE)
    x = (column - (PILE_SIZE - 1) / 2) * (TILE_WIDTH + TILE_GAP)
    return QPointF(x, TRAY_TOP + 4 + TILE_HEIGHT / 2 + row * (TILE_HEIGHT + TILE_GAP))


def marker_offset(index: int, count: int) -> QPointF:
    return QPointF((index - (count - 1) / 2) * MARKER_STEP, 6)


def prober_offset(index: int) -> QPointF:
    """For the number of a player who has probed the pile. They run down the tray's left side."""
    return tray(1).topLeft() + QPointF(-8, 14 + 20 * index)


def token_offset(index: int, count: int, *, at_base: bool) -> QPointF:
    """For one of so many ships at a stop. At the base they wait in an arc beneath it."""
    if at_base:
        step = min(MOORING_STEP, MOORING_ARC / count)
        return towards(180 - step * (index - (count - 1) / 2), MOORING_RADIUS)
    rank, berth = divmod(index, len(_BERTHS))
    return QPointF(*_BERTHS[berth]) + _SECOND_RANK * rank
