"""The layers of the net, in integers. layers.pxd and the folder `c` hold the C twin of each.

A vector is a list of WIDTH numbers, and a part of the net is given by where it starts in `weights`.
A bag is the run of `rows` from one of `ends` to the next. `vector` chooses the path in C.
"""

from collections.abc import Iterable, Sequence
from math import sqrt
from operator import add, mul
from struct import pack, unpack

from ai.net.sizes import COARSE_BITS, EPSILON, FACTOR_BITS, MATRIX_BITS, MOVE_WIDTH, ONE, WIDTH

_MOST = (1 << 15) - 1


def vector_instructions() -> str:
    """The name of this processor's vector path, or nothing if it has none."""
    return ""


def fill(weights: list[int], memory: bytes) -> None:
    """Copy little-endian 16-bit numbers to an array of their length."""
    weights[:] = unpack(f"<{len(weights)}h", memory)


def shorts(numbers: Sequence[int], count: int) -> bytes:
    """The memory of the first so many."""
    return pack(f"{count}h", *numbers[:count])


def copy_part(out: list[int], weights: list[int], part: int) -> None:
    out[:] = weights[part : part + WIDTH]


def embed(
    vector: bool, out: list[int], start: list[int],
    weights: list[int], table: int, rows: list[int], ends: list[int], bag: int,
) -> None:  # fmt: skip
    """`start`, plus the table's row for each fact of a bag."""
    out[:] = _gather(start, weights, table, rows[ends[bag] : ends[bag + 1]])


def pool(
    vector: bool, out: list[int], bias: list[int],
    weights: list[int], table: int, rows: list[int], ends: list[int], first: int, last: int,
) -> None:  # fmt: skip
    """The sum over some bags of the ReLU of what `embed` gives."""
    total = [0] * WIDTH
    for bag in range(first, last):
        units = _gather(bias, weights, table, rows[ends[bag] : ends[bag + 1]])
        total = list(map(add, total, _relu(units)))
    out[:] = map(_saturated, total)


def dense(
    vector: bool,
    out: list[int],
    start: list[int],
    weights: list[int],
    matrix: int,
    units: list[int],
) -> None:
    """`start`, plus the units times a matrix, in which each two rows are interleaved."""
    total = [0] * WIDTH
    for index, unit in enumerate(units):
        if unit:
            first = matrix + (index & ~1) * WIDTH + (index & 1)
            row = weights[first : first + 2 * WIDTH : 2]
            total = [so_far + unit * weight for so_far, weight in zip(total, row, strict=True)]
    products = (_saturated(_wrapped(each, 32) >> MATRIX_BITS) for each in total)
    out[:] = [_saturated(each) for each in map(add, products, start)]


def dot(vector: bool, one: list[int], other: list[int]) -> int:
    return _wrapped(sum(map(mul, one, other)), 32)


def activate(vector: bool, units: list[int]) -> None:
    """Scale the units to a mean square of nearly 1, and take their ReLU."""
    coarse = [unit >> COARSE_BITS for unit in units]
    squares = dot(vector, coarse, coarse) << 2 * COARSE_BITS
    factor = int((ONE << FACTOR_BITS) / sqrt(squares / WIDTH + EPSILON * ONE * ONE))
    units[:] = [unit * factor >> FACTOR_BITS for unit in _relu(units)]


def add_share(vector: bool, out: list[int], units: list[int], shares: int) -> None:
    """Add one part of a mean of so many vectors."""
    factor = (1 << FACTOR_BITS) // shares
    out[:] = list(map(add, out, (unit * factor >> FACTOR_BITS for unit in units)))


def score(
    vector: bool, scores: list[int], gate: list[int],
    weights: list[int], table: int, rows: list[int], ends: list[int], first: int, last: int,
) -> None:  # fmt: skip
    """For each of some bags: the gate's gains times the ReLU of its biases plus the bag's rows."""
    biases, gains = gate[:MOVE_WIDTH], gate[MOVE_WIDTH:]
    for bag in range(first, last):
        units = _gather(biases, weights, table, rows[ends[bag] : ends[bag + 1]])
        scores[bag] = dot(vector, _relu(units), gains)


def _gather(start: list[int], weights: list[int], table: int, rows: list[int]) -> list[int]:
    width = len(start)
    picked = (weights[table + row * width : table + (row + 1) * width] for row in rows)
    sums = list(map(sum, zip(start, *picked, strict=True)))
    return sums if max(map(abs, sums)) <= _MOST else [_wrapped(each, 16) for each in sums]


def _relu(units: Iterable[int]) -> list[int]:
    return [unit if unit > 0 else 0 for unit in units]


def _saturated(number: int) -> int:
    return max(-_MOST - 1, min(_MOST, number))


def _wrapped(number: int, bits: int) -> int:
    half = 1 << bits - 1
    return (number + half) % (2 * half) - half
