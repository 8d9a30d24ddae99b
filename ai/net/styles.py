# kernel
"""What each style is rewarded for, beside winning. Training and the search use the same reward."""

from enum import IntEnum


class Style(IntEnum):
    BALANCED = 0
    MINER = 1
    RAIDER = 2


HOSTILITY_REWARD = (0.0, -0.03, 0.012)
"""By Style: what a move that strikes at another side is worth, where a win is worth 1."""
