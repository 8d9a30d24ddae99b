"""Handing the kernel's arrays to numpy. buffers.pxd holds the C twin of each function."""

from array import array
from collections.abc import Sequence


def ints(numbers: Sequence[int], count: int) -> bytes:
    """The memory of the first so many."""
    return array("i", numbers[:count]).tobytes()


def doubles(numbers: Sequence[float], count: int) -> bytes:
    return array("d", numbers[:count]).tobytes()
