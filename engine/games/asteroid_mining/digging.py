# kernel
"""Digging, one tile at a time."""

from engine.games.asteroid_mining.board import BASE
from engine.games.asteroid_mining.cards import Ore, back_of, carries, face_of
from engine.games.asteroid_mining.events import DigEnded, Dug
from engine.games.asteroid_mining.fuel import can_convert, check_dry
from engine.games.asteroid_mining.model import (
    DIG_FUEL,
    FIRST_TILES,
    Asteroid,
    Fate,
    Position,
    Ship,
    Stage,
    is_marked,
    note,
)
from engine.kernel.seats import MAX_SEATS


def tile_fuel(drawn: int) -> int:
    """The price of the next tile, when the action has drawn so many."""
    return 0 if 0 < drawn < FIRST_TILES else DIG_FUEL


def dig_fuel(tiles: int) -> int:
    """The price of so many tiles in one action."""
    fuel = 0
    for drawn in range(tiles):
        fuel += tile_fuel(drawn)
    return fuel


def can_dig(position: Position, ship: Ship) -> bool:
    if ship.place == BASE:
        return False
    return position.asteroids[ship.place].count > 0 and ship.fuel >= tile_fuel(0)


def can_go_deeper(position: Position) -> bool:
    dig = position.dig
    return dig.left > 0 and position.ships[dig.ship].fuel >= tile_fuel(dig.drawn)


def fate_of(asteroid: Asteroid, card: int, ore: int) -> int:
    if not is_marked(asteroid, ore):
        return Fate.MARKER
    return Fate.LOADED if carries(card, ore) else Fate.UNDER


def begin_dig(position: Position, card: int) -> None:
    position.stage = Stage.DIG
    position.dig.ship = card
    position.dig.left = position.asteroids[position.ships[card].place].count
    if position.last_find == 0:
        position.last_find = position.round
    draw_tile(position)


def draw_tile(position: Position) -> None:
    """The dig ends by itself when it can go no further."""
    dig = position.dig
    ship = position.ships[dig.ship]
    asteroid = position.asteroids[ship.place]
    tile = _take_top(asteroid)
    ore = face_of(tile)
    fate = fate_of(asteroid, dig.ship, ore)
    note(position, _dug(position, tile, fate))
    ship.fuel -= tile_fuel(dig.drawn)
    dig.drawn += 1
    dig.left -= 1
    if fate == Fate.UNDER:
        asteroid.tiles[asteroid.count] = tile
        asteroid.count += 1
        asteroid.dug += 1
    else:
        position.last_find = position.round
        asteroid.markers |= 1 << ore
        ship.cargo[ore] += fate == Fate.LOADED
    if dig.left == 0 or not (can_go_deeper(position) or can_convert(position, ship)):
        end_dig(position)


def end_dig(position: Position) -> None:
    card = position.dig.ship
    note(position, DigEnded(position.turn, card))
    position.stage = Stage.MINE
    position.dig.ship = position.dig.drawn = position.dig.left = 0
    check_dry(position, card)


def _take_top(asteroid: Asteroid) -> int:
    tile = asteroid.tiles[0]
    asteroid.count -= 1
    for index in range(asteroid.count):
        asteroid.tiles[index] = asteroid.tiles[index + 1]
    asteroid.tiles[asteroid.count] = 0
    asteroid.dug = min(asteroid.dug, asteroid.count)
    for seat in range(MAX_SEATS):
        asteroid.probed[seat] = max(0, asteroid.probed[seat] - 1)
    return tile


def _dug(position: Position, tile: int, fate: int) -> Dug:
    dig = position.dig
    where = position.turn, dig.ship, position.ships[dig.ship].place
    what = back_of(tile), Ore(face_of(tile)), Fate(fate)
    return Dug(*where, *what, tile_fuel(dig.drawn), dig.drawn + 1)
