# kernel
"""How a seat stands, in a few numbers."""

from enum import IntEnum

from engine.games.time_miners.ending import points_of
from engine.games.time_miners.goals import Tally, fleet_strength, resources_of, take_tally
from engine.games.time_miners.model import Position
from engine.kernel.bits import size_of
from engine.kernel.gauges import Gauges


class Gauge(IntEnum):
    POINTS = 0
    TIME = 1
    RESOURCES = 2
    SHIPS = 3
    STRENGTH = 4
    PLANETOIDS = 5  # those that the seat occupies


def read_gauges(position: Position, seat: int, gauges: Gauges) -> None:
    tally = Tally()
    take_tally(position, seat, tally)
    gauges.of[Gauge.POINTS] = points_of(position, seat)
    gauges.of[Gauge.TIME] = tally.time
    gauges.of[Gauge.RESOURCES] = resources_of(tally)
    gauges.of[Gauge.STRENGTH] = fleet_strength(tally)
    gauges.of[Gauge.PLANETOIDS] = size_of(tally.occupied)
    for owned in tally.fleet[: position.components.kind_count]:
        gauges.of[Gauge.SHIPS] += owned
