# kernel
"""The legal moves of one decision. In every game a move is a small integer."""

from dataclasses import dataclass

from engine.kernel.native import array

MAX_MOVES = 4096
NO_MOVE = -1


@dataclass
class MoveList:
    count: int = 0
    moves: list[int] = array(int, MAX_MOVES)


def add_move(legal: MoveList, move: int) -> None:
    legal.moves[legal.count] = move
    legal.count += 1
