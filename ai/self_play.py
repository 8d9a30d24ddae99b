# kernel
"""Quick play for training: a few candidates, each judged at the end of the turn, with no tree."""

from ai.results import Results
from ai.shortlist import WIDEST, Shortlist, begin
from ai.strategy import Strategy
from engine.native import Word, below, mix
from engine.seats import NOBODY
from engine.state import State

TRUST = 0.06  # what a point of the strategy's score counts beside a win


class SelfPlay:
    """With no `worlds` it follows the playout policy. One move in `wander` is any candidate."""

    strategy: Strategy
    trial: State
    breadth: int
    worlds: int
    wander: int

    def __init__(
        self, strategy: Strategy, table: State, breadth: int, worlds: int, wander: int
    ) -> None:
        self.strategy = strategy
        self.trial = table.copy()
        self.breadth = breadth
        self.worlds = worlds
        self.wander = wander

    def play_turn(self, state: State, seed: Word) -> State:
        """Play until the state's clock changes or the game ends, and return the state."""
        turn = state.clock()
        luck: Word = mix(seed, turn)
        while state.decider() != NOBODY and state.clock() == turn:
            luck = mix(luck, 0)
            state.apply(self._choose(state, luck))
        return state

    def _choose(self, state: State, luck: Word) -> int:
        shortlist = Shortlist()
        if below(luck, self.wander) == 0:
            begin(shortlist, WIDEST)
            self.strategy.rank(state, shortlist)
            return shortlist.moves[below(mix(luck, 1), shortlist.count)]
        if self.worlds == 0:
            return self.strategy.playout_move(state)
        begin(shortlist, self.breadth)
        self.strategy.rank(state, shortlist)
        best = 0
        best_merit = -1e9
        for index in range(shortlist.count if shortlist.count > 1 else 0):
            merit = self._try(state, shortlist.moves[index], luck) + TRUST * shortlist.scores[index]
            if merit > best_merit:
                best = index
                best_merit = merit
        return shortlist.moves[best]

    def _try(self, state: State, move: int, luck: Word) -> float:
        results = Results()
        seat = state.decider()
        total = 0.0
        for world in range(self.worlds):
            self.trial.copy_from(state)
            self.trial.resample(seat, mix(luck, world))
            self.trial.apply(move)
            while self.trial.decider() != NOBODY and self.trial.clock() == state.clock():
                self.trial.apply(self.strategy.playout_move(self.trial))
            self.strategy.evaluate(self.trial, results)
            total += results.of[seat]
        return total / self.worlds
