# kernel
"""The map as tables. Places are numbered: the asteroids, the base, and then any waypoints."""

from engine.games.asteroid_mining.components_reader import COMPONENTS

BOARDS = (COMPONENTS.routes(long=False), COMPONENTS.routes(long=True))

ASTEROIDS = len(COMPONENTS.asteroids)
BASE = ASTEROIDS
STOPS = BASE + 1  # a ship flies through a waypoint, but never stops there
PLACES = BOARDS[1].count
NO_PLACE = -1

LEGS = tuple(
    distances[start * board.count + end]
    for board in BOARDS
    for distances in [board.distances()]
    for start in range(STOPS)
    for end in range(STOPS)
)
BESIDE = tuple(
    sum(1 << other for other in board.graph.adj.get(place, ()))
    for board in BOARDS
    for place in range(PLACES)
)


def open_legs(board: int, start: int, end: int) -> int:
    """The legs between two stops when no ship is in the way."""
    return LEGS[(board * STOPS + start) * STOPS + end]


def places_beside(board: int, place: int) -> int:
    return BESIDE[board * PLACES + place]
