# kernel
"""The board: a hexagon of 217 flat-topped hexes.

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
NOWHERE = 0  # far enough from the board to be beside none of its hexes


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


def is_on_board(cell: int) -> bool:
    return distance(cell, CENTRE) <= RADIUS


def turned(direction: int, sixths: int) -> int:
    """A direction turned clockwise by up to a full turn either way."""
    return (direction + sixths + 6) % 6


def hex_name(cell: int) -> str:
    return f"{chr(ord('A') + (cell >> ROW_BITS) - 1)}{cell & ROW_MASK}"


def _rotations(cell: int) -> list[int]:
    q, r = axial(cell)
    cells = []
    for _ in range(6):
        cells.append(cell_at(q, r))
        q, r = -r, q + r
    return cells


def _quadrants() -> tuple[int, ...]:
    quadrants = [0] * CELL_LIMIT
    for cell in CELLS:
        q, r = axial(cell)
        if q >= 0 and q + r < 0:
            for number, image in enumerate(_rotations(cell), 1):
                quadrants[image] = number
    return tuple(quadrants)


_SPAN = range(-RADIUS, RADIUS + 1)
CENTRE = cell_at(0, 0)
CELLS = tuple(cell_at(q, r) for q in _SPAN for r in _SPAN if abs(q + r) <= RADIUS)
CELL_COUNT = len(CELLS)
CELL_NAMED = {hex_name(cell): cell for cell in CELLS}

QUADRANT = _quadrants()
"""Each cell's quadrant from 1 to 6; 0 for the centre and off the board."""

OFF_BOARD = tuple(
    (1 << COLUMNS) - 1 - sum(1 << (cell & ROW_MASK) for cell in CELLS if cell >> ROW_BITS == column)
    for column in range(COLUMNS)
)
"""For each column, a bit for every row that is not on the board."""

_FIRST_ANCHORS = ("J7", "I5", "K5", "J3", "L3", "N3")
ANCHORS = tuple(sorted(cell for name in _FIRST_ANCHORS for cell in _rotations(CELL_NAMED[name])))
