# kernel
"""A number for each seat, such as how well it stands."""

from dataclasses import dataclass

from engine.native import array
from engine.seats import MAX_SEATS


@dataclass
class Results:
    of: list[float] = array(float, MAX_SEATS)
