# kernel
"""Seats count from 0, and a set of them is kept as bits."""

MAX_SEATS = 6
NOBODY = -1


def among(seats: int, seat: int) -> bool:
    return (seats >> seat) & 1 != 0


def seats_in(seats: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(MAX_SEATS) if among(seats, seat))
