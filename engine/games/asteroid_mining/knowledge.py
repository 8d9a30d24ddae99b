# kernel
"""What a seat knows, and imagining the rest.

Every tile that is in no pile has been seen by all. So a seat can count which faces it has not seen
behind each back, though not where they lie.
"""

from dataclasses import dataclass

from engine.games.asteroid_mining.components import MAX_BACKS
from engine.games.asteroid_mining.model import Asteroid, Position, Yard
from engine.games.asteroid_mining.tiles import ORES, back_of, tile_of
from engine.kernel.luck import Stream, draw, reseed
from engine.kernel.native import Word, array, mix

SHIP_LUCK, DEAL, LOT = range(3)
"""The names of the streams of luck."""


@dataclass
class Unseen:
    tiles: list[int] = array(int, MAX_BACKS * ORES)
    backs: list[int] = array(int, MAX_BACKS)


def has_seen(asteroid: Asteroid, seat: int, index: int) -> bool:
    return index < asteroid.probed[seat] or index >= asteroid.count - asteroid.dug


def count_unseen(position: Position, seat: int, unseen: Unseen) -> None:
    """Add to an empty count."""
    for asteroid in position.asteroids[: position.components.asteroid_count]:
        for tile in asteroid.tiles[asteroid.probed[seat] : asteroid.count - asteroid.dug]:
            unseen.tiles[tile] += 1
            unseen.backs[back_of(tile)] += 1


def resample_unseen(position: Position, seat: int, seed: Word) -> None:
    """Shuffle the faces that the seat has not seen among the tiles of the same back."""
    unseen = Unseen()
    deal = Stream()
    reseed(position.yard.luck, seed, SHIP_LUCK)
    reseed(deal, seed, DEAL)
    count_unseen(position, seat, unseen)
    for asteroid in position.asteroids[: position.components.asteroid_count]:
        for index in range(asteroid.probed[seat], asteroid.count - asteroid.dug):
            asteroid.tiles[index] = _take(unseen, back_of(asteroid.tiles[index]), deal)


def _take(unseen: Unseen, back: int, deal: Stream) -> int:
    rank = draw(deal, unseen.backs[back])
    tile = tile_of(back, 0)
    while rank >= unseen.tiles[tile]:
        rank -= unseen.tiles[tile]
        tile += 1
    unseen.tiles[tile] -= 1
    unseen.backs[back] -= 1
    return tile


def hash_view(position: Position, seat: int) -> Word:
    """A hash of all that the seat knows of the position and that can change in play."""
    word = mix(position.round, position.last_find)
    word = mix(word, position.turn | position.stage << 3 | position.actions << 6)
    word = mix(word, position.acted | position.out << 1 | position.water_step << 8)
    word = mix(word, position.probing + 1 | position.dig.ship << 5)
    word = mix(word, position.dig.drawn | position.dig.left << 5)
    for player in range(position.rules.players):
        word = mix(mix(word, position.money[player]), position.reserve[player])
    for ship in position.ships[: position.components.ship_count]:
        word = mix(word, ship.owner + 1 | ship.place << 3 | ship.fuel << 8)
        cargo = 0
        for count in ship.cargo[:ORES]:
            cargo = cargo << 7 | count
        word = mix(word, cargo)
    for asteroid in position.asteroids[: position.components.asteroid_count]:
        word = mix(word, _hash_pile(position, asteroid, seat))
    return mix(word, _hash_yard(position.yard))


def _hash_pile(position: Position, asteroid: Asteroid, seat: int) -> Word:
    tile_kinds = position.components.back_count * ORES
    depths = asteroid.dug
    for depth in asteroid.probed[: position.rules.players]:
        depths = depths << 4 | depth
    word = mix(asteroid.markers, depths)
    for index in range(asteroid.count):
        tile = asteroid.tiles[index]
        word = mix(word, tile if has_seen(asteroid, seat, index) else tile_kinds + back_of(tile))
    return word


def _hash_yard(yard: Yard) -> Word:
    word = mix(yard.shuffled, yard.passes | yard.reshuffled << 3 | yard.showing << 4)
    for ship in yard.market[: yard.showing]:
        word = mix(word, ship)
    for ship in yard.under[: yard.under_count]:
        word = mix(word, ship)
    return word
