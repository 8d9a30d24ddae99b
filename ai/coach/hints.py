"""The best few moves of a decision, each with its winning chance."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from ai.coach.chances import ChanceEstimator
from ai.rivals.decision import afforded
from ai.rivals.ladder import ladder_of
from ai.search.budget import Budget
from ai.search.root import Search
from ai.search.shortlist import WIDEST
from engine.kernel.state import State

MOST_HINTS = 3
SEARCH_SHARE = 0.125  # of the top level's simulations
SIFTED = 8
SIFTING_WORLDS = 32  # for each of those moves
WEIGHING_WORLDS = 256  # for each of the few that are left


@dataclass(frozen=True)
class Hint:
    move: int
    chance: float


def best_move(estimator: ChanceEstimator, knowledge: State, effort: float = 1) -> int:
    """What the top level would play if it thought less. `effort` is a share of the usual."""
    top = ladder_of(estimator.edition)[-1]
    simulations = afforded(round(effort * SEARCH_SHARE * top.simulations))
    budget = Budget(max(2, simulations), stop=estimator.stop)
    seed = knowledge.decision()[1]
    return Search(knowledge, partial(estimator.evaluator, knowledge), seed, budget).with_tree().move


def sifted(estimator: ChanceEstimator, knowledge: State, but: Collection[int]) -> list[int]:
    """The policy's other best moves, by how each fares in a few worlds of their own."""
    ranked = estimator.evaluator(knowledge).best_moves(knowledge, WIDEST)
    moves = [move for move, _logit in ranked if move not in but][:SIFTED]
    worlds = range(WEIGHING_WORLDS, WEIGHING_WORLDS + afforded(SIFTING_WORLDS))
    samples = dict(zip(moves, estimator.samples(knowledge, moves, worlds), strict=True))
    return sorted(moves, key=lambda move: -samples[move].means()[estimator.seat])


def hints(estimator: ChanceEstimator, knowledge: State) -> list[Hint]:
    """The best comes first. The estimator's seat must be the one to move.

    The search sees deeper than the chances do, so its move leads unless another is
    plainly better, and no move is given a higher chance than the one above it.
    """
    seat, best = estimator.seat, best_move(estimator, knowledge)
    moves = [best, *sifted(estimator, knowledge, {best})[: MOST_HINTS - 1]]
    weighing = range(afforded(WEIGHING_WORLDS))
    samples = dict(zip(moves, estimator.samples(knowledge, moves, weighing), strict=True))
    chances = {move: estimator.chances(sample)[seat] for move, sample in samples.items()}
    for move in moves[1:]:
        if not samples[move].beats(samples[best], seat):
            chances[move] = min(chances[move], chances[best])
    return sorted((Hint(*each) for each in chances.items()), key=lambda hint: -hint.chance)
