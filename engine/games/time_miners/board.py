# kernel
"""The star system and its planetoids as tables. Point 0 is the Star; the orbits follow outwards."""

from engine.core.notation import Words
from engine.games.time_miners.components_reader import COMPONENTS, ids

_ROUTES = COMPONENTS.routes()
_SIZES = [orbit.points for orbit in COMPONENTS.orbits]

POINTS = Words(_ROUTES.places)
ORBITS = ids(COMPONENTS.orbits)
ELEMENTS = Words(COMPONENTS.elements)
PLANETOIDS = ids(COMPONENTS.planetoids)

STAR = 0
POINT_COUNT = _ROUTES.count
ELEMENT_COUNT = len(ELEMENTS.names)
PLANETOID_COUNT = len(PLANETOIDS.names)

RINGS = [range(1 + sum(_SIZES[:n]), 1 + sum(_SIZES[: n + 1])) for n in range(len(_SIZES))]
"""The points of each orbit, clockwise."""

VORTICES = [(_ROUTES.number(one), _ROUTES.number(other)) for one, other in COMPONENTS.vortices]

AHEAD = (STAR, *(point for ring in RINGS for point in [*ring[1:], ring[0]]))
BEHIND = (STAR, *(point for ring in RINGS for point in [ring[-1], *ring[:-1]]))

BESIDE = _ROUTES.neighbours()[0]
FIRST_BESIDE = _ROUTES.neighbours()[1]
DISTANCE = _ROUTES.distances()
"""The steps between two points without gravity, at `start * POINT_COUNT + end`."""

ORBIT_OF = tuple(ORBITS.number(each.orbit) for each in COMPONENTS.planetoids)
ELEMENT_OF = tuple(ELEMENTS.number(each.element) for each in COMPONENTS.planetoids)
