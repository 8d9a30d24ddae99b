# kernel
"""How a seat stands, in a few numbers."""

from enum import IntEnum

from engine.games.mining_inc.kinds import Track
from engine.games.mining_inc.model import NO_KIND, Position, hand_size, held
from engine.games.mining_inc.upgrades import upgrades_bought
from engine.kernel.gauges import Gauges


class Gauge(IntEnum):
    MONEY = 0
    ENERGY = 1
    CARDS = 2
    GOODS = 3  # what the cards in hand would sell for, one by one; only the seat knows it
    UPGRADES = 4
    DRILL = 5  # the levels of these four tracks
    HULL = 6
    ENERGY_LEVEL = 7
    COMPANY = 8
    TREASURE = 9


def read_gauges(position: Position, seat: int, gauges: Gauges) -> None:
    components = position.components
    player = position.players[seat]
    gauges.of[Gauge.MONEY] = player.money
    gauges.of[Gauge.ENERGY] = player.energy
    gauges.of[Gauge.CARDS] = hand_size(player)
    for kind in components.goods[: components.goods_count]:
        gauges.of[Gauge.GOODS] += held(position, player, kind) * components.kinds[kind].money
    gauges.of[Gauge.UPGRADES] = upgrades_bought(player)
    gauges.of[Gauge.DRILL] = player.levels[Track.DRILL]
    gauges.of[Gauge.HULL] = player.levels[Track.HULL]
    gauges.of[Gauge.ENERGY_LEVEL] = player.levels[Track.ENERGY]
    gauges.of[Gauge.COMPANY] = player.levels[Track.COMPANY]
    gauges.of[Gauge.TREASURE] = player.treasure != NO_KIND
