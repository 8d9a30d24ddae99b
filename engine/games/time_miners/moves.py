# kernel
"""The verbs of Time Miners, each with the parts that follow it."""

from enum import IntEnum

from engine.kernel.moves import THIRD_BITS, THIRD_LIMIT, pack, second_of, third_of


class Verb(IntEnum):
    MOVE = 0  # berth, point
    REWIND = 1  # berth
    ADVANCE = 2  # berth
    MINE = 3  # berth
    ATTACK = 4  # point, seat
    DESTROY = 5  # the enemy's berth
    CEASE = 6
    BUILD = 7  # kind, point
    BUILD_SOLAR = 8  # point, and the elements paid in rising order: see `paid_element`
    SWAP = 9  # a place in the hand; it ends the turn
    END = 10


END_TURN = pack(Verb.END, 0, 0, 0)
CEASE_FIRE = pack(Verb.CEASE, 0, 0, 0)


def paid_element(move: int, index: int) -> int:
    """Of a Solar Ship's resources, the third part holds the second, and the second the others."""
    if index == 1:
        return third_of(move)
    return second_of(move) & THIRD_LIMIT - 1 if index == 0 else second_of(move) >> THIRD_BITS


def paying_with(move: int, index: int, element: int) -> int:
    """The move with a `paid_element` filled in."""
    if index == 1:
        return move | pack(0, 0, 0, element)
    return move | pack(0, 0, element if index == 0 else element << THIRD_BITS, 0)
