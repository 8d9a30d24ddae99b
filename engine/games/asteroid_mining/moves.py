# kernel
"""The verbs of Asteroid Mining, and its moves as integers."""

from enum import IntEnum

from engine.kernel.moves import pack, second_of

LOAD_LIMIT = 30  # fuel in one move, which keeps the list of moves short; it can be repeated


class Verb(IntEnum):
    PROBE = 0  # asteroid
    HIRE = 1  # ship
    PASS = 2
    REDEAL = 3
    FUEL = 4  # ship, and 1 less than the amount
    FLY = 5  # ship, place
    DIG = 6  # ship
    DEEPER = 7
    STOP = 8
    CONVERT = 9  # ship
    SELL = 10  # ship
    END = 11


def bare(verb: int) -> int:
    return pack(verb, 0, 0, 0)


def upon(verb: int, thing: int) -> int:
    return pack(verb, thing, 0, 0)


def fuelling(ship: int, amount: int) -> int:
    return pack(Verb.FUEL, ship, amount - 1, 0)


def amount_of(load: int) -> int:
    return second_of(load) + 1


def flight(ship: int, place: int) -> int:
    return pack(Verb.FLY, ship, place, 0)
