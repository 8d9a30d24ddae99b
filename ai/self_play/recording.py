# kernel
"""The bags of many descriptions, one after another."""

from ai.net.description import MOST_BAGS, MOST_FACTS, Description
from ai.net.layers import shorts
from ai.self_play.buffers import ints
from engine.kernel.native import Array, Short, allocated


class Recording:
    _size: int
    _bags: int
    _rows: Array[Short]
    _sizes: Array[int]
    _tiers: Array[int]

    def __init__(self) -> None:
        self._size = 0
        self._bags = 0
        self._rows = allocated(int, 2 * MOST_FACTS)
        self._sizes = allocated(int, 2 * MOST_BAGS)
        self._tiers = allocated(int, 2 * MOST_BAGS)

    def has_room(self) -> bool:
        """For any one description."""
        return self._size <= MOST_FACTS and self._bags <= MOST_BAGS

    def add(self, told: Description, bag: int, tier: int) -> None:
        first = told.ends[bag]
        size: int = told.ends[bag + 1] - first
        for index in range(size):
            self._rows[self._size + index] = told.rows[first + index]
        self._size += size
        self._sizes[self._bags] = size
        self._tiers[self._bags] = tier
        self._bags += 1

    def take(self) -> tuple[bytes, bytes, bytes]:
        """Empty it, and give the memory of the rows, the bags' sizes and their tiers."""
        rows = shorts(self._rows, self._size)
        taken = rows, ints(self._sizes, self._bags), ints(self._tiers, self._bags)
        self._size = 0
        self._bags = 0
        return taken
