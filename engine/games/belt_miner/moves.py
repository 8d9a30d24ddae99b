# kernel
"""A move as one integer: its verb, the piece, the hex and, for an attack, the direction."""

from enum import IntEnum

from engine.games.belt_miner.board import STEP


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
    return verb << 19 | kind << 17 | number << 13 | cell << 3


def aimed(attack: int, direction: int) -> int:
    """An encoded attack, with the direction of its target."""
    return attack | direction


def verb_of(move: int) -> int:
    return move >> 19


def kind_of(move: int) -> int:
    return move >> 17 & 3


def number_of(move: int) -> int:
    return move >> 13 & 15


def cell_of(move: int) -> int:
    return move >> 3 & 1023


def target_of(attack: int) -> int:
    return cell_of(attack) + STEP[attack & 7]


END_TURN = encode(Verb.END, 0, 0, 0)
