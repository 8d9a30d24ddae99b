# kernel
"""Building, repairs and paying for them, with emergency ore if need be."""

from engine.core.events import note
from engine.games.belt_miner.bitboard import Area, has, insert
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.events import Built, Repaired, piece_of
from engine.games.belt_miner.hexes import STEP
from engine.games.belt_miner.kinds import KINDS, Kind
from engine.games.belt_miner.mining import best_ore_at
from engine.games.belt_miner.model import ABSENT, Cause, Position, Refinery, Ship, Stage
from engine.games.belt_miner.movement import find_barred
from engine.games.belt_miner.moves import Verb, encode
from engine.games.belt_miner.obstacles import Obstacle
from engine.games.belt_miner.pieces import (
    count_refineries,
    count_ships,
    damage_refinery,
    found_refinery,
    is_damaged,
    launch_ship,
    refinery_of,
    ship_index,
)
from engine.games.belt_miner.placement import is_in_own_quadrant, is_vacant, own_quadrant
from engine.games.belt_miner.tokens import count_tokens_beside
from engine.kernel.move_list import MoveList, add_move


def cost_of(position: Position, kind: int) -> int:
    return position.rules.hauler_cost if kind == Kind.HAULER else position.components.prices[kind]


def ship_budget(position: Position, seat: int) -> int:
    """What a seat can spend on ships: its pile, and all but each refinery's last point."""
    budget = position.ore[seat]
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        budget += max(0, refinery_of(position, seat, number).health - 1)
    return budget


def obstacle_to_building(position: Position, kind: int) -> int:
    """What keeps the seat in turn from building this kind of piece, whatever the hex."""
    seat = position.turn
    if position.stage == Stage.REPAIRED:
        return Obstacle.TOO_LATE_TO_BUILD
    owned = count_refineries(position, seat)
    if kind != Kind.REFINERY:
        if owned == 0:
            return Obstacle.NO_REFINERY
        owned = count_ships(position, seat, kind)
    if owned >= position.components.supplies[kind]:
        return Obstacle.NONE_IN_SUPPLY
    return _obstacle_to_paying(position, kind, cost_of(position, kind))


def _obstacle_to_paying(position: Position, kind: int, cost: int) -> int:
    """Emergency ore pays only for ships."""
    if kind == Kind.REFINERY:
        return Obstacle.PILE_TOO_SMALL if position.ore[position.turn] < cost else Obstacle.NONE
    if ship_budget(position, position.turn) < cost:
        return Obstacle.BUDGET_TOO_SMALL
    return Obstacle.NONE


def may_build(position: Position, kind: int) -> bool:
    # The price is the usual obstacle, and quicker to test than the supply.
    if _obstacle_to_paying(position, kind, cost_of(position, kind)) != Obstacle.NONE:
        return False
    return obstacle_to_building(position, kind) == Obstacle.NONE


def add_builds(position: Position, closed: Area, legal: MoveList) -> None:
    for kind in range(KINDS):
        if may_build(position, kind):
            add_builds_of(position, closed, kind, legal)


def add_builds_of(position: Position, closed: Area, kind: int, legal: MoveList) -> None:
    """Where a kind of piece can go, if the seat may build one."""
    if kind != Kind.REFINERY:
        _add_ship_builds(position, closed, kind, legal)
        return
    quadrant = own_quadrant(position)
    for cell in quadrant.cells[: quadrant.size]:
        if obstacle_to_site(position, cell) == Obstacle.NONE:
            add_move(legal, encode(Verb.BUILD, Kind.REFINERY, 0, cell))


def _add_ship_builds(position: Position, closed: Area, kind: int, legal: MoveList) -> None:
    barred = Area()
    find_barred(position, closed, kind, barred)
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        refinery = refinery_of(position, position.turn, number)
        if refinery.health > 0:
            for step in STEP[:6]:
                if not has(barred, refinery.cell + step):
                    add_move(legal, encode(Verb.BUILD, kind, 0, refinery.cell + step))
                    insert(barred, refinery.cell + step)  # two refineries may share a dock


def obstacle_to_site(position: Position, cell: int) -> int:
    """A new refinery needs a hex with nothing in it, and no token beside it."""
    if not is_in_own_quadrant(position, cell):
        return Obstacle.OUTSIDE_QUADRANT
    if not is_vacant(position, cell) or best_ore_at(position, cell) != ABSENT:
        return Obstacle.SITE_NOT_CLEAR
    return Obstacle.SITE_NOT_CLEAR if count_tokens_beside(position, cell) > 0 else Obstacle.NONE


def obstacle_to_repairing_ship(position: Position, ship: Ship) -> int:
    """For a ship of the seat in turn."""
    if position.stage == Stage.REPAIRED:
        return Obstacle.ALREADY_REPAIRED
    if not ship.disabled:
        return Obstacle.NOT_DISABLED
    return _obstacle_to_paying(position, ship.kind, position.components.repair_price)


def obstacle_to_repairing_refinery(position: Position, refinery: Refinery) -> int:
    """For a refinery of the seat in turn."""
    if position.stage == Stage.REPAIRED:
        return Obstacle.ALREADY_REPAIRED
    if refinery.health == 0:
        return Obstacle.NO_SUCH_REFINERY
    if not is_damaged(position, refinery):
        return Obstacle.NOT_DAMAGED
    return _obstacle_to_paying(position, Kind.REFINERY, position.components.repair_price)


def add_repairs(position: Position, legal: MoveList) -> None:
    seat = position.turn
    for ship in position.ships[: position.ship_count]:
        if ship.owner == seat and obstacle_to_repairing_ship(position, ship) == Obstacle.NONE:
            add_move(legal, encode(Verb.REPAIR, ship.kind, ship.number, 0))
    for number in range(1, MAX_REFINERY_SUPPLY + 1):
        refinery = refinery_of(position, seat, number)
        if obstacle_to_repairing_refinery(position, refinery) == Obstacle.NONE:
            add_move(legal, encode(Verb.REPAIR, Kind.REFINERY, number, 0))


def build(position: Position, kind: int, cell: int) -> None:
    position.stage = Stage.BUILD
    _pay(position, cost_of(position, kind))
    if kind == Kind.REFINERY:
        refinery = found_refinery(position, position.turn, cell)
        note(position, Built(piece_of(refinery), cell))
    else:
        ship = launch_ship(position, position.turn, kind, cell)
        note(position, Built(piece_of(ship), cell))


def repair(position: Position, kind: int, number: int) -> None:
    position.stage = Stage.REPAIRED
    _pay(position, position.components.repair_price)
    if kind == Kind.REFINERY:
        refinery = refinery_of(position, position.turn, number)
        refinery.health += 1
        note(position, Repaired(piece_of(refinery), refinery.cell))
    else:
        ship = position.ships[ship_index(position, position.turn, kind, number)]
        ship.disabled = False
        note(position, Repaired(piece_of(ship), ship.cell))


def emergency_ore(position: Position, seat: int, cost: int) -> int:
    """How much of a cost the pile does not cover."""
    return max(0, cost - position.ore[seat])


def _pay(position: Position, cost: int) -> None:
    """The pile goes first. Each point still owed comes off the healthiest refinery."""
    seat = position.turn
    owed = emergency_ore(position, seat, cost)
    position.ore[seat] -= cost - owed
    for _ in range(owed):
        second = refinery_of(position, seat, 2).health > refinery_of(position, seat, 1).health
        refinery = refinery_of(position, seat, 2 if second else 1)
        damage_refinery(position, refinery, 1, Cause.EMERGENCY_ORE)
