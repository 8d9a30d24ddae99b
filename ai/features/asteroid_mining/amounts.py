# kernel
"""Money and ore are measured in the fuel that they would buy, so the facts fit any prices."""

from ai.net.description import Description, capped, magnitude, note_pair, signed_magnitude
from engine.games.asteroid_mining.components import Components

CELL = 32  # the worth of one cell of fuel
NO_PROFIT = -(1 << 20)  # that of a dig which can load nothing

FINE = 36  # the values of `fine` and of `fine_profit`
COARSE = 11  # of `coarse` and of `coarse_profit`
GAP = 12
GAPS = 2 * GAP + 1  # of `gap`
STEP = 30
STEPS = 2 * STEP + 1  # of a fact for `note_steps`


def worth_of(components: Components, dollars: int) -> int:
    return dollars * CELL // components.fuel_price


def cells(worth: int) -> int:
    """To the nearest."""
    return (worth + CELL // 2) // CELL


def graded(count: int) -> int:
    """0 to 16 as they are, and then eight steps each time that it doubles."""
    steps = 0
    while count >= 16:
        count >>= 1
        steps += 8
    return steps + max(0, count)


def signed_grade(count: int) -> int:
    return graded(count) if count >= 0 else -graded(-count)


def fine(worth: int) -> int:
    return graded(cells(worth))


def coarse(worth: int) -> int:
    """Only nothing counts as 0."""
    return 0 if worth <= 0 else 1 + magnitude(cells(worth)) // 2


def fine_profit(profit: int) -> int:
    """A small loss is told too, since fuel that a seat already has may be good for nothing else."""
    return 0 if profit == NO_PROFIT else 1 + fine(profit + 5 * CELL)


def coarse_profit(profit: int) -> int:
    return 0 if profit == NO_PROFIT else max(1, coarse(profit + 3 * CELL))


def gap(count: int) -> int:
    """A difference of either sign, which is exact up to 8."""
    return capped(GAP + signed_magnitude(count), GAPS)


def note_steps(told: Description, fact: int, major: int, steps: int) -> None:
    """One row for each step away from 0, so that near values share most of what they learn."""
    for step in range(max(-STEP, min(0, steps)), min(STEP, max(0, steps)) + 1):
        note_pair(told, fact, major, STEP + step)
