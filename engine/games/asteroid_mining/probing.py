# kernel
"""Probes, which show the faces of a pile to one player."""

from engine.games.asteroid_mining.cards import Ore, face_of
from engine.games.asteroid_mining.events import Probed
from engine.games.asteroid_mining.model import (
    FIRST_TILES,
    PROBE_FUEL,
    Asteroid,
    Position,
    Stage,
    has_action,
    note,
)


def probe_depth(asteroid: Asteroid, seat: int) -> int:
    """How deep the seat will have seen after a probe: the top three, and then one more."""
    return min(asteroid.count - asteroid.dug, max(FIRST_TILES, asteroid.probed[seat] + 1))


def hides_tiles(asteroid: Asteroid, seat: int) -> bool:
    return asteroid.probed[seat] < asteroid.count - asteroid.dug


def probe_takes_action(position: Position, place: int) -> bool:
    return position.stage == Stage.MINE and place != position.probing


def can_probe(position: Position, place: int) -> bool:
    return (
        position.reserve[position.turn] >= PROBE_FUEL
        and hides_tiles(position.asteroids[place], position.turn)
        and (has_action(position) or not probe_takes_action(position, place))
    )


def probe(position: Position, place: int) -> None:
    seat = position.turn
    asteroid = position.asteroids[place]
    depth = probe_depth(asteroid, seat)
    note(position, _probed(asteroid, seat, place, depth))
    position.reserve[seat] -= PROBE_FUEL
    asteroid.probed[seat] = depth
    if position.stage == Stage.MINE:
        position.probing = place


def _probed(asteroid: Asteroid, seat: int, place: int, depth: int) -> Probed:
    start = asteroid.probed[seat]
    faces = tuple(Ore(face_of(tile)) for tile in asteroid.tiles[start:depth])
    return Probed(seat, place, start, depth, faces)
