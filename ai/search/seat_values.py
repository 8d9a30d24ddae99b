# kernel
"""A number for each seat, such as how well it stands."""

from dataclasses import dataclass

from engine.kernel.native import array, exp
from engine.kernel.seats import MAX_SEATS


@dataclass
class SeatValues:
    of: list[float] = array(float, MAX_SEATS)


def to_chances(results: SeatValues, seats: int, sharpness: float) -> None:
    """Turn scores into winning chances. A lead of 1 / sharpness makes a win e times as likely."""
    best = results.of[0]
    for score in results.of[:seats]:
        best = max(best, score)
    total = 0.0
    for seat in range(seats):
        results.of[seat] = exp(sharpness * (results.of[seat] - best))
        total += results.of[seat]
    for seat in range(seats):
        results.of[seat] /= total
