"""The review of a game for one seat. Every point is judged by what that seat knew then."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Event

from ai.coach.chances import ChanceEstimator
from ai.coach.hints import WEIGHING_WORLDS, best_move, sifted
from ai.net.edition import edition_of
from ai.rivals.decision import afforded
from ai.rivals.time_budget import THREADS
from engine.core.referee import View
from engine.errors import StoppedError
from engine.game import RESIGN, Game
from engine.kernel.state import State
from engine.revealed_information import knowledge_after

WORLDS = 128  # for each point of the graph
GLANCES = 32  # the worlds that tell whether a move has more than one outcome
USUAL_MOVES = 300  # a longer game gets less thought for each of its moves,
LEAST_EFFORT = 0.2  # down to this share
LEAST_COST = 0.015
LEAST_STROKE = 0.05


@dataclass(frozen=True)
class Slip:
    """A decision that had a plainly better move. The chances are the seat's own."""

    index: int  # how many moves came before it
    played: str
    better: str
    played_chance: float
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.played_chance


@dataclass(frozen=True)
class ReviewedPosition:
    """The game after so many moves, and the move that came next."""

    round: int
    chances: tuple[float, ...]  # by seat
    expected: float | None = None  # the seat's chance after that move, before its luck was known
    slip: Slip | None = None


@dataclass(frozen=True)
class Report:
    seat: int
    points: tuple[ReviewedPosition, ...]

    @property
    def slips(self) -> list[Slip]:
        """The costliest comes first."""
        return sorted((each.slip for each in self.points if each.slip), key=lambda s: -s.cost)

    def luck_of(self, index: int) -> float:
        """What the rolls and draws of one move added to the seat's chance."""
        expected = self.points[index].expected
        return 0.0 if expected is None else self.points[index + 1].chances[self.seat] - expected

    @property
    def luck(self) -> float:
        return sum(map(self.luck_of, range(len(self.points) - 1)))

    @property
    def greatest_luck(self) -> int | None:
        """The move in which luck counted most, either way, if it counted much."""
        index = max(range(len(self.points) - 1), key=lambda n: abs(self.luck_of(n)), default=None)
        return index if index is not None and abs(self.luck_of(index)) >= LEAST_STROKE else None

    @property
    def skill(self) -> float:
        """All the rest of the change in the seat's chance: its play against its rivals'."""
        return self.points[-1].chances[self.seat] - self.points[0].chances[self.seat] - self.luck


@dataclass(frozen=True)
class _Moment:
    view: View
    knowledge: State
    move: int | None  # None after the last move, and for a resignation


def review(game: Game, seat: int, stop: Event, tell: Callable[[float], object]) -> Report:
    """`tell` gets the share that is done. Setting `stop` raises StoppedError.

    It replays `game` but leaves it alone. The same game and seat give the same report.
    """
    moments = _moments(game, seat, stop)
    effort = max(LEAST_EFFORT, min(1, USUAL_MOVES / len(moments)))
    estimator = ChanceEstimator(edition_of(game.record()), seat, moments[0].view.sides, stop)
    judge = _Judge(game, moments, estimator, effort)
    points = []
    with ThreadPoolExecutor(THREADS, "review") as threads:
        for point in threads.map(judge.point, range(len(moments))):
            points.append(point)
            tell(len(points) / len(moments))
    return Report(seat, tuple(points))


def _moments(game: Game, seat: int, stop: Event) -> list[_Moment]:
    replay, moments = game.rewound(0), []
    for text in [*(step.move for step in game.history), None]:
        if stop.is_set():
            raise StoppedError
        move = None if text is None or text == RESIGN else replay.referee.parse(text)
        knowledge = replay.referee.state().imagined(seat, 0)
        moments.append(_Moment(replay.view(seat), knowledge, move))
        if text is not None:
            replay.play(text)
    return moments


@dataclass(frozen=True)
class _Judge:
    game: Game
    moments: list[_Moment]
    estimator: ChanceEstimator
    effort: float

    def point(self, index: int) -> ReviewedPosition:
        view, knowledge = self.moments[index].view, self.moments[index].knowledge
        if view.result:
            return ReviewedPosition(view.round, _shares(view))
        chances = self.estimator.chances(self.estimator.now(knowledge, self._worlds(WORLDS)))
        move = self.moments[index].move
        if move is None:
            return ReviewedPosition(view.round, chances)
        return ReviewedPosition(
            view.round, chances, self._expected(index, move), self._slip(index, move)
        )

    def _worlds(self, usual: int) -> int:
        return afforded(round(usual * self.effort))

    def _expected(self, index: int, move: int) -> float | None:
        if not (self.game.history[index].drew_luck or self._turns_up_a_card(index, move)):
            return None
        before, after = (each.knowledge for each in self.moments[index : index + 2])
        until = before if after.to_move() is None else after
        (sample,) = self.estimator.samples(before, [move], range(self._worlds(WORLDS)), until)
        return self.estimator.chances(sample)[self.estimator.seat] if sample.chancy else None

    def _turns_up_a_card(self, index: int, move: int) -> bool:
        """A card that a rival plays from their hand is their choice, and nobody's luck."""
        seat, before = self.estimator.seat, self.moments[index].knowledge
        worlds = (before.imagined(seat, world) for world in range(self._worlds(GLANCES)))
        outcomes = {knowledge_after(world, seat, [move]) for world in worlds}
        return len(outcomes) > 1 and None not in outcomes

    def _forgone(self, index: int, move: int) -> int | None:
        """The best move that this one gave up. One that could still follow it was only put off."""
        before = self.moments[index].knowledge
        kept = {move, *self._still_open(index)}
        best = best_move(self.estimator, before, self.effort)
        if best not in kept:
            return best
        return None if best == move else next(iter(sifted(self.estimator, before, kept)), None)

    def _still_open(self, index: int) -> list[int]:
        """The moves of the seat's next decision in the same turn, once a rival has defended."""
        seat, turn = self.estimator.seat, self.moments[index].knowledge.decision()[0]
        for later in self.moments[index + 1 :]:
            if later.knowledge.decision()[0] != turn:
                break
            if later.knowledge.to_move() == seat:
                return later.knowledge.legal_moves()
            if later.view.turn != seat:
                break
        return []

    def _slip(self, index: int, move: int) -> Slip | None:
        """The two moves are compared in fresh worlds, where luck cannot flatter the search's."""
        estimator, knowledge = self.estimator, self.moments[index].knowledge
        if knowledge.to_move() != estimator.seat or len(knowledge.legal_moves()) == 1:
            return None
        best = self._forgone(index, move)
        if best is None:
            return None
        worlds = range(self._worlds(WEIGHING_WORLDS))
        played, better = estimator.samples(knowledge, [move, best], worlds)
        slip = Slip(
            index,
            self.game.history[index].move,
            self.game.referee.spell(best),
            *(estimator.chances(sample)[estimator.seat] for sample in (played, better)),
        )
        return slip if slip.cost >= LEAST_COST and better.beats(played, estimator.seat) else None


def _shares(end: View) -> tuple[float, ...]:
    winning = {end.sides[seat] for seat in end.result.winners} if end.result else set()
    return tuple(1 / len(winning) if side in winning else 0.0 for side in end.sides)
