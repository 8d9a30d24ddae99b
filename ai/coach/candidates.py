"""Which moves of a decision are worth comparing. The estimator's seat must be the one to move."""

from collections.abc import Collection, Sequence
from functools import partial

from ai.coach.chances import ChanceEstimator
from ai.coach.outlook import WEIGHING_WORLDS
from ai.rivals.decision import afforded
from ai.rivals.ladder import ladder_of
from ai.search.budget import Budget
from ai.search.root import Search
from ai.search.shortlist import WIDEST
from engine.kernel.native import mix
from engine.kernel.state import State

SEARCH_SHARE = 0.125  # of the top level's simulations
SIFTED = 8
SIFTING_WORLDS = 32


def best_move(estimator: ChanceEstimator, knowledge: State, effort: float = 1) -> int:
    """What the top level would play if it thought less. `effort` is a share of the usual."""
    top = ladder_of(estimator.edition)[-1]
    simulations = afforded(round(effort * SEARCH_SHARE * top.simulations))
    budget = Budget(max(2, simulations), stop=estimator.stop)
    seed = knowledge.decision()[1]
    return Search(knowledge, partial(estimator.evaluator, knowledge), seed, budget).with_tree().move


def still_open(estimator: ChanceEstimator, knowledge: State, move: int) -> list[int]:
    """What the seat could play after this move in the same turn, once a rival has defended."""
    turn, evaluator = knowledge.decision()[0], estimator.evaluator(knowledge)
    world = knowledge.imagined(estimator.seat, 0).play(move)
    while world.to_move() is not None and world.decision()[0] == turn:
        if world.to_move() == estimator.seat:
            return world.legal_moves()
        world.play(evaluator.best_moves(world, 1)[0][0])
    return []


def forgone(
    estimator: ChanceEstimator, knowledge: State, move: int, effort: float = 1
) -> int | None:
    """The best move that this one gives up. One that could still follow it is only put off."""
    best = best_move(estimator, knowledge, effort)
    if best == move:
        return None
    kept = {move, *still_open(estimator, knowledge, move)}
    if best not in kept:
        return best
    others = _liked(estimator, knowledge, kept)[:SIFTED]
    return next(iter(_sifted(estimator, knowledge, others)), None)


def alternatives(estimator: ChanceEstimator, knowledge: State, best: int) -> list[int]:
    """Other moves, from good to bad. None of them merely puts the best one off."""
    open_still, futures = set(still_open(estimator, knowledge, best)), estimator.futures(knowledge)
    liked = _liked(estimator, knowledge, {best})
    ruled_out = set(knowledge.legal_moves()) - open_still - {best, *liked}
    moves = [move for move in liked if move not in open_still or best not in futures.plan(move, 0)]
    moves += sorted(ruled_out, key=partial(mix, 0))[:WIDEST]
    return _sifted(estimator, knowledge, moves or liked)


def _liked(estimator: ChanceEstimator, knowledge: State, but: Collection[int]) -> list[int]:
    ranked = estimator.evaluator(knowledge).best_moves(knowledge, WIDEST)
    return [move for move, _logit in ranked if move not in but]


def _sifted(estimator: ChanceEstimator, knowledge: State, moves: Sequence[int]) -> list[int]:
    """By how each fares in a few worlds, which no later weighing uses."""
    worlds = range(WEIGHING_WORLDS, WEIGHING_WORLDS + afforded(SIFTING_WORLDS))
    samples = dict(zip(moves, estimator.samples(knowledge, moves, worlds), strict=True))
    return sorted(moves, key=lambda move: -samples[move].chance)
