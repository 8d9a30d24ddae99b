# kernel
"""What a seat can expect of a pile, exactly, from the tiles that it has and has not seen."""

from dataclasses import dataclass

from engine.games.asteroid_mining.components import MAX_BACKS
from engine.games.asteroid_mining.knowledge import Unseen, has_seen
from engine.games.asteroid_mining.model import Asteroid, is_marked
from engine.games.asteroid_mining.tiles import ORES, TALLEST_PILE, back_of, face_of, tile_of
from engine.kernel.native import array


@dataclass
class Prospect:
    """At `index * ORES + ore`, the chance that the tile is that ore and finds a marker of it."""

    loads: list[float] = array(float, TALLEST_PILE * ORES)


@dataclass
class Above:
    """The unseen tiles of each back that lie above the one in question."""

    backs: list[int] = array(int, MAX_BACKS)


def face_chance(unseen: Unseen, back: int, ore: int) -> float:
    return unseen.tiles[tile_of(back, ore)] / unseen.backs[back]


def survey(asteroid: Asteroid, seat: int, unseen: Unseen, prospect: Prospect) -> None:
    """For a ship that digs straight down from the top."""
    for ore in range(ORES):
        above = Above()
        unmarked: float = 0.0 if is_marked(asteroid, ore) else 1.0
        for index in range(asteroid.count):
            tile = asteroid.tiles[index]
            chance = 0.0
            first = 0.0  # that it is the first of its ore, and so the marker
            if not has_seen(asteroid, seat, index):
                back = back_of(tile)
                chance = face_chance(unseen, back, ore)
                if unmarked > 0:
                    others = unseen.backs[back] - above.backs[back]
                    first = unmarked * (unseen.tiles[tile_of(back, ore)] / others)
                    above.backs[back] += 1
            elif face_of(tile) == ore:
                chance = 1.0
                first = unmarked
            prospect.loads[index * ORES + ore] = chance - first
            unmarked -= first
