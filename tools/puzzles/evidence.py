"""What a puzzle's solution does, and how its futures differ from those of a tempting mistake."""

from collections.abc import Sequence
from statistics import fmean
from typing import TypeVar

from ai.coach.chances import ChanceEstimator
from ai.coach.reasons import Change
from ai.coach.tally import WON, place_of
from ai.puzzles.judge import most_tempting
from ai.puzzles.solutions import after
from engine.core.events import Event
from engine.files.puzzle import Puzzle
from engine.game import Game

WORLDS = 24
THIS_TURN, TWO_ROUNDS = range(2)
PLAIN = 0.2  # the least difference that counts, as an amount or as a share of the futures

E = TypeVar("E", bound=Event)


class Evidence:
    def __init__(self, game: Game, puzzle: Puzzle) -> None:
        self.seat = seat = game.to_move or 0
        self._estimator, self._game = ChanceEstimator.at(game, seat), game
        line = puzzle.solution_from([])
        self._steps = after(game, line).history[len(game.history) :]
        self._solution = self._futures(line)
        self._mistake = self._futures([most_tempting(self._estimator, game, puzzle.answers) or ""])

    def _futures(self, moves: Sequence[str]) -> list[list[list[int]]]:
        origin, seats = self._game.knowledge(), len(self._game.seats)
        turn, rivals = origin.decision()[0], (1 << seats) - 1 - (1 << self.seat)
        futures = self._estimator.futures(after(self._game, moves[:-1]).knowledge())
        horizons = [turn + 1, turn + 2 * seats]
        return futures.changes(
            self._game.referee.parse(moves[-1]), 0, WORLDS, origin, rivals, horizons
        )

    def plays(self, *verbs: str) -> bool:
        return any(step.move.split()[0] in verbs for step in self._steps)

    def ends_at(self, place: str) -> bool:
        return any(step.move.split()[-1] == place for step in self._steps)

    def events(self, kind: type[E]) -> list[E]:
        return [it for step in self._steps for it in step.events if isinstance(it, kind)]

    @property
    def wins_at_once(self) -> bool:
        return _mean(self._solution, WON, Change.RISE, THIS_TURN) > 0.5

    def brings(self, gauge: int, change: Change, horizon: int = TWO_ROUNDS) -> bool:
        """Whether the solution brings plainly more of this change than the mistake does."""
        return self._lead(gauge, change, horizon) >= PLAIN

    def averts(self, gauge: int, change: Change, horizon: int = TWO_ROUNDS) -> bool:
        return self._lead(gauge, change, horizon) <= -PLAIN

    def _lead(self, gauge: int, change: Change, horizon: int) -> float:
        ours, its = (_mean(it, gauge, change, horizon) for it in (self._solution, self._mistake))
        return ours - its


def _mean(futures: list[list[list[int]]], gauge: int, change: Change, horizon: int) -> float:
    of_rivals = change in {Change.RIVAL_RISE, Change.RIVAL_FALL}
    place = place_of(gauge, of_rivals, change in {Change.FALL, Change.RIVAL_FALL})
    return fmean(world[horizon][place] for world in futures)
