"""Choosing a move by simulation: with a tree and sequential halving, or flat."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from ai.search.simulations import Budget, Simulations
from ai.search.strategy import Strategy
from ai.search.tree import Tree
from engine.kernel.native import below, mix
from engine.kernel.state import State

TRUST = 0.1  # what a point of the strategy's score counts beside the result of one simulation,
LASTING_TRUST = 0.004  # and beside any number, since the evaluation's errors do not average out


@dataclass(frozen=True)
class Verdict:
    """The chosen move, how it fared from 0 to 1, and the simulations that it took to choose it."""

    move: int
    value: float
    simulations: int


@dataclass(frozen=True)
class Search:
    knowledge: State
    strategy: Callable[[], Strategy]
    seed: int
    budget: Budget
    threads: int = 1

    def with_tree(self, noise: float = 0.0) -> Verdict:
        """Try the most promising moves, drop the worse half, and repeat until one is left."""
        trees = self._trees(grow=True)
        candidates = trees[0].candidates()
        scores = {move: score for move, score, _ in candidates}
        biases = {
            move: leaning + noise * _bell(mix(self.seed, move)) for move, _, leaning in candidates
        }
        with Simulations(trees, self.seed, self.budget) as trials:

            def merit(move: int) -> float:
                hunch = scores[move] * (LASTING_TRUST + TRUST / math.sqrt(1 + trials.count(move)))
                return trials.mean(move) + hunch + biases[move]

            breadth = max(2, math.isqrt(self.budget.simulations))
            moves = sorted(scores, key=merit, reverse=True)[:breadth]
            phases = math.ceil(math.log2(len(moves)))
            for phase in range(1, phases + 1):
                trials.run(moves, phase / phases)
                moves = sorted(moves, key=merit, reverse=True)[: (len(moves) + 1) // 2]
            return Verdict(moves[0], trials.mean(moves[0]), trials.simulations)

    def flat(self) -> Verdict:
        """Try every legal move equally often, or a random few if the budget allows no more."""
        legal = sorted(self.knowledge.legal_moves(), key=lambda move: mix(self.seed, move))
        moves = legal[: self.budget.simulations]
        with Simulations(self._trees(grow=False), self.seed, self.budget) as trials:
            trials.run(moves, 1.0)
            best = max(moves, key=trials.mean)
            return Verdict(best, trials.mean(best), trials.simulations)

    def _trees(self, *, grow: bool) -> list[Tree]:
        stop = self.budget.stop
        return [Tree(self.knowledge, self.strategy(), grow, stop) for _ in range(self.threads)]


def _bell(word: int) -> float:
    """A number from a hash, roughly normal with a deviation of 1."""
    return 2 * sum(below(mix(word, part), 1 << 20) / (1 << 20) - 0.5 for part in range(3))
