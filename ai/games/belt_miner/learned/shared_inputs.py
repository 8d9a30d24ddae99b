# kernel
"""What several groups of features need: the ore, and where each seat's ships can get to."""

from dataclasses import dataclass

from ai.games.belt_miner.evaluation import mean_undrawn
from engine.games.belt_miner.bitboard import Area, insert
from engine.games.belt_miner.components import MAX_TOKENS
from engine.games.belt_miner.kinds import Kind
from engine.games.belt_miner.model import MAX_SHIPS, Position
from engine.games.belt_miner.movement import find_closed
from engine.games.belt_miner.tokens import is_asteroid
from engine.kernel.native import array, nested
from engine.kernel.seats import MAX_SEATS


@dataclass
class Asteroid:
    cell: int = 0
    seen_by: int = 0
    card: float = 0.0  # the mean of the deck, if it has none yet


@dataclass
class Scene:
    """The Areas go by seat. `describe_scouts` and `describe_mining` fill those after `closed`."""

    asteroid_count: int = 0
    asteroids: list[Asteroid] = array(Asteroid, MAX_TOKENS)
    guarded: Area = nested(Area)  # the hexes of working drillers
    closed: list[Area] = array(Area, MAX_SEATS)
    hunting: list[Area] = array(Area, MAX_SEATS)  # whence the rivals' scouts can attack
    loading: list[Area] = array(Area, MAX_SEATS)  # where the seat's empty haulers can go
    threats: list[int] = array(int, MAX_SHIPS)  # the scouts that can attack a ship before it moves


def set_scene(position: Position, scene: Scene) -> None:
    mean = mean_undrawn(position)
    for token in position.tokens[: position.token_count]:
        if is_asteroid(token):
            asteroid = scene.asteroids[scene.asteroid_count]
            scene.asteroid_count += 1
            asteroid.cell = token.cell
            asteroid.seen_by = token.seen_by
            asteroid.card = token.card if token.card > 0 else mean
    for ship in position.ships[: position.ship_count]:
        if ship.kind == Kind.DRILLER and not ship.disabled:
            insert(scene.guarded, ship.cell)
    for seat in range(position.rules.players):
        find_closed(position, seat, scene.closed[seat])


def wait_of(position: Position, seat: int) -> int:
    """How many turns come before the seat's."""
    return seat - position.turn + (position.rules.players if seat < position.turn else 0)
