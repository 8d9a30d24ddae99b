# kernel
"""What a battle would destroy, if each side picked the dearest ships that it could."""

from dataclasses import dataclass

from ai.features.time_miners.shopping import price_of
from engine.games.time_miners.combat import cease_fire, open_targets, pick, targets
from engine.games.time_miners.components import Components
from engine.games.time_miners.model import Position, Side, Stage
from engine.kernel.native import lowest_bit


@dataclass
class Toll:
    victims: int = 0  # the defender's berths
    losses: int = 0  # the attacker's
    exchange: int = 0  # the price of the victims, less that of the losses


def price_of_all(components: Components, berths: int) -> int:
    price = 0
    while berths:
        price += price_of(components, components.kind_of[lowest_bit(berths)])
        berths &= berths - 1
    return price


def dearest(components: Components, berths: int) -> int:
    best: int = lowest_bit(berths)
    while berths:
        berth: int = lowest_bit(berths)
        if price_of_all(components, 1 << berth) > price_of_all(components, 1 << best):
            best = berth
        berths &= berths - 1
    return best


def losses_of(components: Components, ships: int, enemy: int, picked: int) -> int:
    """All that the enemy loses to the ships, when some are picked already."""
    side = Side()
    side.ships = enemy
    side.losses = picked
    while side.losses != enemy:
        berths = targets(components, ships, side)
        if berths == 0:
            break
        side.losses |= 1 << dearest(components, berths)
    return side.losses


def foresee(toll: Toll, components: Components, attackers: int, defenders: int) -> None:
    toll.victims = losses_of(components, attackers, defenders, 0)
    toll.losses = losses_of(components, defenders, attackers, 0)
    toll.exchange = price_of_all(components, toll.victims) - price_of_all(components, toll.losses)


def fight_out(position: Position) -> None:
    """Finish the battle, if one is in progress."""
    while position.stage == Stage.ATTACKER_PICKS or position.stage == Stage.DEFENDER_PICKS:
        berths = open_targets(position)
        if berths:
            pick(position, dearest(position.components, berths))
        else:
            cease_fire(position)
