"""Following a sharp decision for as long as the turn stays sharp and depends on no luck."""

from ai.coach.chances import ChanceEstimator
from ai.puzzles.move_values import MoveValues
from ai.puzzles.sharpness import FIRST, GLANCED_GAP, Sharp, confirmed
from ai.puzzles.solutions import after, is_foreseen
from engine.game import Game

END = "end"  # every game spells it so. Doing nothing makes a dull answer, and ends a line.
MOST_MOVES = 4
MOST_DECISIONS = 6  # in all the lines of one puzzle, which bounds the time that it takes


class UnfitError(Exception):
    """The position cannot be set as a fair puzzle."""


class LineFinder:
    def __init__(self, estimator: ChanceEstimator) -> None:
        self._estimator = estimator
        self._judged: dict[tuple[int, int], Sharp | None] = {}  # two orders may lead to one place

    def decision(self, game: Game) -> Sharp | None:
        knowledge = game.knowledge()
        if (key := knowledge.decision()) not in self._judged:
            if sum(map(bool, self._judged.values())) >= MOST_DECISIONS:
                raise UnfitError
            found = confirmed(self._estimator, knowledge)
            is_dull = found and END in map(game.referee.spell, found.answers)
            self._judged[key] = None if is_dull else found
        return self._judged[key]

    def lines(self, game: Game, found: Sharp) -> list[tuple[str, ...]]:
        """Every solution from here, the best first. Raises UnfitError."""
        if len(game.history) == MOST_MOVES:
            raise UnfitError  # cut short, the line would stop before its point
        turn = game.knowledge().decision()[0]
        lines: list[tuple[str, ...]] = []
        for answer in map(game.referee.spell, found.answers):
            then = after(game, [answer])
            goes_on = then.to_move == game.to_move and then.knowledge().decision()[0] == turn
            if not goes_on or not is_foreseen(game, [answer]):
                lines.append((answer,))
            elif following := self.decision(then):
                lines += [(answer, *rest) for rest in self.lines(then, following)]
            elif self._still_needs(then, found.answers):
                raise UnfitError
            else:
                lines.append((answer,))
        return lines

    def _still_needs(self, game: Game, answers: tuple[int, ...]) -> bool:
        """Whether another answer was only put off. A line that ended here would miss the point."""
        legal = game.referee.legal_moves()
        others, end = [move for move in answers if move in legal], game.referee.parse(END)
        if not others or end not in legal:
            return False
        values = MoveValues(self._estimator, game.knowledge(), FIRST.seed)
        values.search([end, *others], FIRST.close)
        return end not in values.within(GLANCED_GAP)
