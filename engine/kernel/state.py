# kernel
"""The interface through which the search plays any game, fast and without the GIL."""

from engine.kernel.gauges import MAX_GAUGES, Gauges
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word
from engine.kernel.seats import NOBODY


class State:
    """A position with its luck.

    A game overrides the first group of methods. Compiled, those are visible to C alone and check
    nothing; Python calls the second group.
    """

    seats: int
    components: object  # the game's own, which its position points to
    _legal: MoveList

    def __init__(self, seats: int, components: object) -> None:
        self.seats = seats
        self.components = components
        self._legal = MoveList()

    def decider(self) -> int:
        """The seat that must decide, which need not be the one in turn. NOBODY at the end."""
        raise NotImplementedError

    def generate(self, legal: MoveList) -> None:
        """List every legal move. They depend only on what the decider knows."""
        raise NotImplementedError

    def apply(self, move: int) -> None:
        """Play a legal move."""
        raise NotImplementedError

    def copy_from(self, other: "State") -> None:
        """Become an independent copy of another state of the same game."""
        raise NotImplementedError

    def resample(self, seat: int, seed: Word) -> None:
        """Deal anew all that the seat has not seen, and all luck to come."""
        raise NotImplementedError

    def fingerprint(self, seat: int) -> Word:
        """A hash of what the seat knows."""
        raise NotImplementedError

    def clock(self) -> int:
        """The turn in progress, counting `seats` turns to every round, from 0."""
        raise NotImplementedError

    def share(self, seat: int) -> float:
        """At the end, the share of the win that goes to the seat's side."""
        raise NotImplementedError

    def measure(self, seat: int, gauges: Gauges) -> None:
        """Fill in the seat's gauges, which are all zero so far."""
        raise NotImplementedError

    def copy(self) -> "State":
        raise NotImplementedError

    def memory(self) -> bytes:
        """What `dump_position` gives for its position."""
        raise NotImplementedError

    def to_move(self) -> int | None:
        seat = self.decider()
        return None if seat == NOBODY else seat

    def legal_moves(self) -> list[int]:
        self.generate(self._legal)
        moves = []
        for move in self._legal.moves[: self._legal.count]:
            moves.append(move)  # noqa: PERF402
        return moves

    def play(self, move: int) -> "State":
        """Check a move, play it and return this state."""
        if move not in self.legal_moves():
            raise ValueError("illegal move")
        self.apply(move)
        return self

    def imagined(self, seat: int, seed: Word) -> "State":
        """A copy in which nothing is true but what the seat knows."""
        if not 0 <= seat < self.seats:
            raise ValueError("no such seat")
        other: State = self.copy()
        other.resample(seat, seed)
        return other

    def shares(self) -> list[float]:
        """Each seat's `share`."""
        shares = []
        for seat in range(self.seats):
            shares.append(self.share(seat))  # noqa: PERF401
        return shares

    def gauges(self, seat: int) -> list[int]:
        """What `measure` reads."""
        if not 0 <= seat < self.seats:
            raise ValueError("no such seat")
        gauges = Gauges()
        self.measure(seat, gauges)
        readings = []
        for reading in gauges.of[:MAX_GAUGES]:
            readings.append(reading)  # noqa: PERF402
        return readings

    def decision(self) -> tuple[int, int]:
        """The turn in progress by `clock`, and a hash of what the seat to move knows."""
        return self.clock(), self.fingerprint(max(0, self.decider()))
