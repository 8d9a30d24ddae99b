# kernel
"""Simulations that a tree runs in one go, without the GIL."""

from dataclasses import dataclass

from engine.kernel.native import Word, array

LARGEST_BATCH = 256


@dataclass
class Batch:
    moves: list[int] = array(int, LARGEST_BATCH)
    seeds: list[Word] = array(int, LARGEST_BATCH)
    values: list[float] = array(float, LARGEST_BATCH)
