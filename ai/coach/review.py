"""The review of a game for one seat. Every point is judged by what that seat knew then."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from threading import Event

from ai.coach.course import Course, Point, Retrospect
from ai.coach.reasons import Changes, changes_after
from ai.coach.slips import Slip, Suspect, suspect
from engine.files.record import HUMAN
from engine.game import Game
from engine.kernel.move_list import NO_MOVE

MOST_SLIPS = 5


@dataclass(frozen=True)
class Stroke:
    """A roll or draw that counted much: the futures as it fell, and as they were to be expected."""

    luck: float
    actual: Changes
    expected: Changes


@dataclass(frozen=True)
class Report:
    """The slips and strokes go by how many moves came before them, the greatest first."""

    course: Course
    slips: Mapping[int, Slip]
    strokes: Mapping[int, Stroke]
    delegated: int  # how many of a human's moves the computer made, and so were not judged


def review(game: Game, seat: int, stop: Event, tell: Callable[[float], object]) -> Report:
    """`tell` gets the share that is done. Setting `stop` raises StoppedError."""
    retrospect = Retrospect(game, seat, stop)
    estimator, moments = retrospect.estimator, retrospect.moments
    made = {index for index, step in enumerate(game.history) if step.seat == seat}
    judged = {index for index in made if game.player_of(index) == HUMAN} or made

    def judge(index: int) -> tuple[Point, Suspect | None]:
        knowledge, move = moments[index].knowledge, moments[index].move
        if index not in judged or move is None:
            return retrospect.point(index), None
        return retrospect.point(index), suspect(estimator, knowledge, move, retrospect.effort)

    found = retrospect.each_moment(judge, tell)
    course = retrospect.course([point for point, _suspect in found])
    suspects = {index: each for index, (_point, each) in enumerate(found) if each}
    costliest = sorted(suspects, key=lambda index: -suspects[index].cost)[:MOST_SLIPS]
    slips = {index: it for index in costliest if (it := suspects[index].explained(estimator))}
    return Report(
        course,
        dict(sorted(slips.items(), key=lambda each: -each[1].cost)),
        {index: _stroke(retrospect, course, index) for index in course.strokes()},
        len(made - judged),
    )


def _stroke(retrospect: Retrospect, course: Course, index: int) -> Stroke:
    before, after = retrospect.moments[index : index + 2]
    assert before.move is not None
    return Stroke(
        course.luck_of(index, course.seat),
        changes_after(retrospect.estimator, after.knowledge, NO_MOVE, before.knowledge),
        changes_after(retrospect.estimator, before.knowledge, before.move),
    )
