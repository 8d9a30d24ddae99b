# kernel
"""A set of small numbers, such as seats or ships, kept as the bits of an integer."""


def among(bits: int, member: int) -> bool:
    return (bits >> member) & 1 != 0


def size_of(bits: int) -> int:
    size = 0
    while bits:
        bits &= bits - 1
        size += 1
    return size


def share_of(bits: int, member: int) -> float:
    """A member's part of what the members split, such as a win."""
    return 1.0 / size_of(bits) if among(bits, member) else 0.0


def members(bits: int) -> tuple[int, ...]:
    return tuple(member for member in range(bits.bit_length()) if among(bits, member))
