"""The verdict on a move in a puzzle: how it compares, and what to show of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from ai.coach.chances import ChanceEstimator
from ai.coach.outlook import Outlook, outlooks_of
from ai.coach.reasons import Horizon, Stake, reasons_for
from ai.coach.slips import BLUNDER, Grade, Slip, attempt
from ai.puzzles.future import Future, typical_future
from ai.puzzles.move_values import MoveValues
from ai.puzzles.sharpness import CONFIRMING
from ai.puzzles.solutions import after, is_foreseen
from ai.rivals.decision import afforded
from ai.search.shortlist import WIDEST
from engine.files.puzzle import Puzzle
from engine.game import Game


@dataclass(frozen=True)
class Comparison:
    """Two moves of the decision in `game`."""

    game: Game
    better: Outlook
    worse: Outlook
    estimates: tuple[float, float]  # of the better and the worse

    @property
    def chances(self) -> tuple[float, float]:
        """The estimates, held to what the futures that are told beside them leave possible.

        The futures are played with no search, so they may miss the point. The estimates then stand.
        """
        better, worse = map(Outlook.within_reach, (self.better, self.worse), self.estimates)
        return (better, worse) if better - worse >= BLUNDER else self.estimates


@dataclass(frozen=True)
class Verdict:
    solves: bool
    comparison: Comparison | None
    future: Future


@dataclass(frozen=True)
class Judge:
    """It leaves the game alone. `made` is always the start of one of the puzzle's solutions."""

    estimator: ChanceEstimator
    game: Game
    puzzle: Puzzle
    stakes: Sequence[Stake]

    def verdict(self, made: Sequence[str], move: str) -> Verdict | None:
        """On a move that is wrong or ends a solution. None if it only puts the decision off."""
        game = after(self.game, made)
        if self.puzzle.played:
            return self._as_in_a_review(game, move)
        answers = self.puzzle.answers_after(made)
        if move in answers:
            return Verdict(True, self._case_for([*made, move][0]), self._alone(game, move))
        return self._refuted(game, move, self._compared(game, answers[0], move))

    def solution(self, made: Sequence[str]) -> Verdict:
        line = self.puzzle.solution_from(made)
        comparison = self._case_for(line[0])
        return Verdict(True, comparison, self._future(self.game, line, comparison))

    def _refuted(self, game: Game, move: str, comparison: Comparison) -> Verdict:
        return Verdict(False, comparison, self._future(game, [move], comparison))

    def _as_in_a_review(self, game: Game, move: str) -> Verdict | None:
        slip = self._slip()
        found = attempt(self.estimator, game.knowledge(), slip, game.referee.parse(move))
        if found.grade is Grade.UNDECIDED:
            return None
        if found.solves:
            comparison = _weighed(game, found.outlook, slip.played)
            return Verdict(True, comparison, self._alone(game, move))
        return self._refuted(game, move, _weighed(game, slip.better, found.outlook))

    def _slip(self) -> Slip:
        moves = map(self.game.referee.parse, (self.puzzle.played, self.puzzle.answers[0]))
        return Slip(*outlooks_of(self.estimator, self.game.knowledge(), [*moves]))

    def _case_for(self, answer: str) -> Comparison | None:
        """Against the move that was played, or else the wrong one that is most tempting."""
        if self.puzzle.played:
            slip = self._slip()
            return _weighed(self.game, slip.better, slip.played)
        foil = most_tempting(self.estimator, self.game, self.puzzle.answers)
        return self._compared(self.game, answer, foil) if foil else None

    def _compared(self, game: Game, better: str, worse: str) -> Comparison:
        """The chances are the coach's, unless only a search like the puzzle's own sees the gap."""
        knowledge, moves = game.knowledge(), [game.referee.parse(it) for it in (better, worse)]
        first, second = outlooks_of(self.estimator, knowledge, moves)
        if first.chance - second.chance >= BLUNDER:
            return _weighed(game, first, second)
        values = MoveValues(self.estimator, knowledge, CONFIRMING.seed)
        values.search(moves, afforded(CONFIRMING.close))
        return Comparison(game, first, second, (values.of[first.move], values.of[second.move]))

    def _alone(self, game: Game, move: str) -> Future:
        """With typical luck, if it needs any."""
        if is_foreseen(game, [move]):
            return Future(game, (move,))
        return typical_future(self.estimator, game, [move], rounds=0)

    def _future(self, game: Game, moves: Sequence[str], comparison: Comparison | None) -> Future:
        """It lasts a round, or two if the main reason takes longer to show."""
        reasons = comparison and reasons_for(
            comparison.better.changes, comparison.worse.changes, self.stakes
        )
        rounds = 2 if reasons and reasons[0].horizon > Horizon.ROUND else 1
        return typical_future(self.estimator, game, moves, rounds)


def most_tempting(estimator: ChanceEstimator, game: Game, answers: Sequence[str]) -> str | None:
    """The policy's favourite among the other moves."""
    knowledge = game.knowledge()
    liked = estimator.evaluator(knowledge).best_moves(knowledge, WIDEST)
    spelled = (game.referee.spell(move) for move, _logit in liked)
    return next((move for move in spelled if move not in answers), None)


def _weighed(game: Game, better: Outlook, worse: Outlook) -> Comparison:
    return Comparison(game, better, worse, (better.sample.chance, worse.sample.chance))
