# kernel
"""The grid that every board lies on: a hexagon of 217 flat-topped hexes.

A hex is a cell number, column * 32 + row, with column A as 1. So cells sort by letter and then
number, as the rules order hexes, and a step in a direction is one addition.
"""

from enum import IntEnum

RADIUS = 8
ROW_BITS = 5
ROW_MASK = (1 << ROW_BITS) - 1
LAST_COLUMN = 2 * RADIUS + 1
COLUMNS = 20  # empty ones on either side spare neighbours a check, and C takes four at a time
CELL_LIMIT = COLUMNS << ROW_BITS
NOWHERE = 0  # far enough from the grid to be beside none of its hexes


class Direction(IntEnum):
    N = 0
    NE = 1
    SE = 2
    S = 3
    SW = 4
    NW = 5


STEP = (-1, 31, 32, 1, -31, -32)
"""What each direction adds to a cell."""


def cell_at(q: int, r: int) -> int:
    """The cell of axial coordinates, with the centre at (0, 0)."""
    return ((q + RADIUS + 1) << ROW_BITS) + r + RADIUS + 1


def axial(cell: int) -> tuple[int, int]:
    return (cell >> ROW_BITS) - RADIUS - 1, (cell & ROW_MASK) - RADIUS - 1


def _distances() -> tuple[int, ...]:
    """Opposite rims are so far apart that a difference has two readings. The cap fits both."""
    hexes = []
    for difference in range(-CELL_LIMIT, CELL_LIMIT):
        across = (difference + 2 * RADIUS) >> ROW_BITS
        down = difference - (across << ROW_BITS)
        hexes.append(min(2 * RADIUS, max(abs(across), abs(down), abs(across + down))))
    return tuple(hexes)


DISTANCES = _distances()


def distance(one: int, other: int) -> int:
    return DISTANCES[CELL_LIMIT + one - other]


def turned(direction: int, sixths: int) -> int:
    """A direction turned clockwise by up to a full turn either way."""
    return (direction + sixths + 6) % 6


def hex_name(cell: int) -> str:
    return f"{chr(ord('A') + (cell >> ROW_BITS) - 1)}{cell & ROW_MASK}"


_SPAN = range(-RADIUS, RADIUS + 1)
CENTRE = cell_at(0, 0)
GRID = tuple(cell_at(q, r) for q in _SPAN for r in _SPAN if abs(q + r) <= RADIUS)
GRID_SIZE = len(GRID)
_NAMED = {hex_name(cell): cell for cell in GRID}


def cell_named(text: str) -> int | None:
    """The hex of the grid with this name, in any letter case and spacing."""
    return _NAMED.get("".join(text.split()).upper())
