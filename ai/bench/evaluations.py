# kernel
"""Evaluating one position again and again, to measure the speed of the facts and the net."""

from ai.search.evaluator import Evaluator
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from engine.kernel.native import nogil
from engine.kernel.state import State


class Evaluations:
    """Each method gives back its count, since one with only C types is hidden from Python."""

    _state: State
    _evaluator: Evaluator

    def __init__(self, state: State, evaluator: Evaluator) -> None:
        self._state = state
        self._evaluator = evaluator

    def values(self, count: int) -> object:
        values = SeatValues()
        with nogil:
            for _ in range(count):
                self._evaluator.value(self._state, values)
        return count

    def priors(self, count: int) -> object:
        best = Shortlist()
        with nogil:
            for _ in range(count):
                begin(best, 1)
                self._evaluator.prior(self._state, best)
        return count
