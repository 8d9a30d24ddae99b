"""All that is kept in memory of a run's games."""

from collections import Counter

from ai.lab.estimates import Estimate, Tally
from ai.lab.measures import OTHER_STARTS, Measures
from ai.lab.plan import Plan
from ai.lab.series import Series, Trial

FEWEST_SKILL_GAMES = 12  # with fewer, the figure is mostly 0 or 100%


class Results:
    """Takes each series' games in order. The lists go by set."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.measures = Measures(plan)
        self.played = 0
        self.tallies = [Tally(self.measures.base_of) for _set in plan.sets]
        self.lengths = [Counter[int]() for _set in plan.sets]
        self.endings = [Counter[str]() for _set in plan.sets]

    def add(self, series: Series, trial: Trial) -> None:
        index, deal = series.set_of(trial.number), series.deal_of(trial.number)
        self.played += 1
        self.tallies[index].add((series.is_for_skill, deal), self.measures.of(series, trial))
        if not series.is_for_skill:
            self.lengths[index][trial.rounds] += 1
            self.endings[index][trial.result.reason] += 1

    @property
    def order_varies(self) -> bool:
        """Whether the turn order is other than that of the seats."""
        return any(tally.total(OTHER_STARTS) for tally in self.tallies)

    def seat_gap(self, index: int) -> Estimate | None:
        """The share of the wins of the best place in the turn order, less the worst one's."""
        return self.tallies[index].widest(self.measures.gaps)

    def skill(self, index: int) -> Estimate | None:
        """The share of games that skill decides, if a fair lottery decides all the others."""
        wins, par = self.tallies[index].share("skill"), 1 / self.plan.sides
        if not (wins and wins.interval and wins.size >= FEWEST_SKILL_GAMES):
            return None
        value, low, high = (max(0.0, (it - par) / (1 - par)) for it in (wins.value, *wins.interval))
        return Estimate(value, (low, high), wins.size)
