"""Means and shares with their 95% intervals, in memory that does not grow with the games.

The games of one deal share their luck, so the deals are the independent trials.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

from ai.matches.statistics import Z_95, wilson_interval, worth

FEWEST_DEALS = 3  # for a mean to have an interval


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: tuple[float, float] | None
    size: float  # how many games, or other tries, it rests on

    def differs_from(self, other: "Estimate") -> bool:
        """Whether the 95% interval of their difference leaves out 0, by Newcombe's method."""
        lesser, greater = sorted((self, other), key=lambda estimate: estimate.value)
        if not (lesser.interval and greater.interval):
            return False
        doubt = hypot(lesser.interval[1] - lesser.value, greater.value - greater.interval[0])
        return greater.value - lesser.value > doubt


@dataclass(frozen=True)
class _Ratio:
    value: float
    size: float
    squares: float  # of the deals' sizes
    misses: float  # the deals' squared departures from the value

    @property
    def deals(self) -> float:
        """One that is smaller than the others counts for less."""
        return self.size**2 / self.squares


class Tally:
    """Takes the games deal by deal. Each figure is its key's sum over the sum of its base's."""

    def __init__(self, base_of: Callable[[str], str]) -> None:
        self._base_of = base_of
        self._sums: dict[str, tuple[float, float, float]] = {}  # plain, squared, times the base
        self._deal: Hashable = None
        self._open: dict[str, float] = defaultdict(float)
        self._negative: set[str] = set()

    def add(self, deal: Hashable, values: Mapping[str, float]) -> None:
        if deal != self._deal:
            self._sums.update({key: self._with_open(key) for key in self._open})
            self._deal, self._open = deal, defaultdict(float)
        for key, value in values.items():
            self._open[key] += value
            if value < 0:
                self._negative.add(key)

    def total(self, key: str) -> float:
        return self._with_open(key)[0]

    def share(self, key: str) -> Estimate | None:
        """By the method of a match's score. None if there was nothing to take a share of."""
        if not (ratio := self._ratio(key)):
            return None
        score = min(1.0, max(0.0, ratio.value))
        weight = worth(score, ratio.size, ratio.squares, ratio.misses)
        return Estimate(score, wilson_interval(score, weight), ratio.size)

    def mean(self, key: str) -> Estimate | None:
        """With Student's interval."""
        if not (ratio := self._ratio(key)):
            return None
        if ratio.deals < FEWEST_DEALS:
            return Estimate(ratio.value, None, ratio.size)
        freedom = ratio.deals - 1
        radius = _student(freedom) * sqrt(ratio.misses * ratio.deals / freedom) / ratio.size
        low = ratio.value - radius
        low = low if key in self._negative else max(0.0, low)
        return Estimate(ratio.value, (low, ratio.value + radius), ratio.size)

    def widest(self, gaps: Iterable[str]) -> Estimate | None:
        """The largest of several differences between shares, whichever its sign.

        Luck alone makes one of many look large, so the interval holds for all at once (Bonferroni).
        """
        ratios = [ratio for key in gaps if (ratio := self._ratio(key))]
        if not ratios:
            return None
        z = z_for_all(len(ratios))
        lows, highs = zip(*(_gap_bounds(ratio, z) for ratio in ratios), strict=True)
        value = max(abs(ratio.value) for ratio in ratios)
        return Estimate(value, (max(0.0, *lows), min(1.0, max(value, *highs))), ratios[0].size)

    def _with_open(self, key: str) -> tuple[float, float, float]:
        plain, squared, crossed = self._sums.get(key, (0.0, 0.0, 0.0))
        value, base = self._open.get(key, 0.0), self._open.get(self._base_of(key), 0.0)
        return plain + value, squared + value * value, crossed + value * base

    def _ratio(self, key: str) -> _Ratio | None:
        plain, squared, crossed = self._with_open(key)
        size, squares, _crossed = self._with_open(self._base_of(key))
        if size <= 0 or not squares:
            return None
        value = plain / size
        misses = squared - 2 * value * crossed + value * value * squares
        return _Ratio(value, size, squares, max(0.0, misses))


def z_for_all(intervals: int) -> float:
    """How many deviations make so many intervals hold at once, 95 times in 100."""
    return NormalDist().inv_cdf(1 - 0.025 / intervals)


def _gap_bounds(gap: _Ratio, z: float) -> tuple[float, float]:
    """Agresti and Coull's: z squared imagined deals, half won by each, temper a short run."""
    deals = gap.deals + z**2
    middle = abs(gap.value) * gap.deals / deals
    squares = gap.deals * (gap.misses / gap.squares + gap.value**2) + z**2
    radius = z * sqrt((squares / deals - middle**2) / deals)
    return middle - radius, middle + radius


def _student(freedom: float) -> float:
    """The 97.5% point of Student's t, by Fisher's expansion. It is within 1% from 2 degrees."""
    z = Z_95
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))
