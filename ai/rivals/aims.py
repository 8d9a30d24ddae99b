# kernel
"""A mission's goal as it stands at one decision, in the form that the search reads."""

from dataclasses import dataclass
from enum import IntEnum

from engine.kernel.native import array

MOST_AIMS = 6


class Count(IntEnum):
    HELD = 0
    GAINED = 1
    LOST = 2
    ROUND = 3
    WIN = 4


@dataclass
class Aim:
    counts: int = 0
    gauge: int = 0
    seats: int = 0  # a bit for each
    is_limit: bool = False
    or_win: bool = False  # whether winning the game by its own rules reaches it too
    bound: int = 0
    so_far: int = 0
    reading: int = 0  # of the gauge at the decision, or the rounds that its clock shows


@dataclass
class Aims:
    seat: int = 0
    side: int = 0  # a bit for each of its seats
    count: int = 0
    of: list[Aim] = array(Aim, MOST_AIMS)
