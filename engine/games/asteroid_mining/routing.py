"""Which way a ship flies. The rules count only its legs, so no outcome depends on this."""

from itertools import pairwise

from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.sites import Site, leg_length
from engine.kernel.bits import members

Route = tuple[int, ...]


def route_between(position: Position, start: int, end: int, closed: int) -> Route:
    """With both its ends; there must be one. Of the fewest legs, it is the shortest on the map."""
    beside = position.components.boards[position.rules.board].beside
    routes: list[Route] = [(start,)]
    reached = closed | 1 << start
    while routes and all(route[-1] != end for route in routes):
        routes = [
            (*route, place) for route in routes for place in members(beside[route[-1]] & ~reached)
        ]
        for route in routes:
            reached |= 1 << route[-1]
    arriving = (route for route in routes if route[-1] == end)
    return min(arriving, key=lambda route: _length(position.components.sites, route))


def _length(sites: tuple[Site, ...], route: Route) -> float:
    """It is rounded, so that every computer picks the same one of two mirror images."""
    stops = (place for place in route if place <= len(sites))
    return round(sum(leg_length(sites, *ends) for ends in pairwise(stops)), 3)
