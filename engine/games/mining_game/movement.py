# kernel
"""Moving: up to the roll in any direction, and to the Museum by an exact roll in the race."""

from functools import cache

from engine.games.mining_game.board import DETOUR, DISTANCE, NEAREST, ROUTES, SPACES, WALKS_HOME
from engine.games.mining_game.model import MUSEUM, SIDES, Position
from engine.games.mining_game.moves import go_to
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList, add_move


def steps_between(position: Position, start: int, end: int) -> int:
    """Once the end is announced, nobody passes through the Museum."""
    if position.announced:
        return DETOUR[start * SPACES + end]
    return DISTANCE[start * SPACES + end]


def rolls_home(position: Position, space: int) -> int:
    """A bit for each roll that reaches the Museum exactly. Whoever stands there must leave."""
    if position.rules.any_path_home:
        return WALKS_HOME[space]
    steps = DISTANCE[space * SPACES + MUSEUM]
    return 1 << steps if 0 < steps <= SIDES else 0


def is_homecoming(position: Position, start: int, end: int) -> bool:
    return position.announced != 0 and end == MUSEUM and start != MUSEUM


def can_reach(position: Position, start: int, end: int, die: int) -> bool:
    if is_homecoming(position, start, end):
        return among(rolls_home(position, start), die)
    return steps_between(position, start, end) <= die


def add_stops(position: Position, legal: MoveList) -> None:
    """Nearest first, so the list starts with staying put."""
    start = position.players[position.turn].space
    for end in NEAREST[start * SPACES : (start + 1) * SPACES]:
        if DISTANCE[start * SPACES + end] > position.die:
            break
        if can_reach(position, start, end, position.die):
            add_move(legal, go_to(end))


@cache
def way_between(start: int, end: int, in_race: bool) -> tuple[int, ...]:
    """A shortest way, with both its ends."""
    return ROUTES.path(start, end, [MUSEUM] if in_race else [])


def route_to(position: Position, start: int, end: int) -> tuple[int, ...]:
    """The spaces that a legal move walks over. A homecoming uses up the whole roll."""
    if not is_homecoming(position, start, end):
        return way_between(start, end, position.announced != 0)
    route = [start]
    for left in range(position.die - 1, 0, -1):
        onward = (space for space in ROUTES.graph[route[-1]] if among(WALKS_HOME[space], left))
        route.append(min(onward, key=lambda space: DISTANCE[space * SPACES + MUSEUM]))
    return (*route, MUSEUM)
