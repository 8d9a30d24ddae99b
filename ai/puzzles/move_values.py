"""What each move of a decision is worth, by a tree search under every one of them."""

from collections.abc import Iterable

from ai.coach.chances import ChanceEstimator
from ai.search.root import EXPLORATION, NODE_LIMIT
from ai.search.simulator import Simulator
from ai.search.tree import Tree
from engine.errors import StoppedError
from engine.kernel.native import mix
from engine.kernel.state import State


class MoveValues:
    """Every move meets the same worlds, so luck favours none. `of` has the seat's chances."""

    def __init__(self, estimator: ChanceEstimator, knowledge: State, seed: int) -> None:
        self._simulator = Simulator(knowledge, estimator.evaluator(knowledge), EXPLORATION)
        self._stop = estimator.stop
        self._seed = mix(knowledge.decision()[1], seed)  # or all would meet the same few dice
        self._trees: dict[int, Tree] = {}
        self.of: dict[int, float] = {}

    def search(self, moves: Iterable[int], visits: int) -> None:
        """Bring each move up to so many visits. Raises StoppedError once `stop` is set.

        The first quarter does not count, since the tree is then still finding how to go on.
        """
        for move in moves:
            if self._stop.is_set():
                raise StoppedError
            tree = self._trees.setdefault(move, Tree(move, 0.0, NODE_LIMIT))
            if tree.visit_count < visits:
                self._simulator.simulate(tree, self._seed, max(0, visits // 4 - tree.visit_count))
                count, total = visits - tree.visit_count, tree.total_value
                self._simulator.simulate(tree, self._seed, count)
                self.of[move] = (tree.total_value - total) / count

    def ranked(self) -> list[int]:
        return sorted(self.of, key=lambda move: -self.of[move])

    def within(self, margin: float) -> list[int]:
        """The moves that are less than this behind the best, which comes first."""
        best = max(self.of.values())
        return [move for move in self.ranked() if best - self.of[move] < margin]
