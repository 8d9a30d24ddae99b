"""Running simulations within a budget, on one thread or several."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager

from ai.search.budget import Budget
from ai.search.simulator import Simulator
from ai.search.tree import Tree

ROUND_SECONDS = 0.004  # short enough to stop at once, long enough to need the GIL seldom


class Workers:
    """Each tree grows by itself, so neither the threads nor the rounds' sizes change a result."""

    def __init__(
        self, simulators: Sequence[Simulator], helpers: Executor, seed: int, budget: Budget
    ) -> None:
        self.simulations = 0
        self._simulators = simulators
        self._helpers = helpers
        self._seed = seed
        self._budget = budget
        self._start = budget.clock()
        self._round = 1  # the visits of each tree between two looks at the clock

    def run(self, trees: Sequence[Tree], share: float) -> None:
        """Visit the trees equally often, until this share of the whole budget is used."""
        visits = max(1, (int(share * self._budget.simulations) - self.simulations) // len(trees))
        shares = [trees[i :: len(self._simulators)] for i in range(len(self._simulators))]
        first, *others = zip(self._simulators, filter(None, shares), strict=False)
        while visits and not self._is_over(share):
            began, count = time.perf_counter(), min(visits, self._round)
            helping = [self._helpers.submit(self._visit, *other, count) for other in others]
            self.simulations += self._visit(*first, count) + sum(it.result() for it in helping)
            visits -= count
            left = share * self._budget.seconds - (self._budget.clock() - self._start)
            each = (time.perf_counter() - began) / count or ROUND_SECONDS
            self._round = max(1, min(8 * count, int(min(ROUND_SECONDS, left) / each)))

    def _visit(self, simulator: Simulator, trees: Sequence[Tree], count: int) -> int:
        done = 0
        for tree in trees:
            if not self._budget.stop.is_set():
                simulator.simulate(tree, self._seed, count)
                done += count
        return done

    def _is_over(self, share: float) -> bool:
        budget = self._budget
        return budget.clock() - self._start >= share * budget.seconds or budget.stop.is_set()


@contextmanager
def working(
    simulator: Callable[[], Simulator], threads: int, seed: int, budget: Budget
) -> Iterator[Workers]:
    with ThreadPoolExecutor(threads, "search") as helpers:
        yield Workers([simulator() for _ in range(threads)], helpers, seed, budget)
