# kernel
"""What is still missing for an aim, counted in ships' actions."""

from dataclasses import dataclass

from ai.features.time_miners.hauls import haul_work
from ai.features.time_miners.shopping import (
    ARMING,
    Basket,
    every_element,
    fill_basket,
    is_of_an_age,
    measure_of,
    use_of,
)
from engine.games.time_miners.components import Measure
from engine.games.time_miners.goals import Tally, progress


@dataclass
class Need:
    short: int = 0  # in the goal's own measure
    ships: int = 0  # how much of that, or of the means to it, must be built
    work: int = 0  # the rewinds, minings, arrivals and kills that it takes; building is free
    wanted: int = 0  # the elements that would lessen the work


def find_need(need: Need, tally: Tally, aim: int) -> None:
    components = tally.components
    measure = measure_of(components, aim)
    need.short = 1 if aim == ARMING else max(0, components.goals[aim].amount - progress(tally, aim))
    need.ships = 0
    need.wanted = 0
    need.work = need.short
    if need.short == 0 or measure == Measure.TIME:
        return
    minings: int = need.short
    if measure <= Measure.STOCK:
        need.wanted = _wanted_in_stock(tally, aim)
    else:
        need.ships = _ships_short(tally, aim, need.short)
        minings = _shop(need, tally, aim) if need.ships else 0
    if measure == Measure.ELEMENTS_MINED:
        minings += need.short
        need.wanted |= 0 if need.ships else every_element(components) & ~tally.mined
    need.work = minings + max(0, minings - tally.time)
    if is_of_an_age(components, aim):
        need.work += haul_work(tally, aim)
    elif Measure.PLANETOIDS <= measure <= Measure.DESTROYED:
        need.work += need.short


def work_level(need: Need) -> int:
    """0 for a goal that is met, and 1 for one that only waits for a build."""
    return need.work + (need.short > 0)


def _wanted_in_stock(tally: Tally, goal: int) -> int:
    components = tally.components
    if components.goals[goal].measure == Measure.STOCK:
        return 1 << components.goals[goal].subject
    held: int = 0 if components.goals[goal].measure == Measure.ELEMENTS else progress(tally, goal)
    wanted = 0
    for element in range(components.element_count):
        wanted |= (tally.stock[element] == held) << element
    return wanted


def _ships_short(tally: Tally, aim: int, short: int) -> int:
    components = tally.components
    measure = measure_of(components, aim)
    if measure <= Measure.STRENGTH or aim == ARMING:
        return short
    ships: int = 1 if measure == Measure.DESTROYED else components.goals[aim].amount
    for kind in range(components.kind_count):
        ships -= tally.fleet[kind] * use_of(components, aim, kind, 0)
    return max(0, ships)


def _shop(need: Need, tally: Tally, aim: int) -> int:
    """Gives the lack. One strong ship may lack less than the weak ones that seem cheaper."""
    basket = Basket()
    fill_basket(basket, tally, aim, need.ships, 1)
    lack: int = basket.lack
    need.wanted = basket.wanted
    if need.ships > 1 and measure_of(tally.components, aim) == Measure.STRENGTH:
        fill_basket(basket, tally, aim, need.ships, need.ships)
        if basket.lack < lack:
            lack = basket.lack
            need.wanted = basket.wanted
    return lack
