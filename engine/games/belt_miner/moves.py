# kernel
"""Belt Miner's verbs. A move's parts are the piece, the hex and, for an attack, the direction."""

from enum import IntEnum

from engine.games.belt_miner.hexes import STEP
from engine.kernel.moves import first_of, pack, second_of, third_of

NUMBER_BITS = 4


class Verb(IntEnum):
    PLACE = 0
    MOVE = 1
    ATTACK = 2
    DEFEND = 3
    BUILD = 4
    REPAIR = 5
    END = 6


def encode(verb: int, kind: int, number: int, cell: int) -> int:
    """What a verb does not use is 0."""
    return pack(verb, kind << NUMBER_BITS | number, cell, 0)


def aimed(attack: int, direction: int) -> int:
    """An encoded attack, with the direction of its target."""
    return pack(Verb.ATTACK, first_of(attack), second_of(attack), direction)


def kind_of(move: int) -> int:
    return first_of(move) >> NUMBER_BITS


def number_of(move: int) -> int:
    return first_of(move) & (1 << NUMBER_BITS) - 1


def cell_of(move: int) -> int:
    return second_of(move)


def target_of(attack: int) -> int:
    return cell_of(attack) + STEP[third_of(attack)]


END_TURN = encode(Verb.END, 0, 0, 0)
