# kernel
"""Playing by the policy, and recording what PPO learns from."""

from ai.net.net import LOGIT_ONE
from ai.net.net_evaluator import NetEvaluator
from ai.search.seat_values import SeatValues
from ai.self_play.buffers import doubles
from ai.self_play.earnings import Stakes, earn
from ai.self_play.layout import COLUMNS, Column, Tier
from ai.self_play.recording import Recording
from engine.kernel.native import Array, Word, allocated, below, exp, mix, nogil
from engine.kernel.seats import MAX_SEATS, NOBODY
from engine.kernel.state import State

MOST_STEPS = 64
MARGIN = 6 * LOGIT_ONE  # a move whose logit is further below the best is left out
LUCK_SAMPLES = 5
STRAYING = 200  # one move in so many is made at random,
OPENING_STRAYING = 10  # or of a seat's first moves, since people open in all sorts of ways
FINE = 1 << 30


class Rollout:
    policy: Recording
    value: Recording
    _evaluator: NetEvaluator
    _state: State
    _before: State
    _scratch: State
    _luck: Word
    _stakes: Stakes
    _steps: int
    _last_seat: int
    _table: Array[float]
    _values: SeatValues  # of the state, whose description the evaluator holds between steps

    def __init__(self, evaluator: NetEvaluator, seed: Word, prize: float, effort: float) -> None:
        self.policy = Recording()
        self.value = Recording()
        self._evaluator = evaluator
        self._luck = seed
        self._stakes = Stakes()
        self._stakes.prize = prize
        self._stakes.effort = effort
        self._table = allocated(float, MOST_STEPS * COLUMNS)
        self._values = SeatValues()

    def play(self, states: tuple[State, State, State], styles: list[int], steps: int) -> bytes:
        """Play on in the first state for up to so many steps, and give a row of numbers for each.

        The other two are states of the same game, to be overwritten.
        """
        self._state, self._before, self._scratch = states
        for seat in range(len(styles)):
            self._evaluator.description.styles[seat] = styles[seat]
        self._steps = 0
        self._last_seat = NOBODY
        with nogil:
            self._evaluator.estimate(self._state, self._values)
            while self._steps < min(steps, MOST_STEPS) and self._can_step():
                self._step()
                self._steps += 1
        return doubles(self._table, self._steps * COLUMNS)

    def _can_step(self) -> bool:
        return self._state.decider() != NOBODY and self.policy.has_room() and self.value.has_room()

    def _step(self) -> None:
        seat = self._state.decider()
        self._record_position()
        move = self._choose()
        self._keep(Column.SEAT, seat)
        self._keep(Column.SIDES, self._evaluator.features.sides(self._state))
        self._keep(Column.STYLE, self._evaluator.description.styles[seat])
        self._keep(Column.REWARD, self._evaluator.reward(self._state, move))
        for index in range(MAX_SEATS):
            self._keep(Column.BEFORE + index, self._values.of[index])
            self._keep(Column.BEFORE + MAX_SEATS + index, self._evaluator.earnings.of[index])
        self._before.copy_from(self._state)
        self._state.apply(move)
        self._record_outcome(move)
        self._keep(Column.ENDED, self._state.decider() == NOBODY)

    def _keep(self, column: int, number: float) -> None:
        self._table[self._steps * COLUMNS + column] = number

    def _random(self, limit: int) -> int:
        self._luck = mix(self._luck, 0)
        return below(self._luck, limit)

    def _record_position(self) -> None:
        told = self._evaluator.description
        self.value.add(told, 0, Tier.POSITION)
        for seat in range(told.groups):
            self.value.add(told, told.heads[seat], Tier.GROUP)
            for bag in range(told.heads[seat] + 1, told.heads[seat + 1]):
                self.value.add(told, bag, Tier.MEMBER)

    def _choose(self) -> int:
        self._evaluator.run_policy(self._state)
        told = self._evaluator.description
        moves: int = told.bags - 1 - told.groups
        seat = self._state.decider()
        opening: bool = seat != self._last_seat and self._state.clock() < self._state.seats
        self._last_seat = seat
        strays: bool = moves > 1 and self._random(OPENING_STRAYING if opening else STRAYING) == 0
        self._keep(Column.STRAYED, strays)
        self._keep(Column.CHOICE, -1)
        if moves > 1 and not strays:
            return self._sample()
        bag: int = 2 + self._random(moves)
        for head in told.heads[1 : told.groups]:
            bag += head <= bag
        return told.moves[bag]

    def _sample(self) -> int:
        """Draw among the moves that count, and record those: each group's best is one of them."""
        told = self._evaluator.description
        logits = self._evaluator.logits
        best = logits.of[2]
        for group in range(told.groups):
            best = max(best, self._best_of(group))
        self.policy.add(told, 0, Tier.POSITION)
        total = 0.0
        chance = 0.0
        move = 0
        recorded = 0
        for group in range(told.groups):
            least: int = min(best - MARGIN, self._best_of(group))
            self.policy.add(told, told.heads[group], Tier.GROUP)
            for bag in range(told.heads[group] + 1, told.heads[group + 1]):
                if logits.of[bag] >= least:
                    weight: float = exp((logits.of[bag] - best) * (1.0 / LOGIT_ONE))
                    total += weight
                    if self._random(FINE) * total < weight * FINE:
                        chance = weight
                        move = told.moves[bag]
                        self._keep(Column.CHOICE, recorded)
                    self.policy.add(told, bag, Tier.MEMBER)
                    recorded += 1
        self._keep(Column.CHANCE, chance / total)
        return move

    def _best_of(self, group: int) -> int:
        told = self._evaluator.description
        logits = self._evaluator.logits
        best = logits.of[told.heads[group] + 1]
        for bag in range(told.heads[group] + 2, told.heads[group + 1]):
            best = max(best, logits.of[bag])
        return best

    def _record_outcome(self, move: int) -> None:
        """The real outcome comes last, so that its description is there for the next step."""
        samples = 1
        used = self._evaluator.features.luck_used(self._before)
        if self._evaluator.features.luck_used(self._state) != used:
            samples = LUCK_SAMPLES
        for column in range(Column.AFTER, COLUMNS):
            self._keep(column, 0.0)
        for _ in range(samples - 1):
            self._scratch.copy_from(self._before)
            self._evaluator.features.redraw_luck(self._scratch, self._random(FINE))
            self._scratch.apply(move)
            self._add_outlook(self._scratch, 1.0 / samples)
        self._add_outlook(self._state, 1.0 / samples)

    def _add_outlook(self, after: State, weight: float) -> None:
        earned = SeatValues()
        self._evaluator.value(after, self._values)
        earn(self._evaluator, self._before, after, self._stakes, earned)
        first: int = self._steps * COLUMNS + Column.AFTER
        for seat in range(after.seats):
            self._table[first + seat] += weight * self._values.of[seat]
            self._table[first + MAX_SEATS + seat] += weight * earned.of[seat]
