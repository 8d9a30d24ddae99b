"""All that is kept in memory of a run's games."""

from collections import Counter
from collections.abc import Callable

from ai.lab.estimates import Estimate, Tally
from ai.lab.measures import OTHER_STARTS, SEAT_GAP, SKILL_DUEL, Measures
from ai.lab.plan import Plan
from ai.lab.series import Series, Trial
from engine.core.metrics import Metric

FEWEST_SKILL_GAMES = 12  # with fewer, the figure is mostly 0 or 100%


class Results:
    """Takes each series' games in order. The lists go by set."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.measures = Measures(plan)
        self.played = 0
        self._formats: set[int] = set()
        self.tallies = [Tally(self.measures.base_of) for _set in plan.sets]
        self.lengths = [Counter[int]() for _set in plan.sets]
        self.endings = [Counter[str]() for _set in plan.sets]

    def add(self, series: Series, trial: Trial) -> None:
        index, deal = series.set_of(trial.number), series.deal_of(trial.number)
        self.played += 1
        self._formats.add(trial.format)
        self.tallies[index].add((series.is_for_skill, deal), self.measures.of(series, trial))
        if not series.is_for_skill:
            self.lengths[index][trial.rounds] += 1
            self.endings[index][trial.result.reason] += 1

    @property
    def order_varies(self) -> bool:
        """Whether the turn order is other than that of the seats."""
        return any(tally.total(OTHER_STARTS) for tally in self.tallies)

    def has_counted(self, figure: Metric) -> bool:
        """False if the games are from before there was such a figure."""
        return figure.since <= max(self._formats, default=figure.since)

    def figure(self, index: int, key: str) -> Estimate | None:
        """None if the set has no games to tell it from."""
        if key == SEAT_GAP:
            return self.seat_gap(index)
        if key == SKILL_DUEL:
            return self._skill_duel(index)
        tally = self.tallies[index]
        return tally.mean(key) if key in self.measures.means else tally.share(key)

    def seat_gap(self, index: int) -> Estimate | None:
        """The share of the wins of the best place in the turn order, less the worst one's."""
        return self.tallies[index].widest(self.measures.gaps)

    def skill(self, index: int) -> Estimate | None:
        """The share of games that skill decides, if a fair lottery decides all the others."""
        par = 1 / self.plan.sides
        return self._of_skill(index, lambda wins: max(0.0, (wins - par) / (1 - par)))

    def _skill_duel(self, index: int) -> Estimate | None:
        """The stronger side's share of the wins that go to it or to any one given weaker side.

        In a duel that is its share of all the wins, and equals get a half at every table.
        """
        others = self.plan.sides - 1
        return self._of_skill(index, lambda wins: wins / (wins + (1 - wins) / others))

    def _of_skill(self, index: int, rising: Callable[[float], float]) -> Estimate | None:
        wins = self.tallies[index].share("skill")
        if not (wins and wins.interval and wins.size >= FEWEST_SKILL_GAMES):
            return None
        value, low, high = map(rising, (wins.value, *wins.interval))
        return Estimate(value, (low, high), wins.size)
