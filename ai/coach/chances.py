"""Winning chances, as one seat may reckon them."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from math import sqrt
from statistics import fmean, stdev
from threading import Event
from typing import cast

import resources
from ai.coach.futures import Futures
from ai.rivals.registry import SKILLS
from ai.search.strategy import Strategy
from engine.errors import StoppedError
from engine.files.json_files import read_json
from engine.kernel.move_list import NO_MOVE
from engine.kernel.native import mix
from engine.kernel.state import State

SHARPNESS_FILE = resources.ROOT / "weights" / "chances.json"
LEAST_VALUE = 1e-4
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

    game_id: str
    seat: int
    sides: Sequence[int]  # by seat
    stop: Event = field(default_factory=Event)

    def strategy(self, knowledge: State) -> Strategy:
        skill = SKILLS[self.game_id]
        return skill.strategy(knowledge, skill.ladder[-1].manner)

    def samples(
        self, knowledge: State, moves: Sequence[int], worlds: range, until: State | None = None
    ) -> list[Sample]:
        """Every move meets the same worlds. They are played as far as a search of `until` would."""
        strategy = self.strategy(knowledge)
        horizon = cast(int, strategy.horizon_of(until or knowledge))
        futures = Futures(knowledge, self.seat, strategy, horizon)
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
        return sharpened(sample.means(), self.sides, sharpness(self.game_id))


def sharpened(values: Sequence[float], sides: Sequence[int], power: float) -> tuple[float, ...]:
    """By seat, the chance of its side. The evaluation's values go by rank, but not by scale."""
    weights = {side: max(LEAST_VALUE, values[sides.index(side)]) ** power for side in sides}
    total = sum(weights.values())
    return tuple(weights[side] / total for side in sides)


@cache
def sharpness(game_id: str) -> float:
    """The power that makes the chances come true. `tools.calibration` fits it."""
    return float(read_json(SHARPNESS_FILE).get(game_id, 1))
