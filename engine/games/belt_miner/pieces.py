# kernel
"""Finding, adding and removing ships and refineries."""

from engine.core.events import note
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.events import Damaged, Destroyed, piece_of
from engine.games.belt_miner.hexes import NOWHERE, distance
from engine.games.belt_miner.kinds import ROLL_ORDER
from engine.games.belt_miner.model import ABSENT, Cause, Position, Refinery, Ship
from engine.kernel.bits import among
from engine.kernel.native import assign


def ship_index(position: Position, seat: int, kind: int, number: int) -> int:
    for index in range(position.ship_count):
        ship = position.ships[index]
        if ship.owner == seat and ship.kind == kind and ship.number == number:
            return index
    return ABSENT


def count_ships(position: Position, seat: int, kind: int) -> int:
    """How many the seat has on the board, working or not."""
    count = 0
    for ship in position.ships[: position.ship_count]:
        count += ship.owner == seat and ship.kind == kind
    return count


def is_working_rival(ship: Ship, team: int) -> bool:
    """Such a ship is in the way of the team's ships, and they can attack it."""
    return not ship.disabled and not among(team, ship.owner)


def has_ship_at(position: Position, cell: int) -> bool:
    for ship in position.ships[: position.ship_count]:
        if ship.cell == cell:
            return True
    return False


def launch_ship(position: Position, seat: int, kind: int, cell: int) -> Ship:
    """Put a new ship on the board, with its owner's lowest free number."""
    number = 1
    while ship_index(position, seat, kind, number) != ABSENT:
        number += 1
    index = position.ship_count
    while index > 0 and _sorts_after(position.ships[index - 1], seat, kind, number):
        assign(position.ships[index], position.ships[index - 1])
        index -= 1
    position.ship_count += 1
    ship = position.ships[index]
    ship.owner = seat
    ship.kind = kind
    ship.number = number
    ship.cell = cell
    ship.cargo = 0
    ship.disabled = False
    ship.moved = False
    return ship


def _sorts_after(ship: Ship, seat: int, kind: int, number: int) -> bool:
    if ship.owner != seat:
        return ship.owner > seat
    return ROLL_ORDER[ship.kind] > ROLL_ORDER[kind] if ship.kind != kind else ship.number > number


def destroy_ship(position: Position, ship: Ship, cause: Cause) -> None:
    """The ship keeps its place in the list, so that loops stay valid, until `sweep_ships`."""
    note(position, Destroyed(piece_of(ship), ship.cell, cause))
    ship.cell = NOWHERE


def sweep_ships(position: Position) -> None:
    kept = 0
    for index in range(position.ship_count):
        if position.ships[index].cell != NOWHERE:
            if kept != index:
                assign(position.ships[kept], position.ships[index])
            kept += 1
    position.ship_count = kept


def refinery_of(position: Position, seat: int, number: int) -> Refinery:
    return position.refineries[seat * MAX_REFINERY_SUPPLY + number - 1]


def refinery_index_at(position: Position, cell: int) -> int:
    for index in range(position.rules.players * MAX_REFINERY_SUPPLY):
        if position.refineries[index].cell == cell:
            return index
    return ABSENT


def count_refineries(position: Position, seat: int) -> int:
    count = 0
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        count += refinery_of(position, seat, number).health > 0
    return count


def is_docked(position: Position, seat: int, cell: int) -> bool:
    """Whether the hex is beside one of the seat's own refineries."""
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        if distance(refinery_of(position, seat, number).cell, cell) == 1:
            return True
    return False


def found_refinery(position: Position, seat: int, cell: int) -> Refinery:
    """Put a new refinery on the board, with its owner's lowest free number."""
    number = 2 if refinery_of(position, seat, 1).health > 0 else 1
    refinery = refinery_of(position, seat, number)
    refinery.owner = seat
    refinery.number = number
    refinery.cell = cell
    refinery.health = position.rules.refinery_health
    return refinery


def is_damaged(position: Position, refinery: Refinery) -> bool:
    return 0 < refinery.health < position.rules.refinery_health


def damage_refinery(position: Position, refinery: Refinery, points: int, cause: Cause) -> None:
    points = min(points, refinery.health)
    refinery.health -= points
    note(position, Damaged(piece_of(refinery), refinery.cell, points, refinery.health, cause))
    if refinery.health == 0:
        destroy_refinery(position, refinery, cause)


def destroy_refinery(position: Position, refinery: Refinery, cause: Cause) -> None:
    note(position, Destroyed(piece_of(refinery), refinery.cell, cause))
    refinery.cell = NOWHERE
    refinery.health = 0
