# kernel
"""What a side earns beside its chance to win: its score as it grows, and at last the win itself.

Sooner is better, and moves take effort. In a decided game all moves have the same chance, and
these earnings are what keeps a rival playing with a purpose.
"""

from ai.net.features import Features
from ai.search.seat_values import SeatValues
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

WAITING = 0.12  # the discount for a round
EFFORT = 0.006  # for a move that does not end the turn, so passing is free


def earn(
    features: Features, before: State, after: State, later: SeatValues, earned: SeatValues
) -> None:
    """By seat, what its side earns by one move and from there on. `later` is the net's estimate."""
    sides = features.sides(before)
    gains = SeatValues()
    for seat in range(before.seats):
        gain: float = features.score(after, seat) - features.score(before, seat)
        gains.of[seat % sides] += gain * sides / before.seats
    if after.decider() == before.decider():
        gains.of[before.decider() % sides] -= EFFORT
    kept: float = 1.0 / (1.0 + WAITING * max(0, after.clock() - before.clock()) / before.seats)
    for seat in range(before.seats):
        rest: float = after.share(seat) if after.decider() == NOBODY else later.of[seat]
        earned.of[seat] = gains.of[seat % sides] + kept * rest
