# kernel
"""The evaluator of a mission, in which the player's side wants its goal and all others do not."""

from ai.rivals.aims import Aims, Count
from ai.search.evaluator import Evaluator
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from engine.kernel.bits import among
from engine.kernel.gauges import Gauges
from engine.kernel.move_list import MoveList
from engine.kernel.native import load
from engine.kernel.seats import NOBODY
from engine.kernel.state import State

PROGRESS_SHARE = 0.5  # of the value; the rest is how the net likes the player's position
LEAST_CHANCE = 0.02
OPEN = -1


class GoalEvaluator(Evaluator):
    """The net knows only the game's own end, so the goal's progress is mixed into its value.

    Nor can it see that the goal is about to be met. So the policy first plays on to `horizon`.
    """

    inner: Evaluator
    aims: Aims
    even: float  # the net's value for the player that counts as an even chance of the goal
    horizon: int
    _ahead: State
    _trial: State
    _legal: MoveList

    def __init__(
        self, inner: Evaluator, knowledge: State, aims: bytes, even: float, horizon: int
    ) -> None:
        self.inner = inner
        self.aims = Aims()
        load(self.aims, aims)
        self.even = max(LEAST_CHANCE, min(1 - LEAST_CHANCE, even))
        self.horizon = horizon
        self._ahead = knowledge.copy()
        self._trial = knowledge.copy()
        self._legal = MoveList()

    def prior(self, state: State, shortlist: Shortlist) -> None:
        self.inner.prior(state, shortlist)

    def reward(self, state: State, move: int) -> float:
        return self.inner.reward(state, move)

    def value(self, state: State, values: SeatValues) -> None:
        chance: float = self._play_on(state)
        if chance == OPEN:
            self.inner.value(self._ahead, values)
            chance = self._chance(self._ahead, values.of[self.aims.seat])
        for seat in range(state.seats):
            values.of[seat] = chance if among(self.aims.side, seat) else 1 - chance

    def is_decided_ahead(self, state: State) -> object:
        """For Python: whether the mission ends by the horizon, in this world."""
        return self._play_on(state) != OPEN

    def _play_on(self, state: State) -> int:
        best = Shortlist()
        tried: int = -1
        self._ahead.copy_from(state)
        outcome: int = self._outcome(self._ahead)
        while outcome == OPEN and self._ahead.clock() < self.horizon:
            if self._ahead.decider() == self.aims.seat and self._ahead.clock() != tried:
                tried = self._ahead.clock()
                if self._has_finishing_move():
                    return 1
            begin(best, 1)
            self.inner.prior(self._ahead, best)
            self._ahead.apply(best.moves[0])
            outcome = self._outcome(self._ahead)
        return outcome

    def _has_finishing_move(self) -> bool:
        """The player would see it, though the policy has no eye for the goal."""
        self._ahead.generate(self._legal)
        for move in self._legal.moves[: self._legal.count]:
            self._trial.copy_from(self._ahead)
            self._trial.apply(move)
            if self._outcome(self._trial) == 1:
                return True
        return False

    def _outcome(self, state: State) -> int:
        """1 if the goal is met, 0 if it is missed, and else OPEN."""
        outcome = 1
        for index in range(self.aims.count):
            aim = self.aims.of[index]
            count: int = self._count(state, index)
            if aim.is_limit and count > aim.bound:
                return 0
            if not aim.is_limit and count < aim.bound:
                outcome = 0 if state.decider() == NOBODY else OPEN
        return outcome

    def _chance(self, state: State, value: float) -> float:
        """Rounds are no progress, or a rival would hurry to end its turn."""
        progress = 0.0
        gauged = 0
        for index in range(self.aims.count):
            aim = self.aims.of[index]
            if aim.counts != Count.ROUND and aim.counts != Count.WIN:
                count: int = self._count(state, index)
                gauged += 1
                if aim.is_limit:
                    progress += 1 - 1.0 * count / (aim.bound + 1)
                else:
                    progress += min(1.0, 1.0 * count / max(1, aim.bound))
        odds: float = value * (1 - self.even)
        liked: float = odds / (odds + (1 - value) * self.even)
        return liked + PROGRESS_SHARE * (progress / gauged - liked) if gauged else liked

    def _count(self, state: State, index: int) -> int:
        """What was gained or lost since the root is taken from the difference alone."""
        aim = self.aims.of[index]
        is_over: bool = state.decider() == NOBODY
        if is_over and aim.or_win and state.share(self.aims.seat) > 0:
            return aim.bound
        if aim.counts == Count.ROUND:
            return aim.so_far + state.clock() // state.seats - aim.reading
        total = 0
        for seat in range(state.seats):
            if among(aim.seats, seat) and aim.counts != Count.WIN:
                total += self._reading(state, seat, aim.gauge)
            elif among(aim.seats, seat) and is_over and state.share(seat) > 0:
                total = 1
        if aim.counts == Count.GAINED:
            return aim.so_far + max(0, total - aim.reading)
        if aim.counts == Count.LOST:
            return aim.so_far + max(0, aim.reading - total)
        return total

    def _reading(self, state: State, seat: int, gauge: int) -> int:
        gauges = Gauges()
        state.measure(seat, gauges)
        return gauges.of[gauge]
