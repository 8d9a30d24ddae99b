# kernel
"""How the records of self-play are laid out, for the kernel that writes and numpy that reads."""

from enum import IntEnum

from engine.kernel.seats import MAX_SEATS

OUTLOOK = 2 * MAX_SEATS  # each seat's chance, and then each seat's earnings


class Tier(IntEnum):
    """What a bag is about."""

    POSITION = 0
    GROUP = 1  # or a seat
    MEMBER = 2  # a move or a thing


class Layer(IntEnum):
    """What is made of some bags' rows, as in `ai.net.layers`."""

    SUM = 0
    POOL = 1
    SCORE = 2


class Column(IntEnum):
    """The numbers that are kept of each step."""

    SEAT = 0
    SIDES = 1
    STYLE = 2
    REWARD = 3  # the style's
    CHOICE = 4  # among the recorded moves, or -1 if the policy had no say
    CHANCE = 5  # that the policy gave it
    STRAYED = 6
    ENDED = 7
    BEFORE = 8  # the outlook before the move,
    AFTER = BEFORE + OUTLOOK  # and after it, as a mean over its luck


COLUMNS = Column.AFTER + OUTLOOK
