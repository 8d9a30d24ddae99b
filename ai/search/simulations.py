"""Running simulations within a budget, on one thread or several."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import islice
from threading import Event
from types import TracebackType
from typing import Self

from ai.search.batch import LARGEST_BATCH
from ai.search.tree import Tree

BATCH_SECONDS = 0.003  # short enough to stop at once, long enough to need the GIL seldom
UNLIMITED = 1 << 40


@dataclass(frozen=True)
class Budget:
    """A search ends with its simulations or its seconds, or when `stop` is set."""

    simulations: int = UNLIMITED
    seconds: float = math.inf
    clock: Callable[[], float] = time.perf_counter  # `monotonic` is coarse on Windows
    stop: Event = field(default_factory=Event)


class Simulations:
    """Tries moves in imagined worlds, with a tree for each thread.

    Every move meets the same worlds in the same order, so that luck cancels when they are compared.
    """

    def __init__(self, trees: Sequence[Tree], seed: int, budget: Budget) -> None:
        self.simulations = 0
        self._trees = trees
        self._seed = seed >> 1  # which leaves room to add the number of a world
        self._budget = budget
        self._start = budget.clock()
        self._worlds = 0
        self._totals: dict[int, float] = {}
        self._counts: dict[int, int] = {}
        self._helpers = ThreadPoolExecutor(len(trees), "search")
        self._abandoned = False

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        self._abandoned = True
        self._helpers.shutdown()

    def count(self, move: int) -> int:
        return self._counts.get(move, 0)

    def mean(self, move: int) -> float:
        return self._totals[move] / self._counts[move] if self.count(move) else 0.0

    def run(self, moves: Sequence[int], share: float) -> None:
        """Try the moves equally often, until this share of the whole budget is used."""
        allowed = int(share * self._budget.simulations) - self.simulations
        worlds = range(self._worlds, self._worlds + max(1, allowed // len(moves)))
        self._worlds = worlds.stop
        threads = len(self._trees)
        parts = [(tree, moves, worlds[i::threads], share) for i, tree in enumerate(self._trees)]
        others = [self._helpers.submit(self._work, *part) for part in parts[1:]]
        for totals, counts in [self._work(*parts[0]), *(other.result() for other in others)]:
            self.simulations += sum(counts)
            for move, total, count in zip(moves, totals, counts, strict=True):
                self._totals[move] = self._totals.get(move, 0.0) + total
                self._counts[move] = self.count(move) + count

    def _work(
        self, tree: Tree, moves: Sequence[int], worlds: range, share: float
    ) -> tuple[list[float], list[int]]:
        """Each move's total value and its number of trials. The batches' sizes change neither."""
        trials = ((move, self._seed + world) for world in worlds for move in moves)
        totals = [0.0] * len(moves)
        whole_worlds = 0
        values: list[float] = []
        size = 1
        while not self._is_over(share) and (batch := list(islice(trials, size))):
            began = time.perf_counter()
            values += tree.simulate(batch)
            quick = time.perf_counter() - began < BATCH_SECONDS
            size = min(LARGEST_BATCH, 2 * size) if quick else max(1, size * 3 // 4)
            while len(values) >= len(moves):
                totals = [total + value for total, value in zip(totals, values, strict=False)]
                del values[: len(moves)]
                whole_worlds += 1
        if whole_worlds or self._counts:
            return totals, [whole_worlds] * len(moves)
        untried = len(moves) - len(values)  # half a world is better than none
        return values + [0.0] * untried, [1] * len(values) + [0] * untried

    def _is_over(self, share: float) -> bool:
        budget = self._budget
        late = budget.clock() - self._start >= share * budget.seconds
        return late or self._abandoned or budget.stop.is_set()
