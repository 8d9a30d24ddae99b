"""Telling whether a move had a plainly better one."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ai.coach.candidates import forgone, still_open
from ai.coach.chances import ChanceEstimator, Sample
from ai.coach.outlook import Outlook, outlook_of, weighed
from engine.kernel.state import State

BLUNDER = 0.05  # the cost at which the coach stops a player who has asked to be taught


@dataclass(frozen=True)
class Slip:
    played: Outlook
    better: Outlook

    @property
    def cost(self) -> float:
        """Between the chances as they are shown, in whole points."""
        return (round(100 * self.better.chance) - round(100 * self.played.chance)) / 100


@dataclass(frozen=True)
class Suspect:
    """A slip whose futures, which take the most time, have not been followed yet."""

    knowledge: State
    played: tuple[int, Sample]
    better: tuple[int, Sample]

    @property
    def cost(self) -> float:
        return self.better[1].chance - self.played[1].chance

    def explained(self, estimator: ChanceEstimator) -> Slip | None:
        """None if the futures do not bear it out."""
        moves = self.played, self.better
        played, better = (outlook_of(estimator, self.knowledge, *each) for each in moves)
        return Slip(played, better) if better.beats(played) else None


class Grade(Enum):
    FOUND = auto()
    AS_GOOD = auto()
    IMPROVED = auto()
    UNDECIDED = auto()  # it does no harm, and either move of the slip could still follow
    NO_BETTER = auto()
    PLAYED = auto()


class Attempt(NamedTuple):
    outlook: Outlook
    grade: Grade

    @property
    def solves(self) -> bool:
        return self.grade in {Grade.FOUND, Grade.AS_GOOD}


def suspect(
    estimator: ChanceEstimator, knowledge: State, move: int, effort: float = 1
) -> Suspect | None:
    if len(knowledge.legal_moves()) == 1:
        return None
    best = forgone(estimator, knowledge, move, effort)
    if best is None:
        return None
    played, better = weighed(estimator, knowledge, [move, best], effort)
    return Suspect(knowledge, (move, played), (best, better)) if better.beats(played) else None


def blunder(estimator: ChanceEstimator, knowledge: State, move: int) -> Slip | None:
    found = suspect(estimator, knowledge, move)
    slip = found.explained(estimator) if found and found.cost >= BLUNDER else None
    return slip if slip and slip.cost >= BLUNDER else None


def attempt(estimator: ChanceEstimator, knowledge: State, slip: Slip, move: int) -> Attempt:
    """How another move compares with the two of a slip."""
    (sample,) = estimator.samples(knowledge, [move], range(len(slip.better.sample.worlds)))
    tried = outlook_of(estimator, knowledge, move, sample)
    if move in {slip.played.move, slip.better.move}:
        return Attempt(tried, Grade.PLAYED if move == slip.played.move else Grade.FOUND)
    if slip.better.beats(tried):
        return Attempt(tried, Grade.IMPROVED if tried.beats(slip.played) else Grade.NO_BETTER)
    if {slip.played.move, slip.better.move} <= set(still_open(estimator, knowledge, move)):
        return Attempt(tried, Grade.UNDECIDED)
    return Attempt(tried, Grade.AS_GOOD if tried.beats(slip.played) else Grade.NO_BETTER)
