"""What typically follows some moves: a future with a middling result."""

from collections.abc import Sequence
from typing import NamedTuple

from ai.coach.chances import ChanceEstimator
from ai.rivals.decision import afforded
from ai.rivals.imagine import imagine
from engine.errors import StoppedError
from engine.game import Game

WORLDS = 21


class Future(NamedTuple):
    game: Game
    moves: tuple[str, ...]  # they are still to be made in it
    chance: float = 0.0  # of the seat to move, once they have been


def typical_future(
    estimator: ChanceEstimator, game: Game, moves: Sequence[str], rounds: int
) -> Future:
    """Of some worlds that are true to what the seat knows, the one in which it fares middling."""
    worlds = range(afforded(WORLDS) | 1)
    futures = [future_in(estimator, imagine(game, seed), moves, rounds) for seed in worlds]
    return sorted(futures, key=lambda future: future.chance)[len(futures) // 2]


def future_in(estimator: ChanceEstimator, world: Game, moves: Sequence[str], rounds: int) -> Future:
    """After the moves, every seat follows the policy. Raises StoppedError once `stop` is set."""
    if estimator.stop.is_set():
        raise StoppedError
    state, made = world.referee.state(), [world.referee.parse(move) for move in moves]
    evaluator, horizon = estimator.evaluator(state), state.decision()[0] + rounds * len(world.seats)
    for move in made:
        state.play(move)
    while state.to_move() is not None and state.decision()[0] < horizon:
        made.append(evaluator.best_moves(state, 1)[0][0])
        state.play(made[-1])
    chance = evaluator.values(state)[estimator.seat]
    return Future(world, tuple(map(world.referee.spell, made)), chance)
