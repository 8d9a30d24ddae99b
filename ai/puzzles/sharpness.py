"""Whether a decision is sharp: a few moves are as good as the best, and all others far worse."""

from dataclasses import dataclass

from ai.coach.chances import ChanceEstimator
from ai.puzzles.move_values import MoveValues
from engine.kernel.state import State

AS_GOOD = 0.04  # a move that is less than this behind the best is an answer
MOST_ANSWERS = 5
MOVES_PER_ANSWER = 3  # at the least, so that a guess seldom succeeds
RUNNERS_UP = 2  # the best wrong moves, which are searched as deeply as the answers
GLANCED_MOVES = 8
GLANCES, SECOND_GLANCES = 3, 16
GLANCED_GAP = 0.08


@dataclass(frozen=True)
class Scrutiny:
    every: int  # the simulations for each legal move,
    close: int  # and for each that is near the top
    gap: float  # by how much every wrong move must trail the best
    seed: int


FIRST = Scrutiny(12, 96, 0.11, seed=1)
CONFIRMING = Scrutiny(64, 512, 0.10, seed=2)


@dataclass(frozen=True)
class Sharp:
    answers: tuple[int, ...]  # the best comes first
    gap: float  # by which the best of the other moves trails it


def looks_sharp(estimator: ChanceEstimator, knowledge: State) -> bool:
    """Two glances at the policy's favourites, which rule out most decisions at little cost."""
    most = _most_answers(len(knowledge.legal_moves()))
    values = MoveValues(estimator, knowledge, seed=0)
    liked = estimator.evaluator(knowledge).best_moves(knowledge, GLANCED_MOVES)
    values.search((move for move, _logit in liked), GLANCES)
    if len(values.within(GLANCED_GAP)) > most:
        return False
    values.search(values.ranked()[: most + 1], SECOND_GLANCES)
    near = values.within(GLANCED_GAP)
    return len(near) <= most and near == values.within(1.25 * AS_GOOD)


def sharp(estimator: ChanceEstimator, knowledge: State, scrutiny: Scrutiny) -> Sharp | None:
    """None unless the answers are few, and no move lies between them and the gap.

    Most decisions fail among the policy's favourites, so those are searched first.
    """
    legal, values = knowledge.legal_moves(), MoveValues(estimator, knowledge, scrutiny.seed)
    liked = estimator.evaluator(knowledge).best_moves(knowledge, GLANCED_MOVES)
    for moves in ([move for move, _logit in liked], legal):
        values.search(moves, scrutiny.every)
        answers = _answers(values, scrutiny, _most_answers(len(legal)))
        if not answers:
            return None
    runner_up = values.ranked()[len(answers)]
    return Sharp(tuple(answers), values.of[answers[0]] - values.of[runner_up])


def _answers(values: MoveValues, scrutiny: Scrutiny, most: int) -> list[int]:
    """It searches the top moves closely, until no other has risen among them."""
    searched: set[int] = set()
    while len(near := values.within(scrutiny.gap)) <= most + RUNNERS_UP:
        if searched.issuperset(near):
            return near if len(near) <= most and near == values.within(AS_GOOD) else []
        searched.update(values.ranked()[: len(near) + RUNNERS_UP])
        values.search(searched, scrutiny.close)
    return []


def confirmed(estimator: ChanceEstimator, knowledge: State) -> Sharp | None:
    """Two searches that share no worlds must both find it sharp, and with the same answers."""
    first = looks_sharp(estimator, knowledge) and sharp(estimator, knowledge, FIRST)
    second = first and sharp(estimator, knowledge, CONFIRMING)
    return second if first and second and {*first.answers} == {*second.answers} else None


def _most_answers(legal: int) -> int:
    return min(MOST_ANSWERS, legal // MOVES_PER_ANSWER)
