# kernel
"""Playing on from what one seat knows, to see how every seat stands."""

from ai.search.evaluator import Evaluator
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from engine.kernel.move_list import NO_MOVE, MoveList
from engine.kernel.native import Word, nogil
from engine.kernel.seats import NOBODY
from engine.kernel.state import State


class Futures:
    """The seat need not be the one to move. The policy plays until the clock is `horizon`."""

    root: State
    state: State
    evaluator: Evaluator
    seat: int
    horizon: int
    _glimpse: Word
    _results: SeatValues
    _legal: MoveList
    _best: Shortlist

    def __init__(self, knowledge: State, seat: int, evaluator: Evaluator, horizon: int) -> None:
        self.root = knowledge
        self.state = knowledge.imagined(seat, 0)
        self.evaluator = evaluator
        self.seat = seat
        self.horizon = horizon
        self._glimpse = 0
        self._results = SeatValues()
        self._legal = MoveList()
        self._best = Shortlist()

    def after(self, move: int, world: Word) -> tuple[int, list[float]] | None:
        """A hash of what the seat sees once the move is made, and each seat's value later on.

        None if a rival's move cannot be made in that world, since it needs another hand.
        """
        possible = False
        with nogil:
            possible = self._play(move, world)
        if not possible:
            return None
        values = []
        for value in self._results.of[: self.state.seats]:
            values.append(value)  # noqa: PERF402
        return self._glimpse, values

    def _play(self, move: int, world: Word) -> bool:
        self.state.copy_from(self.root)
        self.state.resample(self.seat, world)
        if move != NO_MOVE:
            if self.state.decider() != self.seat and not self._allows(move):
                return False
            self.state.apply(move)
        self._glimpse = self.state.fingerprint(self.seat)
        while self.state.decider() != NOBODY and self.state.clock() < self.horizon:
            begin(self._best, 1)
            self.evaluator.prior(self.state, self._best)
            self.state.apply(self._best.moves[0])
        self.evaluator.value(self.state, self._results)
        return True

    def _allows(self, move: int) -> bool:
        self.state.generate(self._legal)
        for legal in self._legal.moves[: self._legal.count]:
            if legal == move:
                return True
        return False
