# kernel
"""Playing on from what one seat knows, to see how every seat stands and what happens on the way."""

from dataclasses import dataclass

from ai.coach.tally import TALLY_SIZE, WON, Tally, count_changes
from ai.search.evaluator import Evaluator
from ai.search.seat_values import SeatValues
from ai.search.shortlist import Shortlist, begin
from engine.kernel.gauges import Gauges
from engine.kernel.move_list import NO_MOVE, MoveList
from engine.kernel.native import Array, Word, allocated, assign, mix, nested, nogil
from engine.kernel.seats import NOBODY
from engine.kernel.state import State


@dataclass
class End:
    is_possible: bool = False
    glimpse: Word = 0
    values: SeatValues = nested(SeatValues)


class Futures:
    """The seat need not be the one to move. The policy plays until the clock is at a horizon.

    Worlds go by number. There is no future in one where a rival's move needs another hand. Several
    are played at once, since getting the GIL back from a busy window takes longer than a future.
    """

    root: State
    state: State
    evaluator: Evaluator
    seat: int
    _ends: Array[End]
    _tallies: Array[Tally]
    _horizons: Array[int]
    _legal: MoveList
    _best: Shortlist

    def __init__(self, knowledge: State, seat: int, evaluator: Evaluator) -> None:
        self.root = knowledge
        self.state = knowledge.imagined(seat, 0)
        self.evaluator = evaluator
        self.seat = seat
        self._legal = MoveList()
        self._best = Shortlist()

    def after(
        self, move: int, first: int, count: int, horizon: int
    ) -> list[tuple[int, list[float]]]:
        """By world, a hash of what the seat sees once the move is made, and later each value."""
        self._ends = allocated(End, count)
        with nogil:
            for index in range(count):
                self._follow(move, first + index, horizon, self._ends[index])
        found = []
        for index in range(count):
            if self._ends[index].is_possible:
                values = []
                for value in self._ends[index].values.of[: self.state.seats]:
                    values.append(value)  # noqa: PERF402
                found.append((self._ends[index].glimpse, values))
        return found

    def changes(
        self, move: int, first: int, count: int, origin: State, rivals: int, horizons: list[int]
    ) -> list[list[list[int]]]:
        """By world and then by horizon, the `Tally.changes` since `origin`."""
        start = Tally()
        start.seat = self.seat
        start.rivals = rivals
        for seat in range(origin.seats):
            origin.measure(seat, start.last[seat])
        stops: int = len(horizons)
        self._horizons = allocated(int, stops)
        for stop in range(stops):
            self._horizons[stop] = horizons[stop]
        self._ends = allocated(End, count)
        self._tallies = allocated(Tally, count * stops)
        with nogil:
            for index in range(count):
                self._ends[index].is_possible = self._begin(move, first + index)
                if self._ends[index].is_possible:
                    self._tally_on(start, index * stops, stops)
        found = []
        for index in range(count):
            if self._ends[index].is_possible:
                by_horizon = []
                for stop in range(stops):
                    so_far = []
                    for change in self._tallies[index * stops + stop].changes[:TALLY_SIZE]:
                        so_far.append(change)  # noqa: PERF402
                    by_horizon.append(so_far)
                found.append(by_horizon)
        return found

    def plan(self, move: int, world: int) -> list[int]:
        """The seat's further moves in this turn, for as long as nobody else decides."""
        turn: int = self.root.clock()
        moves = []
        self._begin(move, world)
        while self.state.decider() == self.seat and self.state.clock() == turn:
            following: int = self._step()
            moves.append(following)
        return moves

    def _begin(self, move: int, world: int) -> bool:
        self.state.copy_from(self.root)
        self.state.resample(self.seat, mix(0, world))
        if move != NO_MOVE:
            if self.state.decider() != self.seat and not self._allows(move):
                return False
            self.state.apply(move)
        return True

    def _follow(self, move: int, world: int, horizon: int, end: End) -> None:
        end.is_possible = self._begin(move, world)
        if end.is_possible:
            end.glimpse = self.state.fingerprint(self.seat)
            while self._is_before(horizon):
                self._step()
            self.evaluator.value(self.state, end.values)

    def _tally_on(self, start: Tally, slot: int, stops: int) -> None:
        tally = Tally()
        assign(tally, start)
        self._count(tally)
        for stop in range(stops):
            while self._is_before(self._horizons[stop]):
                self._step()
                self._count(tally)
            assign(self._tallies[slot + stop], tally)

    def _is_before(self, horizon: int) -> bool:
        return self.state.decider() != NOBODY and self.state.clock() < horizon

    def _step(self) -> int:
        begin(self._best, 1)
        self.evaluator.prior(self.state, self._best)
        self.state.apply(self._best.moves[0])
        return self._best.moves[0]

    def _count(self, tally: Tally) -> None:
        for seat in range(self.state.seats):
            self._count_seat(tally, seat)

    def _count_seat(self, tally: Tally, seat: int) -> None:
        now = Gauges()
        self.state.measure(seat, now)
        if self.state.decider() == NOBODY and self.state.share(seat) > 0:
            now.of[WON] = 1
        count_changes(tally, seat, now)

    def _allows(self, move: int) -> bool:
        self.state.generate(self._legal)
        for legal in self._legal.moves[: self._legal.count]:
            if legal == move:
                return True
        return False
