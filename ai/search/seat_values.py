# kernel
"""A number for each seat, such as how well it stands."""

from dataclasses import dataclass

from engine.kernel.native import array, exp
from engine.kernel.seats import MAX_SEATS


@dataclass
class SeatValues:
    of: list[float] = array(float, MAX_SEATS)


def softmax(values: SeatValues, count: int) -> None:
    """Turn the first so many scores into shares that add up to 1."""
    best = values.of[0]
    for score in values.of[:count]:
        best = max(best, score)
    total = 0.0
    for index in range(count):
        values.of[index] = 1.0 if values.of[index] == best else exp(values.of[index] - best)
        total += values.of[index]
    for index in range(count):
        values.of[index] /= total
