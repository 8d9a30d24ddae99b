# kernel
"""What happens at the base: cargo is sold, and by the revised rules the ship's trip is over."""

from engine.core.events import note
from engine.games.asteroid_mining.events import ShipReturned, Sold
from engine.games.asteroid_mining.hiring import release
from engine.games.asteroid_mining.model import Position, Ship, Stage, capped, fill_tank
from engine.games.asteroid_mining.tiles import ORES, Ore


def price_of(position: Position, ore: int, ahead: int) -> int:
    """What a tile fetches, if `ahead` others of its kind are sold first."""
    if ore == Ore.WATER and position.rules.water_cycles:
        step = (position.water_step + ahead) % position.components.water_steps
        return position.components.water_cycle[step]
    return position.components.prices[ore]


def cargo_value(position: Position, ship: Ship) -> int:
    value = 0
    for ore in range(ORES):
        for ahead in range(ship.cargo[ore]):
            value += price_of(position, ore, ahead)
    return value


def sell_tile(position: Position, card: int, ore: int) -> None:
    ship = position.ships[card]
    price = price_of(position, ore, 0)
    ship.cargo[ore] -= 1
    position.money[ship.owner] = capped(position.money[ship.owner] + price)
    if ore == Ore.WATER and position.rules.water_cycles:
        position.water_step = (position.water_step + 1) % position.components.water_steps
    note(position, Sold(ship.owner, card, Ore(ore), price))


def may_hold_water(position: Position) -> bool:
    """When its price moves, the owner picks the moment to sell it."""
    rules = position.rules
    return rules.water_cycles and not rules.revised and position.stage != Stage.OVER


def dock(position: Position, card: int) -> None:
    ship = position.ships[card]
    for ore in range(ORES):
        if ore != Ore.WATER or not may_hold_water(position):
            for _ in range(ship.cargo[ore]):
                sell_tile(position, card, ore)
    if position.rules.revised:
        position.reserve[ship.owner] = capped(position.reserve[ship.owner] + ship.fuel)
        note(position, ShipReturned(ship.owner, card, ship.fuel))
        release(position, card)
    else:
        fill_tank(position, ship)
