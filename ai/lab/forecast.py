"""Before a run: how long it will take, and what its games will be able to show."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil, comb, sqrt
from statistics import NormalDist
from threading import Event
from time import perf_counter

from msgspec.structs import replace

from ai.lab.estimates import z_for_all
from ai.lab.measures import SEAT_GAP
from ai.lab.plan import Plan
from ai.lab.series import Series
from ai.lab.targets import targets
from ai.matches.process_pool import cores
from ai.matches.statistics import wilson_interval
from engine.errors import StoppedError

TRIAL_SECONDS = 1.5  # for each series
TRIAL_GAMES = 12
TRIAL_SHARE = 20  # a short run gets one game of trial to so many of its own
POWER = 0.8  # how often a gap must show, to count as one that the games can tell
QUICK_RIVAL = "greedy"
ROUNDED_TO = 50


@dataclass(frozen=True)
class Reach:
    gap: float  # the least true seat gap that the games can tell from luck
    doubt: float  # the widest that a share's interval reaches to either side
    target: float  # for the seat gap
    games_needed: int  # by each set, to tell a gap of that size


def reach_of(plan: Plan) -> Reach:
    """In a fair game the difference between two seats' wins has the variance 2 / sides."""
    games_a_deal = Series(plan, False).games_a_deal
    deals = max(1, plan.games / games_a_deal)
    z = z_for_all(comb(plan.sides, 2)) + NormalDist().inv_cdf(POWER)
    spread = z * sqrt(2 / plan.sides)
    target = targets().at(plan.game, plan.sides)[SEAT_GAP].most or 1
    needed = ceil((spread / target) ** 2 / ROUNDED_TO) * ROUNDED_TO * games_a_deal
    doubt = wilson_interval(0.5, deals)[1] - 0.5
    return Reach(min(1.0, spread / sqrt(deals)), doubt, target, needed)


def duration(paces: Sequence[float], games: Sequence[int], jobs: int) -> float:
    """In seconds, from the `pace` and the number of games of each series."""
    pairs = zip(paces, games, strict=True)
    return sum(each * ceil(count / min(jobs, cores())) for each, count in pairs)


def pace(series: Series, games: int, stop: Event | None = None) -> float:
    """The seconds that one of so many games takes, by playing the first few against the clock."""
    if not games:
        return 0.0
    clock, finished, seconds = _Clock(stop or Event()), 0, 0.0
    sets = len(series.plan.sets)
    count = min(TRIAL_GAMES, ceil(games / TRIAL_SHARE))
    with suppress(StoppedError):
        for trial in range(count):
            # The games are spread over the sets, and the seats go round as in the run.
            series.play(trial * sets + (2 * trial + 1) * sets // (2 * count), clock.tick)
            finished, seconds = finished + 1, clock.seconds
    if finished or (stop and stop.is_set()):
        return seconds / max(1, finished)
    # Not one game has ended, so a quick rival shows how many moves there are in one.
    quick = Series(replace(series.plan, rivals=(QUICK_RIVAL,) * len(series.rivals)), False)
    return clock.seconds / max(1, clock.moves - 1) * len(quick.play(0).moves)


class _Clock:
    """It starts after the first move, which also waits for the rivals' files."""

    def __init__(self, stop: Event) -> None:
        self.moves = 0
        self._began = 0.0
        self._stop = stop

    @property
    def seconds(self) -> float:
        return perf_counter() - self._began

    def tick(self) -> None:
        self.moves += 1
        if self.moves == 1:
            self._began = perf_counter()
        if self._stop.is_set() or self.seconds > TRIAL_SECONDS:
            raise StoppedError
