# kernel
"""Roughly how many ships' actions a goal still needs."""

from dataclasses import dataclass

from engine.games.time_miners.board import ELEMENT_COUNT
from engine.games.time_miners.cards import (
    AMOUNT,
    COST,
    KIND_COUNT,
    MEASURE,
    MINES,
    SOLAR,
    SOLAR_PRICE,
    STRENGTH,
    SUBJECT,
    SUPPLY,
)
from engine.games.time_miners.components_reader import Measure
from engine.games.time_miners.goals import Tally, progress, resources_of
from engine.kernel.native import array

RESOURCE = 2.0  # one action earns the Time, and one mines
BUILD = 0.5  # building takes no action, but a ship that is built must count as nearer the goal
STATION = 1.0
HUNT = 1.5


@dataclass
class Purse:
    stock: list[int] = array(int, ELEMENT_COUNT)
    fleet: list[int] = array(int, KIND_COUNT)


def effort(tally: Tally, miners_left: int, goal: int) -> float:
    """0 if the goal is met. `miners_left` may still act in this turn."""
    short: int = AMOUNT[goal] - progress(tally, goal)
    measure = MEASURE[goal]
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
        lacking: int = max(0, AMOUNT[goal] - _count_ships(tally, False))
        return STATION * short + _more_ships(tally, lacking)
    if measure == Measure.DESTROYED:
        return HUNT * short + _arming(tally)
    if miners_left < short or tally.time + miners_left < 2 * short:
        short = AMOUNT[goal]  # what has been mined in this turn will not do
    miners: int = max(0, AMOUNT[goal] - _count_ships(tally, True))
    return 1.0 * (short + max(0, short - tally.time)) + _more_ships(tally, miners)


def lack(tally: Tally, kind: int) -> int:
    """The resources still to be mined for a ship."""
    purse = Purse()
    _open(tally, purse)
    return _missing(purse, kind)


def _count_ships(tally: Tally, miners_only: bool) -> int:
    ships = 0
    for kind in range(KIND_COUNT):
        if MINES[kind] or not miners_only:
            ships += tally.fleet[kind]
    return ships


def _more_ships(tally: Tally, ships: int) -> float:
    return BUILD * ships + RESOURCE * max(0, SOLAR_PRICE * ships - resources_of(tally))


def _arming(tally: Tally) -> float:
    fewest = 99
    for kind in range(KIND_COUNT):
        if STRENGTH[kind]:
            if tally.fleet[kind]:
                return 0.0
            fewest = min(fewest, lack(tally, kind))
    return BUILD + RESOURCE * fewest


def _shopping(tally: Tally, goal: int, short: int) -> float:
    """Buy, in thought, whichever ship helps the goal most cheaply, until it is met."""
    purse = Purse()
    _open(tally, purse)
    total = 0.0
    while short > 0:
        best = -1
        best_price = 1e9
        for kind in range(KIND_COUNT):
            use: int = min(short, _use(purse, goal, kind))
            if use > 0 and purse.fleet[kind] < SUPPLY[kind]:
                price: float = (BUILD + RESOURCE * _missing(purse, kind)) / use
                if price < best_price:
                    best = kind
                    best_price = price
        if best < 0:
            return best_price
        total += BUILD + RESOURCE * _missing(purse, best)
        short -= _use(purse, goal, best)
        purse.fleet[best] += 1
        for element in range(ELEMENT_COUNT):
            cost = COST[best * ELEMENT_COUNT + element]
            purse.stock[element] = max(0, purse.stock[element] - cost)
    return total


def _use(purse: Purse, goal: int, kind: int) -> int:
    if MEASURE[goal] == Measure.STRENGTH:
        return STRENGTH[kind]
    if MEASURE[goal] == Measure.SHIP_TYPES:
        return 0 if purse.fleet[kind] else 1
    return 1 if kind == SUBJECT[goal] else 0


def _open(tally: Tally, purse: Purse) -> None:
    for element in range(ELEMENT_COUNT):
        purse.stock[element] = tally.stock[element]
    for kind in range(KIND_COUNT):
        purse.fleet[kind] = tally.fleet[kind]


def _missing(purse: Purse, kind: int) -> int:
    missing: int = SOLAR_PRICE if kind == SOLAR else 0
    for element in range(ELEMENT_COUNT):
        if kind == SOLAR:
            missing -= purse.stock[element]
        else:
            missing += max(0, COST[kind * ELEMENT_COUNT + element] - purse.stock[element])
    return max(0, missing)
