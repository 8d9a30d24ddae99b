# kernel
"""What the search needs beyond the rules: a prior over moves, and a value of positions."""

from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from engine.kernel.native import nogil
from engine.kernel.seats import NOBODY
from engine.kernel.state import State


class Evaluator:
    """It may keep scratch space, so each thread has its own.

    Its answers must depend on nothing but the state that it is given.
    """

    def prior(self, state: State, shortlist: Shortlist) -> None:
        """Offer the legal moves with their logits, from what the decider knows."""
        raise NotImplementedError

    def estimate(self, state: State, values: SeatValues) -> None:
        """The share of the win that each seat's side can expect, in a game that is not over."""
        raise NotImplementedError

    def reward(self, state: State, move: int) -> float:
        """What the decider's style gets for a move, beside the result."""
        return 0.0

    def value(self, state: State, values: SeatValues) -> None:
        """The result, or before the end its estimate."""
        if state.decider() == NOBODY:
            for seat in range(state.seats):
                values.of[seat] = state.share(seat)
        else:
            self.estimate(state, values)

    def best_moves(self, state: State, limit: int) -> list[tuple[int, float]]:
        """For Python: up to `limit` moves with their logits, the highest first."""
        shortlist = Shortlist()
        begin(shortlist, limit)
        with nogil:
            self.prior(state, shortlist)
        found = []
        for index in range(shortlist.count):
            found.append((shortlist.moves[index], shortlist.scores[index]))  # noqa: PERF401
        return found

    def rewarded(self, state: State, move: int) -> object:
        """For Python: the `reward`."""
        return self.reward(state, move)

    def values(self, state: State) -> list[float]:
        """For Python: each seat's `value`."""
        values = SeatValues()
        with nogil:
            self.value(state, values)
        found = []
        for value in values.of[: state.seats]:
            found.append(value)  # noqa: PERF402
        return found
