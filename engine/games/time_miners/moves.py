# kernel
"""The verbs of Time Miners, each with the parts that follow it."""

from enum import IntEnum

from engine.kernel.moves import pack


class Verb(IntEnum):
    MOVE = 0  # berth, point
    REWIND = 1  # berth
    ADVANCE = 2  # berth
    MINE = 3  # berth
    ATTACK = 4  # point, seat
    DESTROY = 5  # the enemy's berth
    CEASE = 6
    BUILD = 7  # kind, point
    BUILD_SOLAR = 8  # point and two elements, the lower first
    SWAP = 9  # a place in the hand; it ends the turn
    END = 10


END_TURN = pack(Verb.END, 0, 0, 0)
CEASE_FIRE = pack(Verb.CEASE, 0, 0, 0)
