# kernel
"""What each kind of action would gain the seat in turn, worked out once for a decision."""

from dataclasses import dataclass

from ai.games.time_miners.weights import Weights
from ai.games.time_miners.worth import Estate, hand_worth, material_share, survey, worth
from engine.games.time_miners.components import (
    MAX_ELEMENTS,
    MAX_PLANETOIDS,
    MAX_POINTS,
    Measure,
    distance,
    type_of,
)
from engine.games.time_miners.model import ABSENT, Position, Status
from engine.kernel.bits import among
from engine.kernel.native import array, assign, nested


@dataclass
class Outlook:
    estate: Estate = nested(Estate)
    worth: float = 0.0
    hand: float = 0.0
    material: float = 0.0
    rewind: float = 0.0
    raid: float = 0.0  # what a first kill of the turn does for the hand
    seeks_stations: bool = False
    mining: list[float] = array(float, MAX_ELEMENTS)  # with the Time that it costs
    station: list[float] = array(float, MAX_PLANETOIDS)  # of occupying it as well
    planetoid: list[int] = array(int, MAX_POINTS)  # by point, or ABSENT
    ships: list[int] = array(int, MAX_POINTS)  # by point, the seat's own berths
    rivals: list[int] = array(int, MAX_POINTS)  # by point, the seats that can be attacked
    exposed: list[bool] = array(bool, MAX_POINTS)  # within reach of an armed rival


def look_out(weights: Weights, position: Position, outlook: Outlook) -> None:
    """Fill an empty Outlook."""
    components = position.components
    estate = outlook.estate
    survey(position, position.turn, estate)
    outlook.worth = worth(weights, estate)
    outlook.hand = hand_worth(weights, estate)
    outlook.material = material_share(weights, estate)
    trial = Estate()
    assign(trial, estate)
    trial.tally.time += 1
    outlook.rewind = worth(weights, trial) - outlook.worth
    for element in range(components.element_count):
        assign(trial, estate)
        trial.tally.time = max(0, trial.tally.time - 1)
        trial.tally.stock[element] += 1
        trial.tally.mined |= 1 << element
        trial.miners_left -= 1
        outlook.mining[element] = worth(weights, trial) - outlook.worth
    for goal in estate.goals[: estate.goal_count]:
        if components.goals[goal].measure == Measure.DESTROYED:
            assign(trial, estate)
            trial.tally.destroyed += 1
            outlook.raid = hand_worth(weights, trial) - outlook.hand
        elif Measure.PLANETOIDS <= components.goals[goal].measure <= Measure.PLANETOIDS_IN_ORBIT:
            outlook.seeks_stations = True
    for planetoid in range(components.planetoid_count):
        outlook.station[planetoid] = restationing(weights, outlook, ABSENT, planetoid)
    _chart(position, outlook)


def restationing(weights: Weights, outlook: Outlook, left: int, reached: int) -> float:
    """What it does for the hand to give up one planetoid and occupy another, or ABSENT."""
    if not outlook.seeks_stations or left == reached:
        return 0.0
    tally = outlook.estate.tally
    before: int = tally.occupied
    if left != ABSENT:
        tally.occupied &= ~(1 << left)
    if reached != ABSENT:
        tally.occupied |= 1 << reached
    gain = 0.0
    if tally.occupied != before:
        gain = hand_worth(weights, outlook.estate) - outlook.hand
    tally.occupied = before
    return gain


def prospect(
    weights: Weights, position: Position, outlook: Outlook, berth: int, point: int
) -> float:
    """How well a ship that ends its turn at a point stands for the next."""
    components = position.components
    kind = components.kind_of[berth]
    best = 0.0
    for planetoid in range(components.planetoid_count):
        steps = distance(components, point, position.planetoids[planetoid])
        work: float = outlook.rewind
        if components.ship_types[kind].mines:
            work = max(work, outlook.mining[components.planetoids[planetoid].element])
        if steps > 0:
            work += outlook.station[planetoid]
        if steps > components.ship_types[kind].movement:
            work *= weights.far_lure * components.ship_types[kind].movement / (steps - 1)
        best = max(best, work)
    risk = 0.0
    if outlook.exposed[point] and not _is_expendable(position, berth):
        risk = (
            weights.danger
            * outlook.material
            * weights.ship[kind]
            / (1 + components.ship_types[kind].strength)
        )
        for friend in range(components.berth_count):
            if (
                friend != berth
                and among(outlook.ships[point], friend)
                and type_of(components, friend).strength
            ):
                risk *= weights.escort
    return weights.lure * best - risk


def _is_expendable(position: Position, berth: int) -> bool:
    """A Solar Ship that is the only miner has nothing to lose, since it would be replaced."""
    components = position.components
    player = position.players[position.turn]
    for other in range(components.berth_count):
        if other != berth and type_of(components, other).mines and player.ships[other].status:
            return False
    return type_of(components, berth).strength == 0


def _chart(position: Position, outlook: Outlook) -> None:
    components = position.components
    for point in range(components.point_count):
        outlook.planetoid[point] = ABSENT
    for planetoid in range(components.planetoid_count):
        outlook.planetoid[position.planetoids[planetoid]] = planetoid
    for seat in range(position.rules.players):
        for berth in range(components.berth_count):
            ship = position.players[seat].ships[berth]
            if ship.status == Status.UNBUILT:
                continue
            if seat == position.turn:
                outlook.ships[ship.point] |= 1 << berth
            elif not ship.immune:
                outlook.rivals[ship.point] |= 1 << seat
                if type_of(components, berth).strength:
                    for point in range(components.point_count):
                        if (
                            distance(components, ship.point, point)
                            <= type_of(components, berth).movement
                        ):
                            outlook.exposed[point] = True
