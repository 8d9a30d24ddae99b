"""The games of a run that are behind its figures."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from threading import Event

from ai.lab.measures import Measures
from ai.lab.run_folder import Run
from engine.core.referee import Result


@dataclass(frozen=True)
class Sample:
    """A game behind a figure."""

    name: str
    amount: float  # what it adds to the figure
    rounds: int
    result: Result


@dataclass(frozen=True)
class SampleGames:
    games: int
    samples: tuple[Sample, ...]  # those that add most come first


def games_behind(
    run: Run, figures: Collection[tuple[int, str]], most: int, stop: Event | None = None
) -> dict[tuple[int, str], SampleGames]:
    """The games behind figures, of which each is named by its set and its key."""
    measures, totals = Measures(run.plan), Counter[tuple[int, str]]()
    best: dict[tuple[int, str], list[tuple[float, int, Sample]]] = defaultdict(list)
    for series, trial in run.trials(stop):
        index, name = series.set_of(trial.number), series.name_of(trial.number)
        for key, amount in measures.of(series, trial).items():
            if amount and (index, key) in figures:
                totals[index, key] += 1
                heap = best[index, key]
                keep = heapq.heappush if len(heap) < most else heapq.heappushpop
                sample = Sample(name, amount, trial.rounds, trial.result)
                keep(heap, (amount, -trial.number, sample))
    return {
        figure: SampleGames(totals[figure], tuple(it[2] for it in sorted(best[figure])[::-1]))
        for figure in figures
    }
