# kernel
"""The moves. Only GO has a part: the space to stop on."""

from enum import IntEnum

from engine.kernel.moves import pack


class Verb(IntEnum):
    ROLL = 0
    GO = 1
    STUDY = 2
    BUY = 3
    CLAIM = 4
    CONTRACT = 5  # claim with the contractor
    RENEW = 6
    REROLL = 7
    ANNOUNCE = 8
    END = 9


def plain(verb: int) -> int:
    return pack(verb, 0, 0, 0)


def go_to(space: int) -> int:
    return pack(Verb.GO, 0, space, 0)
