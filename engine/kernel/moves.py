# kernel
"""A move as a verb with up to three small numbers."""

PART_BITS = 8
PART_LIMIT = 1 << PART_BITS


def pack(verb: int, first: int, second: int, third: int) -> int:
    """The verb is below 128, and each part below PART_LIMIT."""
    return ((verb << PART_BITS | first) << PART_BITS | second) << PART_BITS | third


def verb_of(move: int) -> int:
    return move >> 3 * PART_BITS


def first_of(move: int) -> int:
    return move >> 2 * PART_BITS & PART_LIMIT - 1


def second_of(move: int) -> int:
    return move >> PART_BITS & PART_LIMIT - 1


def third_of(move: int) -> int:
    return move & PART_LIMIT - 1
