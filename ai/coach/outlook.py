"""All that the coach sees after one move: the chance, the futures and the rest of the turn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from ai.coach.chances import LEAST_GAP, ChanceEstimator, Sample
from ai.coach.reasons import RESULTS, Changes, changes_after
from ai.rivals.decision import afforded
from engine.kernel.state import State

WEIGHING_WORLDS = 256
PLANNING_WORLDS = 12
MOST_PLANNED = 3  # more ghost moves would bury the board, and the next hint follows anyway
AGREEMENT = 0.75  # a move is planned if it is made in this share of the worlds


@dataclass(frozen=True)
class Outlook:
    move: int
    sample: Sample
    changes: Changes
    plan: tuple[int, ...]  # the next moves of this turn, as far as they depend on no luck

    @cached_property
    def chance(self) -> float:
        return self.within_reach(self.sample.chance)

    def within_reach(self, estimate: float) -> float:
        """No less than the share of the futures that are won, nor more than those not yet lost.

        Otherwise a chance could contradict the reason that stands beside it.
        """
        ends = [[world[-1][stake.place] > 0 for stake in RESULTS] for world in self.changes]
        least = fmean(ours and not theirs for ours, theirs in ends)
        most = fmean(ours / 2 if theirs else 1 for ours, theirs in ends)  # a win may be shared
        return min(max(estimate, least), most)

    def beats(self, other: "Outlook") -> bool:
        return self.sample.beats(other.sample) and self.chance - other.chance > LEAST_GAP


def weighed(
    estimator: ChanceEstimator, knowledge: State, moves: Sequence[int], effort: float = 1
) -> list[Sample]:
    """In worlds of their own, where luck cannot flatter a move that a search picked."""
    return estimator.samples(knowledge, moves, range(afforded(round(effort * WEIGHING_WORLDS))))


def outlook_of(estimator: ChanceEstimator, knowledge: State, move: int, sample: Sample) -> Outlook:
    changes = changes_after(estimator, knowledge, move)
    return Outlook(move, sample, changes, _plan(estimator, knowledge, move))


def outlooks_of(
    estimator: ChanceEstimator, knowledge: State, moves: Sequence[int]
) -> list[Outlook]:
    samples = zip(moves, weighed(estimator, knowledge, moves), strict=True)
    return [outlook_of(estimator, knowledge, move, sample) for move, sample in samples]


def _plan(estimator: ChanceEstimator, knowledge: State, move: int) -> tuple[int, ...]:
    futures = estimator.futures(knowledge)
    worlds = range(afforded(PLANNING_WORLDS))
    plans = [tuple(futures.plan(move, world)[:MOST_PLANNED]) for world in worlds]
    starts = Counter(plan[:length] for plan in plans for length in range(len(plan) + 1))
    return max(
        (start for start, count in starts.items() if count >= AGREEMENT * len(plans)), key=len
    )
