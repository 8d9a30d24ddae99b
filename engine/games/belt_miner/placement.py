# kernel
"""Set-up: dealing the tokens face down, and placing each player's refinery and ships."""

from dataclasses import dataclass

from engine.core.events import note
from engine.games.belt_miner.bitboard import Area, has
from engine.games.belt_miner.components import MAX_TOKENS, Quadrant
from engine.games.belt_miner.events import Placed, TokensTurnedUp, piece_of
from engine.games.belt_miner.hexes import STEP
from engine.games.belt_miner.kinds import TERRAINS, Kind
from engine.games.belt_miner.model import ABSENT, Position
from engine.games.belt_miner.movement import find_closed
from engine.games.belt_miner.moves import Verb, encode
from engine.games.belt_miner.obstacles import Obstacle
from engine.games.belt_miner.pieces import (
    count_refineries,
    count_ships,
    found_refinery,
    has_ship_at,
    launch_ship,
    refinery_index_at,
    refinery_of,
)
from engine.games.belt_miner.tokens import chart_tokens, drifts, has_token_at
from engine.kernel.luck import Stream, draw
from engine.kernel.move_list import MoveList, add_move
from engine.kernel.native import array


@dataclass
class Pile:
    terrains: list[int] = array(int, MAX_TOKENS)


def shuffle_tokens(position: Position, stream: Stream) -> None:
    """Deal the rest of the supply over the face-down tokens, and give all a random facing.

    Any that are left over stay in the box.
    """
    pile = Pile()
    size = 0
    for terrain in range(TERRAINS):
        for _ in range(count_face_down(position, terrain)):
            other = draw(stream, size + 1)
            pile.terrains[size] = pile.terrains[other]
            pile.terrains[other] = terrain
            size += 1
    dealt = 0
    for token in position.tokens[: position.token_count]:
        if token.seen_by == 0:
            token.terrain = pile.terrains[dealt]
            dealt += 1
        token.facing = draw(stream, 6) if drifts(token) else 0
    chart_tokens(position)


def count_face_down(position: Position, terrain: int) -> int:
    """How many tokens of a kind the supply has beyond those that the map fixes."""
    count: int = position.components.token_supply[terrain]
    for token in position.tokens[: position.token_count]:
        if token.seen_by != 0 and token.terrain == terrain:
            count -= 1
    return count


def turn_up_tokens(position: Position) -> None:
    """From here on, `seen_by` tells only of a token's card."""
    note(position, TokensTurnedUp())
    for token in position.tokens[: position.token_count]:
        token.seen_by = 0


def next_to_place(position: Position) -> int:
    """The Kind that the seat in turn places next."""
    if count_refineries(position, position.turn) == 0:
        return Kind.REFINERY
    if count_ships(position, position.turn, Kind.SCOUT) == 0:
        return Kind.SCOUT
    if count_ships(position, position.turn, Kind.DRILLER) == 0:
        return Kind.DRILLER
    return Kind.HAULER


def add_placements(position: Position, legal: MoveList) -> None:
    closed = Area()
    find_closed(position, position.turn, closed)
    kind = next_to_place(position)
    if kind == Kind.REFINERY:
        quadrant = own_quadrant(position)
        for cell in quadrant.cells[: quadrant.size]:
            if obstacle_to_first_site(position, closed, cell) == Obstacle.NONE:
                add_move(legal, encode(Verb.PLACE, kind, 0, cell))
    else:
        home = refinery_of(position, position.turn, 1).cell
        for step in STEP[:6]:
            if is_free(position, closed, home + step):
                add_move(legal, encode(Verb.PLACE, kind, 0, home + step))


def is_free(position: Position, closed: Area, cell: int) -> bool:
    """No token, refinery or rival ship is there."""
    return not has(closed, cell) and not has_token_at(position, cell)


def obstacle_to_first_site(position: Position, closed: Area, cell: int) -> int:
    """A player's first refinery needs an empty hex, and room beside it for the ships."""
    if not is_in_own_quadrant(position, cell):
        return Obstacle.OUTSIDE_QUADRANT
    if is_vacant(position, cell):
        for step in STEP[:6]:
            if is_free(position, closed, cell + step):
                return Obstacle.NONE
    return Obstacle.NO_ROOM_FOR_REFINERY


def own_quadrant(position: Position) -> Quadrant:
    """That of the seat in turn."""
    return position.components.quadrants[position.rules.quadrants[position.turn] - 1]


def is_in_own_quadrant(position: Position, cell: int) -> bool:
    return position.components.quadrant_of[cell] == position.rules.quadrants[position.turn]


def is_vacant(position: Position, cell: int) -> bool:
    """No token, ship or refinery is there."""
    if has_token_at(position, cell) or has_ship_at(position, cell):
        return False
    return refinery_index_at(position, cell) == ABSENT


def place(position: Position, kind: int, cell: int) -> None:
    if kind == Kind.REFINERY:
        refinery = found_refinery(position, position.turn, cell)
        note(position, Placed(piece_of(refinery), cell))
    else:
        ship = launch_ship(position, position.turn, kind, cell)
        note(position, Placed(piece_of(ship), cell))
