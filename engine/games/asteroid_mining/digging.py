# kernel
"""Digging, one tile at a time."""

from engine.core.events import note
from engine.games.asteroid_mining.components import carries, tile_fuel
from engine.games.asteroid_mining.events import DigEnded, Dug
from engine.games.asteroid_mining.fuel import check_dry
from engine.games.asteroid_mining.legality import is_legal
from engine.games.asteroid_mining.model import (
    Asteroid,
    Fate,
    Position,
    Stage,
    capped,
    is_marked,
    marker_fee,
)
from engine.games.asteroid_mining.moves import Verb, bare, upon
from engine.games.asteroid_mining.tiles import Ore, back_of, face_of
from engine.kernel.seats import MAX_SEATS


def _fate_of(position: Position, asteroid: Asteroid, card: int, ore: int) -> int:
    if not is_marked(asteroid, ore):
        return Fate.MARKER
    return Fate.LOADED if carries(position.components, card, ore) else Fate.UNDER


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
    fate = _fate_of(position, asteroid, dig.ship, ore)
    fee: int = marker_fee(position) if fate == Fate.MARKER else 0
    note(position, _dug(position, tile, fate, fee))
    position.money[ship.owner] = capped(position.money[ship.owner] + fee)
    ship.fuel -= tile_fuel(position.components, dig.drawn)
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
    if dig.left == 0 or not _can_go_on(position):
        end_dig(position)


def _can_go_on(position: Position) -> bool:
    converting = upon(Verb.CONVERT, position.dig.ship)
    return is_legal(position, bare(Verb.DEEPER)) or is_legal(position, converting)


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


def _dug(position: Position, tile: int, fate: int, fee: int) -> Dug:
    dig = position.dig
    where = position.turn, dig.ship, position.ships[dig.ship].place
    what = back_of(tile), Ore(face_of(tile)), Fate(fate)
    return Dug(*where, *what, tile_fuel(position.components, dig.drawn), dig.drawn + 1, fee)
