"""The results of a match, summed up in memory that does not grow with its length."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from statistics import median

from ai.matches.match import Outcome
from ai.matches.statistics import ScoreStatistics, weigh


class Standings:
    """Takes a match's games in order. Equal names are pooled. Every figure needs a game."""

    def __init__(self, rivals: Sequence[str]) -> None:
        self.games = 0
        self.endings: Counter[str] = Counter()
        self._rivals = rivals
        self._deals = {name: Counter[tuple[Fraction, int]]() for name in rivals}
        self._wins = dict.fromkeys(rivals, Fraction(0))  # in the deal that is being played
        self._rounds: Counter[int] = Counter()

    def add(self, outcome: Outcome) -> None:
        for seat, share in outcome.shares.items():
            self._wins[outcome.rivals[seat]] += share
        self.games += 1
        self.endings[outcome.result.reason] += 1
        self._rounds[outcome.rounds] += 1
        if not self._games_into_deal:
            for name, wins in self._wins.items():
                self._deals[name][wins, len(self._rivals)] += 1
            self._wins = dict.fromkeys(self._rivals, Fraction(0))

    def statistics(self, name: str) -> ScoreStatistics:
        deals = self._deals[name] + Counter([(self._wins[name], self._games_into_deal)])
        return weigh(deals, self._rivals.count(name) / len(self._rivals))

    def verdict(self, low: float, high: float) -> bool | None:
        """The sequential test of the first name. It waits until every seat has had the deal."""
        return (
            None if self._games_into_deal else self.statistics(self._rivals[0]).verdict(low, high)
        )

    @property
    def scores(self) -> dict[str, float]:
        return {name: self.statistics(name).score for name in self._deals}

    @property
    def intervals(self) -> dict[str, tuple[float, float]]:
        return {name: self.statistics(name).interval for name in self._deals}

    @property
    def median_rounds(self) -> float:
        return median(self._rounds.elements())

    @property
    def _games_into_deal(self) -> int:
        return self.games % len(self._rivals)
