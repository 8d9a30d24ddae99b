# kernel
"""Random playouts to the end of the game."""

from ai.search.seat_values import Results
from ai.search.shortlist import Shortlist, offer
from ai.search.strategy import Strategy
from engine.kernel.move_list import MoveList
from engine.kernel.native import below
from engine.kernel.state import State


class ProspectorsStrategy(Strategy):
    _legal: MoveList

    def __init__(self) -> None:
        self._legal = MoveList()

    def rank(self, state: State, shortlist: Shortlist) -> None:
        state.generate(self._legal)
        for move in self._legal.moves[: self._legal.count]:
            offer(shortlist, move, 0.0)

    def playout_move(self, state: State) -> int:
        state.generate(self._legal)
        return self._legal.moves[below(state.fingerprint(state.decider()), self._legal.count)]

    def horizon(self, state: State) -> int:
        return state.clock() + 100 * state.seats

    def evaluate(self, state: State, results: Results) -> None:
        for seat in range(state.seats):
            results.of[seat] = state.share(seat)
