"""Where the spaces lie on the map.

A file may put places on top of each other, give them no position, or crowd a short road with
steps. Every space is moved as far as it takes to be seen and clicked.
"""

from collections.abc import Iterable
from functools import lru_cache, partial
from itertools import combinations, pairwise, product
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF

from app.games.mining_game.place_spreading import spread_places
from engine.files.components import VARIANTS_KEPT
from engine.games.mining_game.components import Components, Kind
from engine.games.mining_game.map_features import Road

MAP = QRectF(4, 4, 816, 992)
DIE_AT = QPointF(92, 196)
DECK_AT = QPointF(84, 392)
KEY_AT = QPointF(664, 40)
RESERVED = (
    QRectF(DIE_AT - QPointF(70, 70), DIE_AT + QPointF(70, 70)),
    QRectF(DECK_AT - QPointF(60, 76), DECK_AT + QPointF(60, 76)),
    QRectF(KEY_AT - QPointF(16, 16), KEY_AT + QPointF(152, 262)),
)
"""The room of the die's tray, the deck and the map's key."""

PLACE_RADIUS = 25
RING = 3  # how far beyond its edge a space is lit and can be clicked
GRID = [
    complex(*at) for at in product(range(0, int(MAP.right()), 16), range(0, int(MAP.bottom()), 16))
]
BOWS = tuple(side * bow for bow in range(20, 160, 20) for side in (1, -1))
_RADII = {Kind.MUSEUM: 31, Kind.EVENT: 19, Kind.ROAD: 10}


def radius_of(components: Components, space: int) -> int:
    return _RADII.get(Kind(components.kind[space]), PLACE_RADIUS)


def points_of(components: Components, spaces: Iterable[int]) -> tuple[QPointF, ...]:
    centres = centres_of(components)
    return tuple(centres[space] for space in spaces)


@lru_cache(VARIANTS_KEPT)
def centres_of(components: Components) -> tuple[QPointF, ...]:
    """By space. What the file has positioned comes first, so that additions do not disturb it."""
    plotter = _Plotter(components)
    for number, place in enumerate(components.places):
        if place.at:
            plotter.put(number, complex(*place.at))
    plotter.lay_roads()
    for number, at in spread_places(components, plotter.centres).items():
        plotter.put(number, at)
    plotter.lay_roads()
    return tuple(QPointF(at.real, at.imag) for _space, at in sorted(plotter.centres.items()))


class _Plotter:
    """Its points are complex numbers, which are many times quicker to measure than Qt's."""

    def __init__(self, components: Components) -> None:
        self.centres: dict[int, complex] = {}
        self._components = components
        self._radii = [radius_of(components, space) for space in range(components.space_count)]

    def put(self, space: int, wanted: complex) -> None:
        """There, or else on the nearest free point."""
        if self._is_free(space, wanted):
            self.centres[space] = wanted
            return
        grid = sorted(GRID, key=lambda at: abs(at - wanted))
        self.centres[space] = next(at for at in grid if self._is_free(space, at))

    def lay_roads(self) -> None:
        """Those that have both their ends on the map by now."""
        for road in self._components.roads:
            start, *between, end = road.spaces
            if {start, end} <= self.centres.keys() and not {*between} <= self.centres.keys():
                course = self._course(road, 0)
                if self._clashes(course):
                    bowed = (self._course(road, bow) for bow in BOWS)
                    course = min(course, *bowed, key=partial(self._faults, road))
                for space, at in course.items():
                    self.put(space, at)

    def _course(self, road: Road, bow: int) -> dict[int, complex]:
        """Evenly over the part of the road that the places at its ends leave in sight."""
        start, end = self.centres[road.spaces[0]], self.centres[road.spaces[-1]]
        length, steps = abs(end - start), len(road.spaces) - 1
        ahead = (end - start) / length
        covered = PLACE_RADIUS / 2
        course = {}
        for step, space in enumerate(road.spaces[1:-1], 1):
            along = covered + (length - 2 * covered) * step / steps
            aside = road.bend + bow * sin(pi * step / steps)
            course[space] = start + ahead * complex(along, aside)
        return course

    def _faults(self, road: Road, course: dict[int, complex]) -> tuple[int, int]:
        """Worse than a clash is to pass under another space, which would then seem to be on it."""
        line = [self.centres[road.spaces[0]], *course.values(), self.centres[road.spaces[-1]]]
        along = [a + (b - a) * tenth / 10 for a, b in pairwise(line) for tenth in range(10)]
        others = self.centres.keys() - set(road.spaces)
        under = sum(any(abs(at - self.centres[n]) < self._radii[n] for at in along) for n in others)
        return under, self._clashes(course)

    def _clashes(self, course: dict[int, complex]) -> int:
        return sum(not self._is_free(space, at) for space, at in course.items()) + sum(
            abs(course[one] - course[other]) <= self._radii[one] + self._radii[other]
            for one, other in combinations(course, 2)
        )

    def _is_free(self, space: int, at: complex) -> bool:
        radius = self._radii[space]
        for other, centre in self.centres.items():
            if abs(at - centre) <= radius + self._radii[other]:
                return False
        reach = radius + RING
        box = QRectF(at.real - reach, at.imag - reach, 2 * reach, 2 * reach)
        return MAP.contains(box) and not any(box.intersects(room) for room in RESERVED)
