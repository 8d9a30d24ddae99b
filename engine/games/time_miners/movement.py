# kernel
"""Movement along orbits and vortices. A planetoid that a ship passes through costs nothing."""

from dataclasses import dataclass

from engine.core.events import note
from engine.games.time_miners.components import MAX_POINTS, type_of
from engine.games.time_miners.events import Moved, Piece
from engine.games.time_miners.model import ABSENT, Position, Status, end_activation, planetoid_at
from engine.kernel.native import array


@dataclass
class Reach:
    """The points that a ship can get to, cheapest first. The start is the first of them."""

    count: int = 0
    points: list[int] = array(int, MAX_POINTS)
    cost: list[int] = array(int, MAX_POINTS)  # by point; 0 at the start and out of reach
    via: list[int] = array(int, MAX_POINTS)  # by point, the one before it


def find_reach(position: Position, start: int, movement: int, reach: Reach) -> None:
    """Fill an empty Reach."""
    reach.points[0] = start
    reach.count = 1
    left = 0
    for cost in range(1, movement + 1):
        found: int = reach.count
        for index in range(left, found):
            _step_from(position, reach.points[index], cost, reach)
        left = found


def _step_from(position: Position, point: int, cost: int, reach: Reach) -> None:
    """A planetoid flings the ship on at once, so what lies beyond it has the same cost."""
    components = position.components
    found: int = reach.count
    for index in range(components.first_beside[point], components.first_beside[point + 1]):
        beside = components.beside[index]
        if reach.cost[beside] == 0 and beside != reach.points[0]:
            reach.cost[beside] = cost
            reach.via[beside] = point
            reach.points[reach.count] = beside
            reach.count += 1
    last: int = reach.count
    for index in range(found, last):
        if planetoid_at(position, reach.points[index]) != ABSENT:
            _step_from(position, reach.points[index], cost, reach)


def flight(position: Position, berth: int, end: int) -> Moved:
    """A cheapest way for a ship of the seat in turn to a point in its reach."""
    reach = Reach()
    start = position.players[position.turn].ships[berth].point
    find_reach(position, start, type_of(position.components, berth).movement, reach)
    route = [end]
    while route[0] != start:
        route.insert(0, reach.via[route[0]])
    assists = tuple(point for point in route[1:-1] if planetoid_at(position, point) != ABSENT)
    return Moved(Piece(position.turn, berth), tuple(route), assists, planetoid_at(position, end))


def fly(position: Position, berth: int, point: int) -> None:
    note(position, flight(position, berth, point))
    player = position.players[position.turn]
    end_activation(position.components, player)
    ship = player.ships[berth]
    ship.point = point
    ship.status = Status.ACTIVE
    ship.immune = False
