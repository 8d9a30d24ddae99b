# kernel
"""Building, repairs and paying for them, with emergency ore if need be."""

from engine.games.belt_miner.area import Area, has, insert
from engine.games.belt_miner.board import CELL_COUNT, CELLS, QUADRANT, STEP, is_on_board
from engine.games.belt_miner.events import Built, Repaired, piece_of
from engine.games.belt_miner.mining import best_ore_at
from engine.games.belt_miner.model import (
    ABSENT,
    REFINERY_SUPPLY,
    SHIP_SUPPLY,
    Cause,
    Kind,
    Position,
    Stage,
    note,
)
from engine.games.belt_miner.movement import find_barred
from engine.games.belt_miner.moves import Verb, encode
from engine.games.belt_miner.pieces import (
    count_refineries,
    count_ships,
    damage_refinery,
    found_refinery,
    has_ship_at,
    launch_ship,
    refinery_index_at,
    refinery_of,
    ship_index,
)
from engine.games.belt_miner.tokens import has_token_at
from engine.kernel.move_list import MoveList, add_move

COST = (3, 0, 2, 6)
"""In ore, by Kind. The hauler's is an option."""
REPAIR_COST = 1


def cost_of(position: Position, kind: int) -> int:
    return position.rules.hauler_cost if kind == Kind.HAULER else COST[kind]


def ship_budget(position: Position, seat: int) -> int:
    """What a seat can spend on ships: its pile, and all but each refinery's last point."""
    budget = position.ore[seat]
    for number in range(1, REFINERY_SUPPLY + 1):
        budget += max(0, refinery_of(position, seat, number).health - 1)
    return budget


def can_afford(position: Position, seat: int, kind: int) -> bool:
    budget = position.ore[seat] if kind == Kind.REFINERY else ship_budget(position, seat)
    return budget >= cost_of(position, kind)


def is_in_supply(position: Position, seat: int, kind: int) -> bool:
    if kind == Kind.REFINERY:
        return count_refineries(position, seat) < REFINERY_SUPPLY
    return count_ships(position, seat, kind) < SHIP_SUPPLY


def may_build(position: Position, kind: int) -> bool:
    return can_afford(position, position.turn, kind) and is_in_supply(position, position.turn, kind)


def add_builds(position: Position, closed: Area, legal: MoveList) -> None:
    for kind in range(Kind.REFINERY + 1):
        if may_build(position, kind):
            add_builds_of(position, closed, kind, legal)


def add_builds_of(position: Position, closed: Area, kind: int, legal: MoveList) -> None:
    """Where a kind of piece can go, if the seat may build one."""
    if kind != Kind.REFINERY:
        _add_ship_builds(position, closed, kind, legal)
        return
    for cell in CELLS[:CELL_COUNT]:
        if QUADRANT[cell] == position.rules.quadrants[position.turn] and _is_clear(position, cell):
            add_move(legal, encode(Verb.BUILD, Kind.REFINERY, 0, cell))


def _add_ship_builds(position: Position, closed: Area, kind: int, legal: MoveList) -> None:
    barred = Area()
    find_barred(position, closed, kind, barred)
    for number in range(1, REFINERY_SUPPLY + 1):
        refinery = refinery_of(position, position.turn, number)
        if refinery.health > 0:
            for step in STEP[:6]:
                if not has(barred, refinery.cell + step):
                    add_move(legal, encode(Verb.BUILD, kind, 0, refinery.cell + step))
                    insert(barred, refinery.cell + step)  # two refineries may share a dock


def _is_clear(position: Position, cell: int) -> bool:
    """No ship, refinery or loose ore is in the hex, and no token on or beside it."""
    if has_token_at(position, cell) or has_ship_at(position, cell):
        return False
    for step in STEP[:6]:
        if is_on_board(cell + step) and has_token_at(position, cell + step):
            return False
    return refinery_index_at(position, cell) == ABSENT and best_ore_at(position, cell) == ABSENT


def add_repairs(position: Position, legal: MoveList) -> None:
    seat = position.turn
    if ship_budget(position, seat) >= REPAIR_COST:
        for ship in position.ships[: position.ship_count]:
            if ship.owner == seat and ship.disabled:
                add_move(legal, encode(Verb.REPAIR, ship.kind, ship.number, 0))
    if position.ore[seat] >= REPAIR_COST:
        for number in range(1, REFINERY_SUPPLY + 1):
            if 0 < refinery_of(position, seat, number).health < position.rules.refinery_health:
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
    _pay(position, REPAIR_COST)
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
