# kernel
"""What a side earns beside its chance to win: its score as it grows, and at last the win itself.

Sooner is better, and moves take effort. In a decided game all moves have the same chance, and
these earnings are what keeps a rival playing with a purpose.
"""

from dataclasses import dataclass

from ai.net.net_evaluator import NetEvaluator
from ai.search.seat_values import SeatValues
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

WAITING = 0.12  # the discount for a round


@dataclass
class Stakes:
    prize: float = 0.0  # for a win
    effort: float = 0.0  # for a move that does not end the turn, so passing is free


def earn(
    evaluator: NetEvaluator, before: State, after: State, stakes: Stakes, earned: SeatValues
) -> None:
    """By seat, what its side earns by one move and from there on.

    The evaluator has just valued the later state.
    """
    sides = evaluator.features.sides(before)
    gains = SeatValues()
    for seat in range(before.seats):
        gain: float = evaluator.features.score(after, seat) - evaluator.features.score(before, seat)
        gains.of[seat % sides] += gain * sides / before.seats
    if after.decider() == before.decider():
        gains.of[before.decider() % sides] -= stakes.effort
    is_over: bool = after.decider() == NOBODY
    kept: float = 1.0 / (1.0 + WAITING * max(0, after.clock() - before.clock()) / before.seats)
    for seat in range(before.seats):
        later: float = stakes.prize * after.share(seat) if is_over else evaluator.earnings.of[seat]
        earned.of[seat] = gains.of[seat % sides] + kept * later
