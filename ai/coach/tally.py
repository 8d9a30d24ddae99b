# kernel
"""Adding up how the gauges rise and fall in one future, for a seat and for its rivals."""

from dataclasses import dataclass

from engine.kernel.bits import among
from engine.kernel.gauges import MAX_GAUGES, Gauges
from engine.kernel.native import array
from engine.kernel.seats import MAX_SEATS

WON = MAX_GAUGES - 1  # no game uses this gauge; it rises when a side wins
TALLY_SIZE = 4 * MAX_GAUGES


@dataclass
class Tally:
    seat: int = 0
    rivals: int = 0  # a bit for each seat of another side
    last: list[Gauges] = array(Gauges, MAX_SEATS)
    changes: list[int] = array(int, TALLY_SIZE)


def place_of(gauge: int, of_rivals: bool, falls: bool) -> int:
    """Where `changes` has it."""
    return 4 * gauge + (2 if of_rivals else 0) + (1 if falls else 0)


def count_changes(tally: Tally, seat: int, now: Gauges) -> None:
    of_rivals: bool = among(tally.rivals, seat)
    for gauge in range(MAX_GAUGES):
        change: int = now.of[gauge] - tally.last[seat].of[gauge]
        if change != 0 and (of_rivals or seat == tally.seat):
            tally.changes[place_of(gauge, of_rivals, change < 0)] += max(change, -change)
        tally.last[seat].of[gauge] = now.of[gauge]
