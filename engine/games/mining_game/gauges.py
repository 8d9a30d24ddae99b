# kernel
"""How a seat stands, in a few numbers."""

from enum import IntEnum

from engine.games.mining_game.components import MUSEUM
from engine.games.mining_game.ending import points_of
from engine.games.mining_game.model import NO_PRODUCT, Position
from engine.kernel.bits import among, size_of
from engine.kernel.gauges import Gauges


class Gauge(IntEnum):
    POINTS = 0
    MONEY = 1
    DEGREES = 2
    EQUIPMENT = 3
    SITES = 4
    DELIVERED = 5  # the sites whose Products are sold
    MEMBERSHIPS = 6
    PERMIT = 7
    MUSEUM_CARD = 8
    REROLLS = 9


def read_gauges(position: Position, seat: int, gauges: Gauges) -> None:
    components = position.components
    player = position.players[seat]
    gauges.of[Gauge.POINTS] = points_of(components, player)
    gauges.of[Gauge.MONEY] = player.money
    gauges.of[Gauge.DEGREES] = size_of(player.cards & components.universities)
    gauges.of[Gauge.EQUIPMENT] = size_of(player.cards & components.companies)
    gauges.of[Gauge.SITES] = size_of(player.cards & components.sites)
    gauges.of[Gauge.DELIVERED] = gauges.of[Gauge.SITES] - (0 if player.product == NO_PRODUCT else 1)
    gauges.of[Gauge.MEMBERSHIPS] = size_of(player.memberships)
    gauges.of[Gauge.PERMIT] = player.permit
    gauges.of[Gauge.MUSEUM_CARD] = among(player.cards, MUSEUM)
    gauges.of[Gauge.REROLLS] = player.rerolls
