"""The results of a match, summed up."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import sqrt
from statistics import NormalDist, median

from ai.match import Outcome

Z_95 = NormalDist().inv_cdf(0.975)


class Standings:
    """Equal names are pooled. Every figure needs at least one game."""

    def __init__(self, rivals: Iterable[str]) -> None:
        self.games = 0
        self.endings: Counter[str] = Counter()
        self._wins = dict.fromkeys(rivals, Fraction(0))
        self._rounds: Counter[int] = Counter()

    def add(self, outcome: Outcome) -> None:
        """The winners split the game's one win. If nobody wins, all the seats do."""
        winners = outcome.result.winners or range(len(outcome.rivals))
        for seat in winners:
            self._wins[outcome.rivals[seat]] += Fraction(1, len(winners))
        self.games += 1
        self.endings[outcome.result.reason] += 1
        self._rounds[outcome.rounds] += 1

    @property
    def scores(self) -> dict[str, float]:
        return {name: float(wins / self.games) for name, wins in self._wins.items()}

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        return {name: wilson_interval(score, self.games) for name, score in self.scores.items()}

    @property
    def median_rounds(self) -> float:
        return median(self._rounds.elements())


def wilson_interval(score: float, games: int) -> tuple[float, float]:
    """95% bounds of a share, which stay sound near 0 and 1 and for few games."""
    doubt = Z_95**2 / games
    middle = (score + doubt / 2) / (1 + doubt)
    radius = sqrt(doubt * score * (1 - score) + doubt**2 / 4) / (1 + doubt)
    return max(0.0, min(score, middle - radius)), min(1.0, max(score, middle + radius))
