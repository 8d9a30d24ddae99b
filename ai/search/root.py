"""Choosing the move at the root: by the policy alone, by sequential halving, hastily, or flat.

The halving follows "Policy improvement by planning with Gumbel" (Danihelka and others, 2022).
"""

import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import cast

from ai.search.budget import Budget
from ai.search.evaluator import Evaluator
from ai.search.shortlist import WIDEST
from ai.search.simulator import Simulator
from ai.search.tree import Tree
from ai.search.workers import Workers, working
from engine.kernel.native import mix
from engine.kernel.state import State

EXPLORATION = 0.2  # small, since sibling moves seldom differ by a tenth of a win
VALUE_SCALE = 60.0  # the logits that a value is worth, in deviations, after one visit
DOUBT = 0.1  # added to the deviation of a result, which vanishes in a game that is decided
NODE_LIMIT = 1 << 16  # for each move, which bounds the memory of an endless search
IMPULSES = 4  # the moves of its instinct that a hasty rival weighs,
SOUND_MOVES = 8  # and those of the evaluator that it holds them against
DECIDED = 0.03  # a chance that is this near to 0 or 1
REWARD_SCALE = 250.0  # in logits; early weights have hardly learned the styles


@dataclass(frozen=True)
class Verdict:
    """The tree of each move that was considered, the chosen one first, and the simulations used."""

    trees: Sequence[Tree]
    simulations: int

    @property
    def move(self) -> int:
        return self.trees[0].move


@dataclass(frozen=True)
class Search:
    knowledge: State
    evaluator: Callable[[], Evaluator]
    seed: int
    budget: Budget
    threads: int = 1

    def by_policy(self) -> Verdict:
        return Verdict(self._candidates(), 0)

    def with_tree(self) -> Verdict:
        """Try the most promising moves, drop the worse half, and repeat until one is left."""
        phases = min(_log2(WIDEST), max(1, _log2(self.budget.simulations) // 2))
        trees = self._candidates()[: 1 << phases]
        phases = max(1, _log2(2 * len(trees) - 1))
        with self._workers() as workers:
            for phase in range(phases):
                left = 1 << phases - phase
                workers.run(trees[:left], (phase + 1) / phases)
                trees[:left] = _by_merit(trees[:left])
            return Verdict(trees, workers.simulations)

    def hastily(self, instinct: Evaluator, spread: float, tolerance: float) -> Verdict:
        """Play any move whose logit is within `spread` of the instinct's best, but no blunder.

        So a weak rival makes many small errors, and no gross ones. In a decided game errors would
        only be senseless, so there it follows the evaluator's policy. A lost one has no blunders.
        """
        liking = {
            move: logit + REWARD_SCALE * cast(float, instinct.rewarded(self.knowledge, move))
            for move, logit in instinct.best_moves(self.knowledge, WIDEST)
        }
        enough = max(liking.values()) - spread
        impulses = sorted(liking, key=lambda it: (-min(enough, liking[it]), mix(self.seed, it)))
        del impulses[IMPULSES:]
        sound = [tree.move for tree in self._candidates()[:SOUND_MOVES]]
        tree_of = {move: Tree(move, 0.0, NODE_LIMIT) for move in impulses + sound}
        trees = list(tree_of.values())
        with self._workers() as workers:
            workers.run(trees, 1.0)
            best = max(map(mean_value, trees))
            if not DECIDED < best < 1 - DECIDED:
                trees = [tree_of[move] for move in dict.fromkeys(sound + impulses)]
            if best > DECIDED:
                trees.sort(key=lambda tree: _is_blunder(mean_value(tree), best, tolerance))
            return Verdict(trees, workers.simulations)

    def flat(self) -> Verdict:
        """Evaluate every legal move equally often, or a random few if the budget allows no more."""
        legal = sorted(self.knowledge.legal_moves(), key=lambda move: mix(self.seed, move))
        trees = [Tree(move, 0.0, 0) for move in legal[: self.budget.simulations]]
        with self._workers() as workers:
            workers.run(trees, 1.0)
            return Verdict(sorted(trees, key=mean_value, reverse=True), workers.simulations)

    def _candidates(self) -> list[Tree]:
        ranked = self.evaluator().best_moves(self.knowledge, WIDEST)
        return [Tree(move, logit, NODE_LIMIT) for move, logit in ranked]

    def _workers(self) -> AbstractContextManager[Workers]:
        def simulator() -> Simulator:
            return Simulator(self.knowledge, self.evaluator(), EXPLORATION)

        return working(simulator, min(self.threads, WIDEST), self.seed, self.budget)


def _by_merit(trees: Sequence[Tree]) -> list[Tree]:
    """The value counts for more against the logit with more visits, and as the game is decided."""
    visits = min(tree.visit_count for tree in trees)
    deviation = _deviation(max(map(mean_value, trees)))
    scale = VALUE_SCALE * math.sqrt(math.sqrt(visits)) / (deviation + DOUBT)
    return sorted(trees, key=lambda tree: -(tree.logit + scale * mean_value(tree)))


def _is_blunder(value: float, best: float, tolerance: float) -> bool:
    """`tolerance` is in deviations of the surer result, so no win or last chance is thrown away."""
    return best - value > tolerance * min(_deviation(best), _deviation(value))


def _deviation(value: float) -> float:
    """That of a result with this chance."""
    chance = min(1.0, max(0.0, value))
    return math.sqrt(chance * (1 - chance))


def mean_value(tree: Tree) -> float:
    return tree.total_value / max(1, tree.visit_count)


def _log2(count: int) -> int:
    return count.bit_length() - 1
