"""Winning chances, as one seat may reckon them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from threading import Event

from ai.coach.futures import Futures
from ai.net.edition import Edition
from ai.rivals.evaluators import evaluator_for
from ai.search.evaluator import Evaluator
from engine.errors import StoppedError
from engine.kernel.move_list import NO_MOVE
from engine.kernel.native import mix
from engine.kernel.state import State

SURE = 2.0  # standard errors by which one move must beat another to count as better


@dataclass(frozen=True)
class Sample:
    """Each seat's value in each of some imagined worlds."""

    values: list[list[float]]
    chancy: bool  # whether the worlds differ in what the seat sees straight after the move

    def means(self) -> list[float]:
        return [fmean(column) for column in zip(*self.values, strict=True)]

    def beats(self, other: "Sample", seat: int) -> bool:
        """Beyond doubt. Both must come from the same worlds."""
        leads = [
            ours[seat] - its[seat] for ours, its in zip(self.values, other.values, strict=True)
        ]
        return fmean(leads) > SURE * stdev(leads) / sqrt(len(leads))


@dataclass(frozen=True)
class ChanceEstimator:
    """Every state that it is given must hold no more than the seat knows."""

    edition: Edition
    seat: int
    sides: Sequence[int]  # by seat
    stop: Event = field(default_factory=Event)

    def evaluator(self, knowledge: State) -> Evaluator:
        return evaluator_for(self.edition, knowledge)

    def samples(
        self, knowledge: State, moves: Sequence[int], worlds: range, until: State | None = None
    ) -> list[Sample]:
        """Every move meets the same worlds, which are played to the end of the turn of `until`."""
        turn, _view = (until or knowledge).decision()
        futures = Futures(knowledge, self.seat, self.evaluator(knowledge), turn + 1)
        return list(map(partial(self._sample, futures, worlds), moves))

    def _sample(self, futures: Futures, worlds: range, move: int) -> Sample:
        found = []
        for world in worlds:
            if self.stop.is_set():
                raise StoppedError
            if outcome := futures.after(move, mix(0, world)):
                found.append(outcome)
        return Sample([values for _seen, values in found], len({seen for seen, _ in found}) > 1)

    def now(self, knowledge: State, worlds: int) -> Sample:
        return self.samples(knowledge, [NO_MOVE], range(worlds))[0]

    def chances(self, sample: Sample) -> tuple[float, ...]:
        """By seat, the chance of its side. A game that nobody wins counts as even."""
        means = sample.means()
        shares = {side: means[self.sides.index(side)] for side in self.sides}
        unclaimed = (1 - sum(shares.values())) / len(shares)
        return tuple(min(1.0, max(0.0, shares[side] + unclaimed)) for side in self.sides)
