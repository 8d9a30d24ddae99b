# kernel
"""A seat's ships, and what they can get to in what is left of this turn and in the next."""

from dataclasses import dataclass

from ai.features.time_miners.facts import GAPS, GUNS
from ai.features.time_miners.shopping import price_of
from ai.net.description import capped, joined
from engine.games.time_miners.components import (
    MAX_BERTHS,
    MAX_ELEMENTS,
    MAX_POINTS,
    Components,
    ShipType,
    distance,
    type_of,
)
from engine.games.time_miners.model import ABSENT, Position, Ship, Status, may_act, ships_at
from engine.games.time_miners.movement import Reach, find_reach
from engine.games.time_miners.shifting import may_shift
from engine.kernel.bits import among
from engine.kernel.native import array, lowest_bit, nested

FAR = MAX_POINTS
WITHIN_MOVEMENT = 3  # the gap of a place that is just as far as a ship's Movement


@dataclass
class Chart:
    planetoid: list[int] = array(int, MAX_POINTS)  # by point, or ABSENT
    sources: list[int] = array(int, MAX_ELEMENTS)  # by element, the planetoids that yield it
    demand: list[int] = array(int, MAX_ELEMENTS)


@dataclass
class Crew:
    """What the ships can do in one turn."""

    workers: int = 0  # the ships that can shift a planetoid
    miners: int = 0  # those of them that can mine it
    leaders: int = 0  # the armed ships that can begin an attack
    stations: list[int] = array(int, MAX_BERTHS)  # the planetoids on which each can end
    elements: list[int] = array(int, MAX_BERTHS)  # that each can mine
    arrivals: list[int] = array(int, MAX_POINTS)  # by point, the armed ships that can attack there
    kills: int = 0
    exchange: int = 0  # of the best attack, if there are any kills


@dataclass
class Fleet:
    ships: int = 0  # these four are sets of berths
    miners: int = 0
    armed: int = 0
    alone: int = 0  # on a planetoid
    strongest: int = 0
    price: int = 0
    now: Crew = nested(Crew)  # empty unless the seat is in turn
    later: Crew = nested(Crew)
    flung: list[int] = array(int, MAX_POINTS)  # the arrivals whose last step a planetoid gives
    perils: list[int] = array(int, MAX_BERTHS)


def class_of(ship_type: ShipType) -> int:
    return joined(ship_type.mines, ship_type.strength, GUNS)


def draw_chart(chart: Chart, position: Position) -> None:
    components = position.components
    for point in range(MAX_POINTS):
        chart.planetoid[point] = ABSENT
    for element in range(components.element_count):
        chart.sources[element] = 0
        chart.demand[element] = 0
        for ship_type in components.ship_types[: components.kind_count]:
            chart.demand[element] += ship_type.cost[element]
    for planetoid in range(components.planetoid_count):
        chart.planetoid[position.planetoids[planetoid]] = planetoid
        chart.sources[components.planetoids[planetoid].element] |= 1 << planetoid


def sources_of(chart: Chart, elements: int) -> int:
    planetoids = 0
    while elements:
        planetoids |= chart.sources[lowest_bit(elements)]
        elements &= elements - 1
    return planetoids


def gap(steps: int, movement: int) -> int:
    """0 on the spot, and else how the steps, without gravity, compare with a Movement."""
    return 0 if steps == 0 else 1 + capped(steps - movement + WITHIN_MOVEMENT - 1, GAPS - 1)


def steps_to(position: Position, point: int, planetoids: int) -> int:
    """To the nearest of them."""
    steps: int = FAR
    while planetoids:
        end = position.planetoids[lowest_bit(planetoids)]
        steps = min(steps, distance(position.components, point, end))
        planetoids &= planetoids - 1
    return steps


def muster_fleet(fleet: Fleet, chart: Chart, position: Position, seat: int) -> None:
    """Fill an empty Fleet, except for what attacks would do."""
    components = position.components
    for berth in range(components.berth_count):
        ship = position.players[seat].ships[berth]
        if ship.status != Status.UNBUILT:
            reach = Reach()
            find_reach(position, ship.point, type_of(components, berth).movement, reach)
            _count(fleet, components, berth)
            _enlist(fleet.later, chart, position, ship, berth, reach, False)
            if seat == position.turn:
                _enlist(fleet.now, chart, position, ship, berth, reach, True)
            if among(fleet.armed, berth):
                _arm(fleet, chart, position, ship, berth, reach)
                if seat == position.turn and ship.status != Status.DONE:
                    _arm_now(fleet.now, ship, berth, reach)
    fleet.later.leaders = fleet.armed
    _find_alone(fleet, chart, position, seat)


def _count(fleet: Fleet, components: Components, berth: int) -> None:
    ship_type = type_of(components, berth)
    fleet.ships |= 1 << berth
    fleet.miners |= ship_type.mines << berth
    fleet.armed |= (ship_type.strength > 0) << berth
    fleet.strongest = max(fleet.strongest, ship_type.strength)
    fleet.price += price_of(components, components.kind_of[berth])


def _enlist(
    crew: Crew,
    chart: Chart,
    position: Position,
    ship: Ship,
    berth: int,
    reach: Reach,
    this_turn: bool,
) -> None:
    components = position.components
    points: int = 1 if this_turn and ship.status != Status.READY else reach.count
    elements = 0
    for point in reach.points[:points]:
        planetoid = chart.planetoid[point]
        if planetoid != ABSENT:
            crew.stations[berth] |= 1 << planetoid
            if not this_turn or (may_act(ship) and may_shift(position, planetoid)):
                elements |= 1 << components.planetoids[planetoid].element
    if elements:
        crew.workers |= 1 << berth
        if type_of(components, berth).mines:
            crew.miners |= 1 << berth
            crew.elements[berth] = elements


def _arm(
    fleet: Fleet, chart: Chart, position: Position, ship: Ship, berth: int, reach: Reach
) -> None:
    movement = type_of(position.components, berth).movement
    for point in reach.points[_first_battlefield(ship) : reach.count]:
        fleet.later.arrivals[point] |= 1 << berth
        if reach.cost[point] == movement and chart.planetoid[reach.via[point]] != ABSENT:
            fleet.flung[point] |= 1 << berth


def _arm_now(crew: Crew, ship: Ship, berth: int, reach: Reach) -> None:
    crew.leaders |= may_act(ship) << berth
    points: int = reach.count if ship.status == Status.READY else 1
    for point in reach.points[_first_battlefield(ship) : points]:
        crew.arrivals[point] |= 1 << berth


def _first_battlefield(ship: Ship) -> int:
    """In its Reach. An immune ship does not fight where it stands."""
    return 1 if ship.immune else 0


def _find_alone(fleet: Fleet, chart: Chart, position: Position, seat: int) -> None:
    ships: int = fleet.ships
    while ships:
        berth = lowest_bit(ships)
        point = position.players[seat].ships[berth].point
        there = ships_at(position.components, position.players[seat], point)
        if there == 1 << berth and chart.planetoid[point] != ABSENT:
            fleet.alone |= there
        ships &= ~there
