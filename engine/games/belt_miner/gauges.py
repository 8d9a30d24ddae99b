# kernel
"""How a seat stands, in a few numbers."""

from enum import IntEnum

from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import NO_CARD, Position
from engine.kernel.bits import among
from engine.kernel.gauges import Gauges


class Gauge(IntEnum):
    ORE = 0
    CARGO = 1  # the ore aboard
    DRILLERS = 2  # these four count disabled ships too
    HAULERS = 3
    SCOUTS = 4
    SHIPS = 5
    DISABLED = 6
    WORKING = 7
    REFINERIES = 8
    HEALTH = 9  # of all refineries
    SCANNED = 10  # the asteroids whose cards the seat knows


def read_gauges(position: Position, seat: int, gauges: Gauges) -> None:
    gauges.of[Gauge.ORE] = position.ore[seat]
    for ship in position.ships[: position.ship_count]:
        if ship.owner == seat:
            gauges.of[Gauge.CARGO] += ship.cargo
            gauges.of[Gauge.DRILLERS] += ship.kind == Kind.DRILLER
            gauges.of[Gauge.HAULERS] += ship.kind == Kind.HAULER
            gauges.of[Gauge.SCOUTS] += ship.kind == Kind.SCOUT
            gauges.of[Gauge.SHIPS] += 1
            gauges.of[Gauge.DISABLED] += ship.disabled
    gauges.of[Gauge.WORKING] = gauges.of[Gauge.SHIPS] - gauges.of[Gauge.DISABLED]
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        if refinery.owner == seat and refinery.health > 0:
            gauges.of[Gauge.REFINERIES] += 1
            gauges.of[Gauge.HEALTH] += refinery.health
    for token in position.tokens[: position.token_count]:
        if token.card != NO_CARD and among(token.seen_by, seat):
            gauges.of[Gauge.SCANNED] += 1
