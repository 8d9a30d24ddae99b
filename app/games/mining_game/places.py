"""All that can be pointed at, and where the board's spaces lie. A space is its own number."""

from collections.abc import Iterable
from enum import IntEnum

from PySide6.QtCore import QPointF

from app.table.geometry import span
from engine.core.notation import Words, word
from engine.games.mining_game.board import COMPONENTS, KIND, ROUTES
from engine.games.mining_game.components_reader import Road
from engine.games.mining_game.model import Kind

SITE_CARDS = 400  # plus the site: its card beside the map
SCORE_ROWS = 500  # plus the seat


class Thing(IntEnum):
    DIE = 300
    DECK = 301
    PERMIT = 302
    CONTRACTOR = 303
    DEGREES = 304
    EQUIPMENT = 305
    PRODUCT = 306
    REROLLS = 307
    MEMBERSHIPS = 308
    SCORES = 309
    SITES = 310


_NAMES = Words([*ROUTES.places, *map(word, Thing)])
_RADII = {Kind.MUSEUM: 31, Kind.EVENT: 19, Kind.ROAD: 10}
PLACE_RADIUS = 25


def place_named(name: str) -> int:
    """A space as files spell it, or a thing such as "die"."""
    return int([*range(ROUTES.count), *Thing][_NAMES.number(name)])


def radius_of(space: int) -> int:
    return _RADII.get(Kind(KIND[space]), PLACE_RADIUS)


def _between(road: Road) -> Iterable[QPointF]:
    """Evenly over the part of the road that the places at its ends leave in sight."""
    start, end = (QPointF(*COMPONENTS.places[ROUTES.number(n)].at) for n in (road.start, road.end))
    length = span(start, end)
    ahead = (end - start) / length
    covered = PLACE_RADIUS / 2
    for step in range(1, road.steps):
        along = covered + (length - 2 * covered) * step / road.steps
        yield start + ahead * along + QPointF(-ahead.y(), ahead.x()) * road.bend


CENTRES = (
    *(QPointF(*place.at) for place in COMPONENTS.places),
    *(centre for road in COMPONENTS.roads for centre in _between(road)),
)


def points_of(spaces: Iterable[int]) -> tuple[QPointF, ...]:
    return tuple(CENTRES[space] for space in spaces)
