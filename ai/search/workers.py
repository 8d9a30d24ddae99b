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
        self._rounds = [1] * len(simulators)  # the visits of each tree between looks at the clock

    def run(self, trees: Sequence[Tree], share: float) -> None:
        """Visit the trees equally often, until this share of the whole budget is used."""
        visits = max(1, (int(share * self._budget.simulations) - self.simulations) // len(trees))
        threads = min(len(self._simulators), len(trees))

        def work(thread: int) -> int:
            return self._grow(thread, trees[thread::threads], visits, share)

        helping = self._helpers.map(work, range(1, threads))
        self.simulations += work(0) + sum(helping)

    def _grow(self, thread: int, trees: Sequence[Tree], visits: int, share: float) -> int:
        """One thread's part, in which it waits for no other. Gives its simulations."""
        budget, done = self._budget, 0
        while visits and not self._is_over(share):
            began, count = time.perf_counter(), min(visits, self._rounds[thread])
            for tree in trees:
                if not budget.stop.is_set():
                    self._simulators[thread].simulate(tree, self._seed, count)
                    done += count
            visits -= count
            left = share * budget.seconds - (budget.clock() - self._start)
            each = (time.perf_counter() - began) / count or ROUND_SECONDS
            self._rounds[thread] = max(1, min(8 * count, int(min(ROUND_SECONDS, left) / each)))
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
