# kernel
"""The evaluator of a game that has no net yet: play at random to the end, and see who wins."""

from ai.search.evaluator import Evaluator
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, offer
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, below, mix
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

ROUNDS_AHEAD = 40  # a game that is not over by then counts as even
TIE_BREAKS = 1000
FAINT = 1e-5  # times a tie-break, a logit that sorts the moves and outweighs no result


class RandomPlayouts(Evaluator):
    _playout: State
    _legal: MoveList

    def __init__(self, state: State) -> None:
        """Any state of the game in hand."""
        self._playout = state.copy()
        self._legal = MoveList()

    def prior(self, state: State, shortlist: Shortlist) -> None:
        """In a random order, so that a full shortlist is a fair sample of the moves."""
        view: Word = state.fingerprint(state.decider())
        state.generate(self._legal)
        for move in self._legal.moves[: self._legal.count]:
            offer(shortlist, move, FAINT * below(mix(view, move), TIE_BREAKS))

    def estimate(self, state: State, values: SeatValues) -> None:
        """The moves vary with the luck of the imagined world, since each comes from a view."""
        horizon: int = state.clock() + ROUNDS_AHEAD * state.seats
        luck: Word = 0
        self._playout.copy_from(state)
        while self._playout.decider() != NOBODY and self._playout.clock() < horizon:
            luck = mix(luck, self._playout.fingerprint(self._playout.decider()))
            self._playout.generate(self._legal)
            self._playout.apply(self._legal.moves[below(luck, self._legal.count)])
        is_over = self._playout.decider() == NOBODY
        for seat in range(state.seats):
            values.of[seat] = self._playout.share(seat) if is_over else 1.0 / state.seats
