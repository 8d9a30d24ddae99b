# kernel
"""The ship deck, the market, and hiring from it."""

from engine.core.events import note
from engine.games.asteroid_mining.events import Hired, Redealt, ShipShown
from engine.games.asteroid_mining.model import Position, Stage, Yard, fill_tank, fleet_size
from engine.games.asteroid_mining.tiles import ORES
from engine.kernel.bits import among, size_of
from engine.kernel.deck import overrule
from engine.kernel.luck import chance, settle
from engine.kernel.native import lowest_bit
from engine.kernel.seats import NOBODY


def wants_ship(position: Position, seat: int) -> bool:
    return (
        not among(position.out, seat)
        and fleet_size(position, seat) < position.components.fleet_limit
    )


def can_afford(position: Position, seat: int, ship: int) -> bool:
    return position.money[seat] >= position.components.hire_prices[ship]


def is_hiring(position: Position, seat: int) -> bool:
    """Whether the seat still has turns in the hiring phase."""
    if not wants_ship(position, seat):
        return False
    for ship in range(position.components.ship_count):
        is_left: bool = among(position.yard.shuffled, ship) or is_showing(position.yard, ship)
        if is_left and (position.stage != Stage.LAST_CALL or can_afford(position, seat, ship)):
            return True
    return False


def is_showing(yard: Yard, card: int) -> bool:
    for ship in yard.market[: yard.showing]:
        if ship == card:
            return True
    return False


def has_deck(yard: Yard) -> bool:
    return yard.shuffled != 0 or yard.under_count > 0


def hire(position: Position, ship: int) -> None:
    """The next card takes the hired one's place."""
    yard = position.yard
    position.money[position.turn] -= position.components.hire_prices[ship]
    position.ships[ship].owner = position.turn
    fill_tank(position, position.ships[ship])
    note(position, Hired(position.turn, ship, position.components.hire_prices[ship]))
    slot = 0
    while yard.market[slot] != ship:
        slot += 1
    if has_deck(yard):
        yard.market[slot] = _turn_up(position)
        return
    yard.showing -= 1
    for index in range(slot, yard.showing):
        yard.market[index] = yard.market[index + 1]


def refill_market(position: Position) -> None:
    yard = position.yard
    while yard.showing < position.rules.ships_showing and has_deck(yard):
        yard.market[yard.showing] = _turn_up(position)
        yard.showing += 1


def reshuffle_market(position: Position) -> None:
    """After everyone has passed in the hiring phase."""
    note(position, Redealt(None))
    yard = position.yard
    for ship in yard.market[: yard.showing]:
        yard.shuffled |= 1 << ship
    yard.showing = 0
    yard.reshuffled = True
    refill_market(position)


def redeal_market(position: Position) -> None:
    """An action of the revised rules. The old cards go under the deck, so new ones come."""
    note(position, Redealt(position.turn))
    yard = position.yard
    for ship in yard.market[: yard.showing]:
        _put_under(yard, ship)
    yard.showing = 0
    refill_market(position)


def widen_market(position: Position) -> None:
    """At the last call, if the seat in turn can afford no ship that shows, the deck is spread."""
    yard = position.yard
    for ship in yard.market[: yard.showing]:
        if can_afford(position, position.turn, ship):
            return
    for ship in range(position.components.ship_count):
        if among(yard.shuffled, ship):
            note(position, ShipShown(ship))
            yard.market[yard.showing] = ship
            yard.showing += 1
    yard.shuffled = 0


def release(position: Position, card: int) -> None:
    """The ship leaves its owner with all aboard. By the revised rules it can be hired again."""
    ship = position.ships[card]
    ship.owner = NOBODY
    ship.place = position.components.base
    ship.fuel = 0
    for ore in range(ORES):
        ship.cargo[ore] = 0
    if position.rules.revised and position.stage != Stage.OVER:
        _put_under(position.yard, card)
        refill_market(position)


def _put_under(yard: Yard, ship: int) -> None:
    yard.under[yard.under_count] = ship
    yard.under_count += 1


def _turn_up(position: Position) -> int:
    yard = position.yard
    ship: int
    if yard.shuffled:
        ship = _draw_shuffled(yard)
    else:
        ship = yard.under[0]
        yard.under_count -= 1
        for index in range(yard.under_count):
            yard.under[index] = yard.under[index + 1]
    note(position, ShipShown(ship))
    return ship


def _draw_shuffled(yard: Yard) -> int:
    rest = yard.shuffled
    for _ in range(chance(yard.luck, size_of(yard.shuffled))):
        rest &= rest - 1
    ship = settle(yard.luck, lowest_bit(rest))
    if not among(yard.shuffled, ship):
        ship = overrule(yard.luck, lowest_bit(rest))
    yard.shuffled &= ~(1 << ship)
    return ship
