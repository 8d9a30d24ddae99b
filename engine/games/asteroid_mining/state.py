# kernel
"""Asteroid Mining as the search plays it."""

from engine.games.asteroid_mining.ending import leader
from engine.games.asteroid_mining.knowledge import hash_view, resample_unseen
from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.turn import apply_move, deciding_seat, generate_moves
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, assign, cast, dump, load
from engine.kernel.state import State


class AsteroidMiningState(State):
    position: Position

    def __init__(self, memory: bytes) -> None:
        """`memory` is the `dump` of a position that has passed the checks on loading."""
        self.position = Position()
        load(self.position, memory)
        State.__init__(self, self.position.rules.players)

    def decider(self) -> int:
        return deciding_seat(self.position)

    def generate(self, legal: MoveList) -> None:
        generate_moves(self.position, legal)

    def apply(self, move: int) -> None:
        apply_move(self.position, move)

    def copy_from(self, other: State) -> None:
        assign(self.position, cast(AsteroidMiningState, other).position)

    def resample(self, seat: int, seed: Word) -> None:
        resample_unseen(self.position, seat, seed)

    def fingerprint(self, seat: int) -> Word:
        return hash_view(self.position, seat)

    def clock(self) -> int:
        return (self.position.round - 1) * self.seats + self.position.turn

    def share(self, seat: int) -> float:
        return 1.0 if seat == leader(self.position) else 0.0

    def copy(self) -> State:
        return AsteroidMiningState(self.memory())

    def memory(self) -> bytes:
        return dump(self.position)

    def is_revised(self) -> object:
        """A bool would hide the method from Python."""
        return self.position.rules.revised
