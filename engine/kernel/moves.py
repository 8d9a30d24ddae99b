# kernel
"""A move as one integer: a verb with up to three small numbers. Moves sort in that order."""

THIRD_BITS = 3
SECOND_BITS = 10
FIRST_BITS = 6
FIRST_LIMIT = 1 << FIRST_BITS  # enough for a piece
SECOND_LIMIT = 1 << SECOND_BITS  # for a place
THIRD_LIMIT = 1 << THIRD_BITS  # for a direction


def pack(verb: int, first: int, second: int, third: int) -> int:
    """Each part is below its limit, and one that the verb does not use is 0."""
    return ((verb << FIRST_BITS | first) << SECOND_BITS | second) << THIRD_BITS | third


def verb_of(move: int) -> int:
    return move >> FIRST_BITS + SECOND_BITS + THIRD_BITS


def first_of(move: int) -> int:
    return move >> SECOND_BITS + THIRD_BITS & FIRST_LIMIT - 1


def second_of(move: int) -> int:
    return move >> THIRD_BITS & SECOND_LIMIT - 1


def third_of(move: int) -> int:
    return move & THIRD_LIMIT - 1
