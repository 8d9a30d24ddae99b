# kernel
"""How a seat stands, in a few numbers."""

from enum import IntEnum

from engine.games.asteroid_mining.ending import wealth_of
from engine.games.asteroid_mining.fuel import legs_home, range_of, total_fuel
from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.tiles import ORES
from engine.kernel.gauges import Gauges


class Gauge(IntEnum):
    MONEY = 0
    WEALTH = 1
    CARGO = 2  # in dollars, at the list prices
    FUEL = 3
    SHIPS = 4  # those hired for the whole game, so none by the revised rules
    STRANDED = 5  # the ships with too little fuel to get home
    PROBED = 6  # the tiles on top of the piles that the seat has seen


def read_gauges(position: Position, seat: int, gauges: Gauges) -> None:
    gauges.of[Gauge.MONEY] = position.money[seat]
    gauges.of[Gauge.WEALTH] = wealth_of(position, seat)
    gauges.of[Gauge.FUEL] = total_fuel(position, seat)
    for ship in position.ships[: position.components.ship_count]:
        if ship.owner == seat:
            for ore in range(ORES):
                gauges.of[Gauge.CARGO] += ship.cargo[ore] * position.components.prices[ore]
            gauges.of[Gauge.SHIPS] += 0 if position.rules.revised else 1
            gauges.of[Gauge.STRANDED] += range_of(position, ship) < legs_home(position, ship.place)
    for asteroid in position.asteroids[: position.components.asteroid_count]:
        gauges.of[Gauge.PROBED] += asteroid.probed[seat]
