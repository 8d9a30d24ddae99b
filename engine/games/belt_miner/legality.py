# kernel
"""What forbids a move.

Listing the legal moves must be quick, so it floods sets of hexes instead of asking here about each
move. Both are made of the same small functions of the rule files.
"""

from engine.games.belt_miner.bitboard import Area, has
from engine.games.belt_miner.building import (
    obstacle_to_building,
    obstacle_to_repairing_refinery,
    obstacle_to_repairing_ship,
    obstacle_to_site,
)
from engine.games.belt_miner.combat import defending_seat, defends, may_attack, obstacle_to_target
from engine.games.belt_miner.components import attack_range
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.mining import has_work_in_place
from engine.games.belt_miner.model import ABSENT, Position, Ship, Stage
from engine.games.belt_miner.movement import (
    find_barred,
    find_closed,
    find_reach,
    obstacle_to_moving,
)
from engine.games.belt_miner.moves import Verb, cell_of, kind_of, number_of, target_of
from engine.games.belt_miner.obstacles import Obstacle
from engine.games.belt_miner.pieces import is_docked, refinery_of, ship_index
from engine.games.belt_miner.placement import is_free, next_to_place, obstacle_to_first_site
from engine.kernel.moves import verb_of


def obstacle_to(position: Position, move: int) -> int:
    """For any well-formed move, in a game that is not over."""
    verb = verb_of(move)
    if position.stage == Stage.SETUP:
        return _obstacle_in_set_up(position, move)
    if position.stage == Stage.DEFEND:
        return Obstacle.NONE if _is_defence(position, move) else Obstacle.MUST_DEFEND
    if verb == Verb.PLACE:
        return Obstacle.SET_UP_IS_OVER
    if verb == Verb.DEFEND:
        return Obstacle.NO_ATTACK
    if verb == Verb.END:
        return Obstacle.NONE
    if verb == Verb.BUILD:
        return _obstacle_to_build(position, kind_of(move), cell_of(move))
    return _obstacle_to_piece(position, move)


def _obstacle_in_set_up(position: Position, move: int) -> int:
    closed = Area()
    cell = cell_of(move)
    if verb_of(move) != Verb.PLACE or kind_of(move) != next_to_place(position):
        return Obstacle.MUST_PLACE
    find_closed(position, position.turn, closed)
    if kind_of(move) == Kind.REFINERY:
        return obstacle_to_first_site(position, closed, cell)
    if is_docked(position, position.turn, cell) and is_free(position, closed, cell):
        return Obstacle.NONE
    return Obstacle.NO_ROOM_FOR_SHIP


def _is_defence(position: Position, move: int) -> bool:
    seat = defending_seat(position, position.target)
    index = ship_index(position, seat, kind_of(move), number_of(move))
    if verb_of(move) != Verb.DEFEND or index == ABSENT:
        return False
    return defends(position.ships[index], seat, position.target)


def _obstacle_to_build(position: Position, kind: int, cell: int) -> int:
    closed = Area()
    barred = Area()
    obstacle = obstacle_to_building(position, kind)
    if obstacle != Obstacle.NONE:
        return obstacle
    if kind == Kind.REFINERY:
        return obstacle_to_site(position, cell)
    if not is_docked(position, position.turn, cell):
        return Obstacle.NOT_BESIDE_REFINERY
    find_closed(position, position.turn, closed)
    find_barred(position, closed, kind, barred)
    return Obstacle.MAY_NOT_STAND if has(barred, cell) else Obstacle.NONE


def _obstacle_to_piece(position: Position, move: int) -> int:
    """For a move, an attack or a repair, which name a piece on the board."""
    if verb_of(move) == Verb.REPAIR and kind_of(move) == Kind.REFINERY:
        refinery = refinery_of(position, position.turn, number_of(move))
        return obstacle_to_repairing_refinery(position, refinery)
    index = ship_index(position, position.turn, kind_of(move), number_of(move))
    if index == ABSENT:
        return Obstacle.NO_SUCH_SHIP
    ship = position.ships[index]
    if verb_of(move) == Verb.REPAIR:
        return obstacle_to_repairing_ship(position, ship)
    obstacle = obstacle_to_moving(position, ship)
    if obstacle != Obstacle.NONE:
        return obstacle
    if verb_of(move) == Verb.ATTACK and not may_attack(ship):
        return Obstacle.NOT_A_SCOUT
    return _obstacle_to_journey(position, ship, move)


def _obstacle_to_journey(position: Position, ship: Ship, move: int) -> int:
    closed = Area()
    barred = Area()
    reach = Area()
    cell = cell_of(move)
    find_closed(position, ship.owner, closed)
    find_reach(position, closed, ship, steps_for(position, move), reach)
    if not has(reach, cell):
        find_barred(position, closed, ship.kind, barred)
        if has(closed, cell) or (ship.kind != Kind.DRILLER and has(barred, cell)):
            return Obstacle.MAY_NOT_ENTER
        return Obstacle.NO_ROUTE
    if verb_of(move) == Verb.ATTACK:
        return obstacle_to_target(position, target_of(move))
    if cell == ship.cell and not has_work_in_place(position, ship):
        return Obstacle.NO_WORK_IN_PLACE
    return Obstacle.NONE


def steps_for(position: Position, move: int) -> int:
    """How far the ship of a move or an attack may travel."""
    if verb_of(move) == Verb.ATTACK:
        return attack_range(position.components)
    return position.components.ranges[kind_of(move)]
