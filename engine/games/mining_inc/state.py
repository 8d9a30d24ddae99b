# kernel
"""Mining Inc as the search plays it."""

from engine.games.mining_inc.knowledge import hash_view, resample_unseen
from engine.games.mining_inc.model import Position
from engine.games.mining_inc.turn import apply_move, deciding_seat, generate_moves, turns_played
from engine.kernel.bits import share_of
from engine.kernel.move_list import MoveList
from engine.kernel.native import Word, assign, cast, dump, load
from engine.kernel.state import State


class MiningIncState(State):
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
        assign(self.position, cast(MiningIncState, other).position)

    def resample(self, seat: int, seed: Word) -> None:
        resample_unseen(self.position, seat, seed)

    def fingerprint(self, seat: int) -> Word:
        return hash_view(self.position, seat)

    def clock(self) -> int:
        return turns_played(self.position)

    def share(self, seat: int) -> float:
        return share_of(self.position.winners, seat)

    def copy(self) -> State:
        return MiningIncState(self.memory())

    def memory(self) -> bytes:
        return dump(self.position)
