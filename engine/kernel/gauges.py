# kernel
"""Gauges: the few numbers that say how a seat stands, such as its ore and its ships."""

from dataclasses import dataclass

from engine.kernel.native import array

MAX_GAUGES = 12


@dataclass
class Gauges:
    """Each game's enum `Gauge` gives the places of its own. The last place is left to the coach."""

    of: list[int] = array(int, MAX_GAUGES)
