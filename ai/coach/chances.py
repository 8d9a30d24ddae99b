"""Winning chances, as one seat may reckon them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean
from threading import Event
from typing import Self

from ai.coach.calibration import calibration_of
from ai.coach.futures import Futures
from ai.net.edition import Edition, edition_of
from ai.rivals.evaluators import evaluator_for
from ai.search.evaluator import Evaluator
from engine.errors import StoppedError
from engine.game import Game
from engine.kernel.move_list import NO_MOVE
from engine.kernel.state import State

SURE = 2.0  # standard errors by which one move must beat another to count as better,
LEAST_GAP = 0.015  # and the least chance
BATCH = 32


@dataclass(frozen=True)
class Sample:
    """Each side's chance in each of some imagined worlds."""

    worlds: list[list[float]]
    own: int  # the side of the seat that imagined them
    chancy: bool  # whether the worlds differ in what the seat sees straight after the move

    @property
    def chance(self) -> float:
        return fmean(world[self.own] for world in self.worlds)

    def means(self) -> list[float]:
        return [fmean(column) for column in zip(*self.worlds, strict=True)]

    def beats(self, other: "Sample") -> bool:
        """Beyond doubt, and by enough to matter. Both must come from the same worlds."""
        pairs = zip(self.worlds, other.worlds, strict=True)
        leads = [ours[self.own] - its[self.own] for ours, its in pairs]
        return fmean(leads) > max(LEAST_GAP, SURE * standard_error(leads))


def standard_error(values: Sequence[float]) -> float:
    mean = fmean(values)
    return sqrt(fmean((value - mean) ** 2 for value in values) / max(1, len(values) - 1))


@dataclass(frozen=True)
class ChanceEstimator:
    """Every state that it is given must hold no more than the seat knows."""

    edition: Edition
    seat: int
    sides: Sequence[int]  # by seat; the first seats have the sides 0, 1 and so on
    stop: Event = field(default_factory=Event)

    @classmethod
    def at(cls, game: Game, seat: int) -> Self:
        return cls(edition_of(game.record()), seat, game.view(None).sides)

    def evaluator(self, knowledge: State) -> Evaluator:
        return evaluator_for(self.edition, knowledge)

    def futures(self, knowledge: State) -> Futures:
        return Futures(knowledge, self.seat, self.evaluator(knowledge))

    def batches(self, worlds: range) -> Iterator[tuple[int, int]]:
        """The first world and the size of each. Raises StoppedError once `stop` is set."""
        for first in worlds[::BATCH]:
            if self.stop.is_set():
                raise StoppedError
            yield first, min(BATCH, worlds.stop - first)

    def samples(
        self, knowledge: State, moves: Sequence[int], worlds: range, until: State | None = None
    ) -> list[Sample]:
        """Every move meets the same worlds, which are played to the end of the turn of `until`."""
        turn, _view = (until or knowledge).decision()
        futures = self.futures(knowledge)
        return [self._sample(futures, move, worlds, turn + 1) for move in moves]

    def _sample(self, futures: Futures, move: int, worlds: range, horizon: int) -> Sample:
        batches = self.batches(worlds)
        found = [each for batch in batches for each in futures.after(move, *batch, horizon)]
        own, count = self.sides[self.seat], len(set(self.sides))
        calibration = calibration_of(self.edition)
        chances = [calibration.chances(values[:count], own) for _seen, values in found]
        return Sample(chances, own, len({seen for seen, _values in found}) > 1)

    def now(self, knowledge: State, worlds: int) -> Sample:
        return self.samples(knowledge, [NO_MOVE], range(worlds))[0]

    def chances(self, sample: Sample) -> tuple[float, ...]:
        """By seat, the chance of its side."""
        means = sample.means()
        return tuple(means[side] for side in self.sides)
