# kernel
"""Where a ship may go, and going there."""

from engine.core.events import note
from engine.games.belt_miner.bitboard import Area, discard, empty, has, insert, merge, spread
from engine.games.belt_miner.components import MAX_REFINERY_SUPPLY
from engine.games.belt_miner.events import Moved, piece_of
from engine.games.belt_miner.hexes import COLUMNS, LAST_COLUMN, ROW_BITS, STEP
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.mining import has_work_in_place
from engine.games.belt_miner.model import Position, Ship, Stage, team_of
from engine.games.belt_miner.moves import Verb, encode
from engine.games.belt_miner.obstacles import Obstacle
from engine.games.belt_miner.pieces import is_working_rival
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.native import assign, lowest_bit


def find_closed(position: Position, seat: int, closed: Area) -> None:
    """The hexes that no ship of this seat enters."""
    chart = position.chart
    for column in range(COLUMNS):
        closed.columns[column] = chart.walls.columns[column] | chart.black_holes.columns[column]
    for refinery in position.refineries[: position.rules.players * MAX_REFINERY_SUPPLY]:
        insert(closed, refinery.cell)
    team = team_of(position, seat)
    for ship in position.ships[: position.ship_count]:
        if is_working_rival(ship, team):
            insert(closed, ship.cell)


def find_barred(position: Position, closed: Area, kind: int, barred: Area) -> None:
    """The hexes where this kind of ship can neither pass nor stand."""
    assign(barred, closed)
    merge(barred, position.chart.asteroids)
    if kind == Kind.SCOUT:
        merge(barred, position.chart.debris)


def find_reach(position: Position, closed: Area, ship: Ship, steps: int, reach: Area) -> None:
    """The hexes that a ship gets to in so many steps, its own included."""
    barred = Area()
    find_barred(position, closed, ship.kind, barred)
    empty(reach)
    insert(reach, ship.cell)
    for step in range(1, steps + 1):
        # A driller stops in the asteroid that it enters, so only its last step may lead there.
        if ship.kind == Kind.DRILLER and step == steps:
            spread(reach, closed, ship.cell, step)
        else:
            spread(reach, barred, ship.cell, step)


def obstacle_to_moving(position: Position, ship: Ship) -> int:
    """What keeps a ship of the seat in turn from any move or attack."""
    if ship.disabled:
        return Obstacle.DISABLED
    if ship.moved:
        return Obstacle.ALREADY_MOVED
    if position.stage != Stage.MOVE:
        return Obstacle.TOO_LATE_TO_MOVE
    if position.moves_made == position.components.moves_per_turn:
        return Obstacle.NO_MOVES_LEFT
    return Obstacle.NONE


def may_move(position: Position, ship: Ship) -> bool:
    return ship.owner == position.turn and obstacle_to_moving(position, ship) == Obstacle.NONE


def add_ship_moves(position: Position, closed: Area, ship: Ship, legal: MoveList) -> None:
    reach = Area()
    find_reach(position, closed, ship, position.components.ranges[ship.kind], reach)
    _add_moves(position, ship, reach, legal)


def _add_moves(position: Position, ship: Ship, reach: Area, legal: MoveList) -> None:
    if has(reach, ship.cell) and not has_work_in_place(position, ship):
        discard(reach, ship.cell)
    steps = position.components.ranges[ship.kind]
    middle = ship.cell >> ROW_BITS
    for column in range(max(1, middle - steps), min(LAST_COLUMN, middle + steps) + 1):
        rows = reach.columns[column]
        while rows:
            cell = (column << ROW_BITS) + lowest_bit(rows)
            add_move(legal, encode(Verb.MOVE, ship.kind, ship.number, cell))
            rows &= rows - 1


def travel(position: Position, ship: Ship, cell: int) -> None:
    """Spend one of the turn's moves on taking a ship to a hex."""
    note(position, Moved(piece_of(ship), routes(position, ship)[cell]))
    ship.cell = cell
    ship.moved = True
    position.moves_made += 1


def routes(position: Position, ship: Ship) -> dict[int, tuple[int, ...]]:
    """A shortest way to each hex within the ship's reach, both ends included."""
    closed, barred, reach = Area(), Area(), Area()
    find_closed(position, ship.owner, closed)
    find_barred(position, closed, ship.kind, barred)
    find_reach(position, closed, ship, position.components.ranges[ship.kind], reach)
    found: dict[int, tuple[int, ...]] = {ship.cell: (ship.cell,)}
    queue = [ship.cell]
    for here in queue:
        for there in (here + step for step in STEP):
            if there not in found and has(reach, there):
                found[there] = (*found[here], there)
                if not has(barred, there):
                    queue.append(there)
    return found
