# kernel
"""Moving: up to the roll in any direction, and in the race to the Museum."""

from engine.games.mining_game.components import (
    MUSEUM,
    SIDES,
    Components,
    distance_between,
    steps_on_board,
)
from engine.games.mining_game.model import MuseumRoll, Position, Rules
from engine.kernel.bits import among


def steps_between(position: Position, start: int, end: int) -> int:
    return steps_on_board(position.components, start, end, position.announced != 0)


def rolls_home(position: Position, space: int) -> int:
    """A bit for each roll that reaches the Museum in the race. Whoever stands there must leave."""
    if position.rules.museum_roll == MuseumRoll.ANY_PATH:
        return position.components.walks_home[space]
    steps = distance_between(position.components, space, MUSEUM)
    if steps == 0 or steps > SIDES:
        return 0
    return 1 << steps if needs_exact_roll(position.rules) else (2 << SIDES) - (1 << steps)


def needs_exact_roll(rules: Rules) -> bool:
    return rules.museum_roll != MuseumRoll.ENOUGH


def is_homecoming(position: Position, start: int, end: int) -> bool:
    return position.announced != 0 and end == MUSEUM and start != MUSEUM


def way_between(components: Components, start: int, end: int, in_race: bool) -> tuple[int, ...]:
    """A shortest way, with both its ends. Where there are several, the lower space comes first."""
    way = [start]
    for left in reversed(range(steps_on_board(components, start, end, in_race))):
        onward = (
            space
            for space in components.neighbours[way[-1]]
            if steps_on_board(components, space, end, in_race) == left
            and not (in_race and space == MUSEUM and left)
        )
        way.append(min(onward))
    return tuple(way)


def route_to(position: Position, start: int, end: int) -> tuple[int, ...]:
    """The spaces that a legal move walks over. An exact homecoming uses up the whole roll."""
    components = position.components
    if not (is_homecoming(position, start, end) and needs_exact_roll(position.rules)):
        return way_between(components, start, end, position.announced != 0)
    route = [start]
    for left in range(position.die - 1, 0, -1):
        beside = components.neighbours[route[-1]]
        onward = (space for space in beside if among(components.walks_home[space], left))
        route.append(min(onward, key=lambda space: distance_between(components, space, MUSEUM)))
    return (*route, MUSEUM)
