# kernel
"""The tiles and the ship cards as tables. A tile is one number, made of its back and its face."""

from enum import IntEnum

from msgspec.structs import astuple

from engine.games.asteroid_mining.components_reader import COMPONENTS


class Ore(IntEnum):
    WATER = 0
    DIAMONDS = 1
    IRON = 2
    ENERGITE = 3


ORES = len(Ore)
BACKS = len(COMPONENTS.sets)
TILE_KINDS = BACKS * ORES
SUPPLY = tuple(count for counts in COMPONENTS.sets.values() for count in astuple(counts))
PRICES = tuple(map(int, astuple(COMPONENTS.prices)))
WATER_CYCLE = tuple(COMPONENTS.water_cycle)
WATER_STEPS = len(WATER_CYCLE)

SHIPS = len(COMPONENTS.ships)
NO_SHIP = -1
HIRE_PRICES = tuple(ship.price for ship in COMPONENTS.ships)
HOLDS = tuple(sum(1 << Ore[name.upper()] for name in ship.carries) for ship in COMPONENTS.ships)


def tile_of(back: int, face: int) -> int:
    return back * ORES + face


def back_of(tile: int) -> int:
    return tile >> 2


def face_of(tile: int) -> int:
    return tile & 3


def carries(ship: int, ore: int) -> bool:
    return HOLDS[ship] >> ore & 1 != 0
