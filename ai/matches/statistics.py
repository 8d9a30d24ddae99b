"""What a score shows: its interval, its Elo and a sequential test.

The games of one deal share their luck, so the deals are the independent trials.
"""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import inf, log, log10, sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)
ELO_SCALE = 400
CAUTION = 0.5  # the spread of two deals that go wholly one way or the other
DECISIVE = log(0.95 / 0.05)  # Wald's bound, for a 5% risk of either error


@dataclass(frozen=True)
class ScoreStatistics:
    """A rival's score, how many independent games that is worth, and what an equal would score."""

    score: float
    weight: float
    par: float

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.score, self.weight)

    def elo(self, score: float) -> float:
        """The lead over the other seats that gives this score. A clean sweep's is infinite."""
        if self.par == 1:
            return 0.0
        if score in (0, 1):
            return inf if score else -inf
        return ELO_SCALE * log10(_odds(score) / _odds(self.par))

    def verdict(self, low: float, high: float) -> bool | None:
        """Whether the lead is `high` Elo rather than `low`, or None while that is still open."""
        poor, good = self._expected(low), self._expected(high)
        per_game = self.score * log(good / poor) + (1 - self.score) * log((1 - good) / (1 - poor))
        return per_game > 0 if abs(self.weight * per_game) >= DECISIVE else None

    def _expected(self, elo: float) -> float:
        odds = _odds(self.par) * 10 ** (elo / ELO_SCALE)
        return odds / (1 + odds)


def weigh(deals: Counter[tuple[Fraction, int]], par: float) -> ScoreStatistics:
    """`deals` counts how often a deal brought so many wins in so many games."""
    games = sum(count * size for (_wins, size), count in deals.items())
    score = sum(count * wins for (wins, _size), count in deals.items()) / games
    squares = sum(count * size**2 for (_wins, size), count in deals.items())
    misses = sum(count * (wins - score * size) ** 2 for (wins, size), count in deals.items())
    return ScoreStatistics(float(score), worth(score, games, squares, misses), par)


def worth(score: Fraction | float, games: float, squares: float, misses: Fraction | float) -> float:
    """How many independent games a score rests on.

    `squares` sums the deals' squared sizes, and `misses` their squared departures from the score.
    A deal is worth one game if its games all go the same way, and more as the deals' scores vary
    less than that. CAUTION keeps a few even deals from passing for certainty.
    """
    trials = games**2 / squares  # the deals, of which an unfinished one counts for less
    widest, spread = trials * score * (1 - score), trials * misses / squares
    return trials * (widest + CAUTION) / (spread + CAUTION)


def wilson_interval(score: float, games: float) -> tuple[float, float]:
    """95% bounds of a share, which stay sound near 0 and 1 and for few games."""
    doubt = Z_95**2 / games
    middle = (score + doubt / 2) / (1 + doubt)
    radius = sqrt(doubt * score * (1 - score) + doubt**2 / 4) / (1 + doubt)
    return max(0.0, min(score, middle - radius)), min(1.0, max(score, middle + radius))


def _odds(share: float) -> float:
    return share / (1 - share)
