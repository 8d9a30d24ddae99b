# kernel
"""Whose turn comes next."""

from engine.kernel.bits import among
from engine.kernel.seats import NOBODY


def first_still_in(start: int, players: int, out: int) -> int:
    """The first seat from `start` on that is not among `out`. NOBODY if the round has no more."""
    for seat in range(start, players):
        if not among(out, seat):
            return seat
    return NOBODY
