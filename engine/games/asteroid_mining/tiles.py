# kernel
"""The ores and their tiles. A tile is one number, made of its back and its face."""

from enum import IntEnum


class Ore(IntEnum):
    WATER = 0
    DIAMONDS = 1
    IRON = 2
    ENERGITE = 3


ORES = len(Ore)
PILE_SIZE = 5
TALLEST_PILE = 2 * PILE_SIZE  # an option puts every tile into the game twice


def tile_of(back: int, face: int) -> int:
    return back * ORES + face


def back_of(tile: int) -> int:
    return tile >> 2


def face_of(tile: int) -> int:
    return tile & 3
