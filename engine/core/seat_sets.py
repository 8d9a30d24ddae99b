"""A set of seats as the bits of an integer, which is how kernel code takes one."""

from collections.abc import Iterable


def bits_of(seats: Iterable[int]) -> int:
    return sum({1 << seat for seat in seats})
