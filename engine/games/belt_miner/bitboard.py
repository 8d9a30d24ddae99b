# kernel
"""Sets of hexes, kept as a row of bits for each column so that a flood takes a few shifts."""

from dataclasses import dataclass

from engine.games.belt_miner.hexes import COLUMNS, LAST_COLUMN, ROW_BITS, ROW_MASK
from engine.kernel.native import array


@dataclass
class Area:
    columns: list[int] = array(int, COLUMNS)


def has(area: Area, cell: int) -> bool:
    return (area.columns[cell >> ROW_BITS] >> (cell & ROW_MASK)) & 1 != 0


def insert(area: Area, cell: int) -> None:
    area.columns[cell >> ROW_BITS] |= 1 << (cell & ROW_MASK)


def discard(area: Area, cell: int) -> None:
    area.columns[cell >> ROW_BITS] &= ~(1 << (cell & ROW_MASK))


def merge(area: Area, other: Area) -> None:
    for column in range(COLUMNS):
        area.columns[column] |= other.columns[column]


def empty(area: Area) -> None:
    for column in range(COLUMNS):
        area.columns[column] = 0


def touches(area: Area, cell: int) -> bool:
    """Whether the area holds a neighbour of a hex of the board."""
    column = cell >> ROW_BITS
    shift = (cell & ROW_MASK) - 1
    west = area.columns[column - 1] >> shift
    east = area.columns[column + 1] >> shift
    return (west & 0b110) | ((area.columns[column] >> shift) & 0b101) | (east & 0b011) != 0


def spread(area: Area, barred: Area, origin: int, radius: int) -> None:
    """Grow by one hex, except into `barred`. The result lies within `radius` of `origin`."""
    middle = origin >> ROW_BITS
    west = 0
    for column in range(max(1, middle - radius), min(LAST_COLUMN, middle + radius) + 1):
        here = area.columns[column]
        east = area.columns[column + 1]
        beside = here << 1 | here >> 1 | west | west >> 1 | east | east << 1
        area.columns[column] = here | (beside & ~barred.columns[column])
        west = here
