# kernel
"""Probes, which show the faces of a pile to one player."""

from engine.core.events import note
from engine.games.asteroid_mining.events import Probed
from engine.games.asteroid_mining.model import Asteroid, Position, Stage
from engine.games.asteroid_mining.tiles import Ore, face_of


def probe_depth(position: Position, asteroid: Asteroid) -> int:
    """How deep the seat in turn will have seen after a probe: the top tiles, and then one more."""
    depth = max(position.components.probe_tiles, asteroid.probed[position.turn] + 1)
    return min(asteroid.count - asteroid.dug, depth)


def hides_tiles(asteroid: Asteroid, seat: int) -> bool:
    return asteroid.probed[seat] < asteroid.count - asteroid.dug


def _is_probing_an_action(position: Position) -> bool:
    return position.stage == Stage.MINE and not position.rules.free_probes


def probe_takes_action(position: Position, place: int) -> bool:
    return _is_probing_an_action(position) and place != position.probing


def probe(position: Position, place: int) -> None:
    seat = position.turn
    asteroid = position.asteroids[place]
    depth = probe_depth(position, asteroid)
    note(position, _probed(asteroid, seat, place, depth))
    position.reserve[seat] -= position.components.probe_fuel
    asteroid.probed[seat] = depth
    if _is_probing_an_action(position):
        position.probing = place


def _probed(asteroid: Asteroid, seat: int, place: int, depth: int) -> Probed:
    start = asteroid.probed[seat]
    faces = tuple(Ore(face_of(tile)) for tile in asteroid.tiles[start:depth])
    return Probed(seat, place, start, depth, faces)
