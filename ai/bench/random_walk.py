# kernel
"""Random play and nothing else, to measure the speed of a game's rules."""

from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, below, mix, nogil
from engine.kernel.seats import NOBODY
from engine.kernel.state import State


class RandomWalk:
    start: State
    state: State
    luck: Word
    _legal: MoveList

    def __init__(self, start: State) -> None:
        self.start = start
        self.state = start.imagined(0, 0)
        self.luck = 0
        self._legal = MoveList()

    def walk(self, moves: int) -> object:
        """So many times, list all legal moves and apply one. A finished game starts again.

        The result, `moves`, is an object because a method with only C types is hidden from Python.
        """
        with nogil:
            for _ in range(moves):
                self._step()
        return moves

    def _step(self) -> None:
        self.luck = mix(self.luck, 0)
        if self.state.decider() == NOBODY:
            self.state.copy_from(self.start)
            self.state.resample(0, self.luck)
        self.state.generate(self._legal)
        self.state.apply(self._legal.moves[below(self.luck, self._legal.count)])
