# kernel
"""Belt Miner as the search plays it."""

from engine.games.belt_miner.knowledge import hash_view, resample_unseen
from engine.games.belt_miner.model import Position
from engine.games.belt_miner.turn import apply_move, deciding_seat, generate_moves
from engine.kernel.bits import among
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, assign, cast, dump, load
from engine.kernel.state import State


class BeltMinerState(State):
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
        assign(self.position, cast(BeltMinerState, other).position)

    def resample(self, seat: int, seed: Word) -> None:
        resample_unseen(self.position, seat, seed)

    def fingerprint(self, seat: int) -> Word:
        return hash_view(self.position, seat)

    def clock(self) -> int:
        return (self.position.round - 1) * self.seats + self.position.turn

    def share(self, seat: int) -> float:
        winning_sides = 0
        for side in range(self.position.rules.sides):
            winning_sides += among(self.position.winners, side)
        return 1.0 / winning_sides if among(self.position.winners, seat) else 0.0

    def copy(self) -> State:
        return BeltMinerState(self.memory())

    def memory(self) -> bytes:
        return dump(self.position)
