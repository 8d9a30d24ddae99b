# kernel
"""Seats count from 0, and a set of them is kept as bits: see `engine.kernel.bits`."""

MAX_SEATS = 6
NOBODY = -1
