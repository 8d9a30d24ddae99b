"""Checking a puzzle in ways that had no part in choosing it."""

from statistics import fmean
from typing import NamedTuple

from ai.coach.chances import ChanceEstimator
from ai.puzzles.move_values import MoveValues
from ai.puzzles.sharpness import AS_GOOD, CONFIRMING, RUNNERS_UP
from ai.puzzles.solutions import puzzle_in
from ai.search.budget import UNLIMITED
from engine.game import Game

SEED = 3  # neither search of the mining had it


class Check(NamedTuple):
    """By how much the best answer leads the best of the other moves."""

    searched: float
    played_out: float | None

    @property
    def holds(self) -> bool:
        return self.searched >= AS_GOOD and (self.played_out is None or self.played_out > 0)


def check(game: Game, playouts: int = 0) -> Check:
    """It searches every legal move anew. Playouts go to the end of the game, so use no value."""
    estimator, knowledge = ChanceEstimator.at(game, game.to_move or 0), game.knowledge()
    answers = [game.referee.parse(move) for move in puzzle_in(game).answers]
    values = MoveValues(estimator, knowledge, SEED)
    values.search(knowledge.legal_moves(), CONFIRMING.every)
    wrong = [move for move in values.ranked() if move not in answers][:RUNNERS_UP]
    values.search([answers[0], *wrong], CONFIRMING.close)
    searched = values.of[answers[0]] - max(values.of[move] for move in wrong)
    if not playouts:
        return Check(searched, None)
    futures = estimator.futures(knowledge)
    best, *others = (
        fmean(ends[estimator.seat] for _seen, ends in futures.after(move, 0, playouts, UNLIMITED))
        for move in (answers[0], *wrong)
    )
    return Check(searched, best - max(others))
