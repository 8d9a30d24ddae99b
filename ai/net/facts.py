"""Declaring the facts that a game tells the net."""

from enum import IntEnum
from math import prod
from typing import Self

from ai.net.description import SIZE_BITS, SIZE_MASK, STYLE_ROWS

MOST_ROWS = 1 << 15


class Facts(IntEnum):
    """A member is written as how many values it takes: `HEALTH = 7`, or for a pair `RACE = 5, 4`.

    Each value, or pair of values, has a row of its own in the net's embedding tables.
    """

    shape: tuple[int, ...]

    def __new__(cls, *shape: int) -> Self:
        first_row = cls.rows()
        if not (len(shape) in (1, 2) and min(shape) > 0 and max(shape) <= SIZE_MASK):
            raise ValueError(f"a fact has one or two sizes, from 1 to {SIZE_MASK}: {shape}")
        if first_row + prod(shape) > MOST_ROWS:
            raise ValueError(f"a game's facts may take {MOST_ROWS} rows")
        major, minor = (1, *shape)[-2:]
        packed = (first_row << SIZE_BITS | major) << SIZE_BITS | minor
        fact = int.__new__(cls, packed)
        fact._value_ = packed
        fact.shape = shape
        return fact

    @classmethod
    def rows(cls) -> int:
        return STYLE_ROWS + sum(prod(fact.shape) for fact in cls.__members__.values())

    @classmethod
    def shapes(cls) -> dict[str, tuple[int, ...]]:
        return {fact.name: fact.shape for fact in cls}
