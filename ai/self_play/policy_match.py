# kernel
"""Games between policies with no search, quick enough to show how training goes."""

from ai.search.evaluator import Evaluator
from ai.search.shortlist import Shortlist, begin
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, below, mix, nogil
from engine.kernel.seats import NOBODY
from engine.kernel.state import State


class PolicyMatch:
    """One seat plays the pupil's best move, and the others the opponent's, or else at random."""

    _pupil: Evaluator
    _opponent: Evaluator
    _at_random: bool
    _legal: MoveList

    def __init__(self, pupil: Evaluator, opponent: Evaluator | None) -> None:
        self._pupil = pupil
        self._opponent = opponent or pupil
        self._at_random = opponent is None
        self._legal = MoveList()

    def finish(self, state: State, seat: int, seed: Word) -> State:
        """Play this state to its end."""
        with nogil:
            while state.decider() != NOBODY:
                seed = mix(seed, 0)
                state.apply(self._move(state, seat, seed))
        return state

    def _move(self, state: State, seat: int, luck: Word) -> int:
        best = Shortlist()
        begin(best, 1)
        if state.decider() == seat:
            self._pupil.prior(state, best)
        elif self._at_random:
            state.generate(self._legal)
            return self._legal.moves[below(luck, self._legal.count)]
        else:
            self._opponent.prior(state, best)
        return best.moves[0]
