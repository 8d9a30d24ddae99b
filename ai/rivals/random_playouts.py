# kernel
"""A strategy that needs only the rules: play at random to the end, and see who wins."""

from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, offer
from ai.search.strategy import Strategy
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, below, mix
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

ROUNDS_AHEAD = 40  # a game that is not over by then counts as even
TIE_BREAKS = 1000
FAINT = 1e-5  # times a tie-break, a score that sorts the moves and outweighs no result


class RandomPlayouts(Strategy):
    _luck: Word
    _legal: MoveList

    def __init__(self, seed: Word) -> None:
        self._luck = seed
        self._legal = MoveList()

    def rank(self, state: State, shortlist: Shortlist) -> None:
        """In a random order, so that a full shortlist is a fair sample of the moves."""
        state.generate(self._legal)
        for move in self._legal.moves[: self._legal.count]:
            offer(shortlist, move, FAINT * self._random(TIE_BREAKS))

    def playout_move(self, state: State) -> int:
        state.generate(self._legal)
        return self._legal.moves[self._random(self._legal.count)]

    def horizon(self, state: State) -> int:
        return state.clock() + ROUNDS_AHEAD * state.seats

    def evaluate(self, state: State, results: SeatValues) -> None:
        for seat in range(state.seats):
            results.of[seat] = state.share(seat) if state.decider() == NOBODY else 1.0 / state.seats

    def _random(self, limit: int) -> int:
        self._luck = mix(self._luck, 0)
        return below(self._luck, limit)
