# kernel
"""Loading fuel, making it from Energite, and running out of it."""

from engine.core.events import note
from engine.games.asteroid_mining.components import open_legs
from engine.games.asteroid_mining.events import Converted, Fuelled, ShipLost
from engine.games.asteroid_mining.hiring import release
from engine.games.asteroid_mining.model import Position, Ship, at_base, capped
from engine.games.asteroid_mining.tiles import Ore


def fuel_on_offer(position: Position, seat: int) -> int:
    """What the seat can load: the reserve, and all that it could buy."""
    if position.rules.full_tanks:
        return 0
    return position.reserve[seat] + position.money[seat] // position.components.fuel_price


def fuel_to_buy(position: Position, seat: int, amount: int) -> int:
    return max(0, amount - position.reserve[seat])


def load_fuel(position: Position, card: int, amount: int) -> None:
    ship = position.ships[card]
    bought = fuel_to_buy(position, ship.owner, amount)
    position.reserve[ship.owner] -= amount - bought
    position.money[ship.owner] -= bought * position.components.fuel_price
    ship.fuel = capped(ship.fuel + amount)
    note(position, Fuelled(ship.owner, card, amount, bought))


def total_fuel(position: Position, seat: int) -> int:
    fuel = position.reserve[seat]
    for ship in position.ships[: position.components.ship_count]:
        if ship.owner == seat:
            fuel += ship.fuel
    return fuel


def convert(position: Position, card: int) -> None:
    ship = position.ships[card]
    ship.cargo[Ore.ENERGITE] -= 1
    ship.fuel = capped(ship.fuel + position.components.energite_fuel)
    note(position, Converted(ship.owner, card))


def range_of(position: Position, ship: Ship) -> int:
    """Its fuel if it converted all its Energite."""
    return ship.fuel + position.components.energite_fuel * ship.cargo[Ore.ENERGITE]


def legs_home(position: Position, place: int) -> int:
    """At the end every ship leaves at once, so none is in the way."""
    return open_legs(position.components, position.rules.board, place, position.components.base)


def check_dry(position: Position, card: int) -> None:
    """After each action. Reaching the base with an empty tank is safe."""
    ship = position.ships[card]
    if ship.fuel > 0 or at_base(position, ship):
        return
    if ship.cargo[Ore.ENERGITE] > 0:
        convert(position, card)
    else:
        lose_ship(position, card)


def lose_ship(position: Position, card: int) -> None:
    note(position, _lost(position.ships[card], card))
    release(position, card)


def _lost(ship: Ship, card: int) -> ShipLost:
    return ShipLost(ship.owner, card, ship.place, ship.fuel, tuple(ship.cargo))
