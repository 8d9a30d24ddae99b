# kernel
"""Roughly how many ships' actions a goal still needs."""

from dataclasses import dataclass

from engine.games.time_miners.components import MAX_ELEMENTS, MAX_KINDS, SOLAR, Components, Measure
from engine.games.time_miners.goals import Tally, progress, resources_of
from engine.kernel.native import array

RESOURCE = 2.0  # one action earns the Time, and one mines
BUILD = 0.5  # building takes no action, but a ship that is built must count as nearer the goal
STATION = 1.0
HUNT = 1.5


@dataclass
class Purse:
    stock: list[int] = array(int, MAX_ELEMENTS)
    fleet: list[int] = array(int, MAX_KINDS)


def effort(tally: Tally, miners_left: int, goal: int) -> float:
    """0 if the goal is met. `miners_left` may still act in this turn."""
    components = tally.components
    short: int = components.goals[goal].amount - progress(tally, goal)
    measure = components.goals[goal].measure
    if short <= 0:
        return 0.0
    if measure == Measure.TIME:
        return 1.0 * short
    if measure <= Measure.STOCK:
        return RESOURCE * short
    if measure == Measure.SHIPS:
        return _more_ships(tally, short)
    if measure <= Measure.STRENGTH:
        return _shopping(tally, goal, short)
    if measure <= Measure.PLANETOIDS_IN_ORBIT:
        lacking: int = max(0, components.goals[goal].amount - _count_ships(tally, False))
        return STATION * short + _more_ships(tally, lacking)
    if measure == Measure.DESTROYED:
        return HUNT * short + _arming(tally)
    if miners_left < short or tally.time + miners_left < 2 * short:
        short = components.goals[goal].amount  # what has been mined in this turn will not do
    miners: int = max(0, components.goals[goal].amount - _count_ships(tally, True))
    return 1.0 * (short + max(0, short - tally.time)) + _more_ships(tally, miners)


def lack(tally: Tally, kind: int) -> int:
    """The resources still to be mined for a ship."""
    purse = Purse()
    _open(tally, purse)
    return _missing(tally.components, purse, kind)


def _count_ships(tally: Tally, miners_only: bool) -> int:
    components = tally.components
    ships = 0
    for kind in range(components.kind_count):
        if components.ship_types[kind].mines or not miners_only:
            ships += tally.fleet[kind]
    return ships


def _more_ships(tally: Tally, ships: int) -> float:
    return BUILD * ships + RESOURCE * max(
        0, tally.components.solar_price * ships - resources_of(tally)
    )


def _arming(tally: Tally) -> float:
    components = tally.components
    fewest = 99
    for kind in range(components.kind_count):
        if components.ship_types[kind].strength:
            if tally.fleet[kind]:
                return 0.0
            fewest = min(fewest, lack(tally, kind))
    return BUILD + RESOURCE * fewest


def _shopping(tally: Tally, goal: int, short: int) -> float:
    """Buy, in thought, whichever ship helps the goal most cheaply, until it is met."""
    components = tally.components
    purse = Purse()
    _open(tally, purse)
    total = 0.0
    while short > 0:
        best = -1
        best_price = 1e9
        for kind in range(components.kind_count):
            use: int = min(short, _use(components, purse, goal, kind))
            if use > 0 and purse.fleet[kind] < components.ship_types[kind].supply:
                price: float = (BUILD + RESOURCE * _missing(components, purse, kind)) / use
                if price < best_price:
                    best = kind
                    best_price = price
        if best < 0:
            return best_price
        total += BUILD + RESOURCE * _missing(components, purse, best)
        short -= _use(components, purse, goal, best)
        purse.fleet[best] += 1
        for element in range(components.element_count):
            cost = components.ship_types[best].cost[element]
            purse.stock[element] = max(0, purse.stock[element] - cost)
    return total


def _use(components: Components, purse: Purse, goal: int, kind: int) -> int:
    if components.goals[goal].measure == Measure.STRENGTH:
        return components.ship_types[kind].strength
    if components.goals[goal].measure == Measure.SHIP_TYPES:
        return 0 if purse.fleet[kind] else 1
    return 1 if kind == components.goals[goal].subject else 0


def _open(tally: Tally, purse: Purse) -> None:
    components = tally.components
    for element in range(components.element_count):
        purse.stock[element] = tally.stock[element]
    for kind in range(components.kind_count):
        purse.fleet[kind] = tally.fleet[kind]


def _missing(components: Components, purse: Purse, kind: int) -> int:
    missing: int = components.solar_price if kind == SOLAR else 0
    for element in range(components.element_count):
        if kind == SOLAR:
            missing -= purse.stock[element]
        else:
            missing += max(0, components.ship_types[kind].cost[element] - purse.stock[element])
    return max(0, missing)
