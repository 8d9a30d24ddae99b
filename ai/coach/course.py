"""The course of a game as one seat saw it: every side's chance after each move, and the luck."""

from collections.abc import Callable, Container, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from statistics import fmean
from threading import Event
from typing import TypeVar

from ai.coach.chances import ChanceEstimator
from ai.rivals.decision import afforded
from ai.rivals.time_budget import THREADS
from engine.core.referee import View
from engine.errors import StoppedError
from engine.game import RESIGN, Game
from engine.kernel.state import State
from engine.revealed_information import knowledge_after

WORLDS = 128  # for each point
GLANCES = 32  # the worlds that tell whether a move has more than one outcome
USUAL_MOVES = 300  # a longer game gets less thought for each of its moves,
LEAST_EFFORT = 0.2  # down to this share
LEAST_STROKE = 0.05
DECIDED = 0.8  # from this chance on, a side's gains only finish what was done before

T = TypeVar("T")


@dataclass(frozen=True)
class Point:
    """The game after so many moves. The chances go by seat, and are those of its side."""

    round: int
    chances: tuple[float, ...]
    expected: tuple[float, ...] | None = None  # after the next move, before its luck was known


@dataclass(frozen=True)
class Course:
    seat: int
    points: tuple[Point, ...]

    def luck_of(self, index: int, seat: int) -> float:
        """What the rolls and draws of one move added to a seat's chance."""
        expected = self.points[index].expected
        return 0.0 if expected is None else self.points[index + 1].chances[seat] - expected[seat]

    def luck(self, seat: int) -> float:
        return sum(self.luck_of(index, seat) for index in range(len(self.points) - 1))

    def strokes(self) -> list[int]:
        """The moves with the seat's best and worst luck, if it counted much; the greater first."""
        luck = {index: self.luck_of(index, self.seat) for index in range(len(self.points) - 1)}
        great = sorted(luck, key=lambda index: -abs(luck[index]))
        best = [index for index in great if luck[index] >= LEAST_STROKE][:1]
        worst = [index for index in great if luck[index] <= -LEAST_STROKE][:1]
        return sorted(best + worst, key=great.index)

    def is_luck(self, index: int, seat: int) -> bool:
        """Whether rolls and draws made most of what that move gained for the seat."""
        before, after = (point.chances[seat] for point in self.points[index : index + 2])
        return 2 * self.luck_of(index, seat) > after - before

    def turning_point(self, winner: int, own_moves: Container[int]) -> int | None:
        """The move that did most for the winner while the game was open; None if none did much.

        A gain counts only as far as it lasted, on average, for the rest of the game. A rival's
        choice counts half, since it often only brings to light what the winner had built up.
        """
        chances, gains = [point.chances[winner] for point in self.points], {}
        for index, before in enumerate(chances[:-1]):
            gain = min(chances[index + 1], fmean(chances[index + 1 :])) - before
            if before < DECIDED and gain >= LEAST_STROKE:
                is_own = index in own_moves or self.is_luck(index, winner)
                gains[index] = gain if is_own else gain / 2
        return max(gains, key=gains.__getitem__, default=None)


@dataclass(frozen=True)
class Moment:
    view: View
    knowledge: State
    move: int | None  # None after the last move, and for a resignation
    drew_luck: bool


class Retrospect:
    """Goes through a game, but leaves it alone. Setting `stop` raises StoppedError.

    The same game and seat always give the same answers.
    """

    def __init__(self, game: Game, seat: int, stop: Event) -> None:
        self.estimator = replace(ChanceEstimator.at(game, seat), stop=stop)
        self.moments = list(_moments(game, seat, stop))
        self.effort = max(LEAST_EFFORT, min(1, USUAL_MOVES / len(self.moments)))

    def each_moment(self, judge: Callable[[int], T], tell: Callable[[float], object]) -> list[T]:
        """`tell` gets the share that is done."""
        found = []
        with ThreadPoolExecutor(THREADS, "review") as threads:
            for each in threads.map(judge, range(len(self.moments))):
                found.append(each)
                tell(len(found) / len(self.moments))
        return found

    def course(self, points: Sequence[Point]) -> Course:
        return Course(self.estimator.seat, tuple(points))

    def point(self, index: int) -> Point:
        view, knowledge = self.moments[index].view, self.moments[index].knowledge
        if view.result:
            return Point(view.round, _shares(view))
        chances = self.estimator.chances(self.estimator.now(knowledge, self._worlds(WORLDS)))
        return Point(view.round, chances, self._expected(index))

    def _worlds(self, usual: int) -> int:
        return afforded(round(usual * self.effort))

    def _expected(self, index: int) -> tuple[float, ...] | None:
        move = self.moments[index].move
        if move is None or not (
            self.moments[index].drew_luck or self._turns_up_a_card(index, move)
        ):
            return None
        before, after = (each.knowledge for each in self.moments[index : index + 2])
        until = before if after.to_move() is None else after
        (sample,) = self.estimator.samples(before, [move], range(self._worlds(WORLDS)), until)
        return self.estimator.chances(sample) if sample.chancy else None

    def _turns_up_a_card(self, index: int, move: int) -> bool:
        """A card that a rival plays from their hand is their choice, and nobody's luck."""
        seat, before = self.estimator.seat, self.moments[index].knowledge
        worlds = (before.imagined(seat, world) for world in range(self._worlds(GLANCES)))
        outcomes = {knowledge_after(world, seat, [move]) for world in worlds}
        return len(outcomes) > 1 and None not in outcomes


def course_of(game: Game, seat: int, stop: Event) -> Course:
    retrospect = Retrospect(game, seat, stop)
    return retrospect.course(retrospect.each_moment(retrospect.point, lambda _share: None))


def _moments(game: Game, seat: int, stop: Event) -> Iterator[Moment]:
    replay = game.rewound(0)
    for step in [*game.history, None]:
        if stop.is_set():
            raise StoppedError
        move = None if step is None or step.move == RESIGN else replay.referee.parse(step.move)
        knowledge = replay.referee.state().imagined(seat, 0)
        yield Moment(replay.view(seat), knowledge, move, bool(step and step.drew_luck))
        if step:
            replay.play(step.move)


def _shares(end: View) -> tuple[float, ...]:
    winning = {end.sides[seat] for seat in end.result.winners} if end.result else set()
    return tuple(1 / len(winning) if side in winning else 0.0 for side in end.sides)
