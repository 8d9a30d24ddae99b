"""How hard a puzzle is: the weakest level that solves it, and a rating for choosing it."""

from math import exp, log2

from ai.net.edition import edition_of
from ai.puzzles.solutions import after
from ai.rivals.decision import suggest
from ai.rivals.evaluators import evaluator_for
from ai.rivals.kinds import LEVELS, rival_name
from ai.rivals.ladder import ladder_of
from ai.search.shortlist import WIDEST
from engine.files.puzzle import Puzzle
from engine.game import Game

TRIES, MOST_MISSES = 10, 1
TOP_TRIES = 3  # the top level is slow, and may miss none
LEAST_RATING = 500
PER_GRADE, PER_FURTHER_MOVE, FOR_SURPRISE = 110, 100, 400
PER_DOUBLING = 25  # of the legal moves for each answer


def grade_of(game: Game, puzzle: Puzzle) -> int | None:
    """None if the top level gets it wrong, which casts doubt on the answers."""
    *weaker, top = LEVELS
    if not solves(game, puzzle, top, seed=0):
        return None
    for level in weaker:
        misses = (seed for seed in range(TRIES) if not solves(game, puzzle, level, seed))
        if all(count < MOST_MISSES for count, _seed in enumerate(misses)):
            return level
    return top if all(solves(game, puzzle, top, seed) for seed in range(1, TOP_TRIES)) else None


def solves(game: Game, puzzle: Puzzle, level: int, seed: int) -> bool:
    """Whether the level plays a whole solution."""
    made: list[str] = []
    while answers := puzzle.answers_after(made):
        made.append(suggest(after(game, made), rival_name(level), seed=seed))
        if made[-1] not in answers:
            return False
    return True


def rating_of(game: Game, puzzle: Puzzle, grade: int) -> int:
    """Within a grade, it is harder if it is long, has many moves, or would surprise a beginner."""
    edition, knowledge = edition_of(game.record()), game.knowledge()
    instinct = evaluator_for(edition, knowledge, weights=ladder_of(edition)[0].weights)
    liked = instinct.best_moves(knowledge, WIDEST)
    odds = {game.referee.spell(move): exp(logit - liked[0][1]) for move, logit in liked}
    surprise = 1 - sum(odds.get(move, 0) for move in puzzle.answers) / sum(odds.values())
    further = len(puzzle.solution_from([])) - 1
    points = PER_GRADE * grade + PER_FURTHER_MOVE * further + FOR_SURPRISE * surprise
    points += PER_DOUBLING * log2(len(knowledge.legal_moves()) / len(puzzle.answers))
    return 10 * round((LEAST_RATING + points) / 10)
