# kernel
"""The prices of ships, and the resources that a seat lacks for those that an aim takes."""

from dataclasses import dataclass

from ai.features.time_miners.facts import MEASURES
from engine.games.time_miners.components import (
    MAX_ELEMENTS,
    MAX_GOALS,
    MAX_KINDS,
    SOLAR,
    Components,
    Measure,
)
from engine.games.time_miners.goals import Tally, resources_of
from engine.games.time_miners.model import ABSENT
from engine.kernel.native import array

ARMING = MAX_GOALS  # an aim is a goal, or this: to get one more armed ship
SOLD_OUT = 99  # the lack of what the supply does not have


@dataclass
class Basket:
    """Ships that are bought in thought."""

    lack: int = 0
    wanted: int = 0  # the elements that would lessen the lack
    spare: int = 0  # the resources left for Solar Ships, which is negative if those lack some
    stock: list[int] = array(int, MAX_ELEMENTS)
    fleet: list[int] = array(int, MAX_KINDS)


def measure_of(components: Components, aim: int) -> int:
    """As the facts tell it. Goals for some of the planetoids are much alike, whichever they are."""
    if aim == ARMING:
        return MEASURES
    measure: int = components.goals[aim].measure
    return measure if measure < MEASURES else Measure.PLANETOIDS_IN_ORBIT


def is_of_an_age(components: Components, aim: int) -> bool:
    return 0 <= aim < ARMING and components.goals[aim].measure == Measure.PLANETOIDS_IN_AGE


def price_of(components: Components, kind: int) -> int:
    price: int = components.solar_price if kind == SOLAR else 0
    for cost in components.ship_types[kind].cost[:MAX_ELEMENTS]:
        price += cost
    return price


def every_element(components: Components) -> int:
    return (1 << components.element_count) - 1


def open_basket(basket: Basket, tally: Tally) -> None:
    basket.lack = 0
    basket.wanted = 0
    basket.spare = resources_of(tally)
    for element in range(MAX_ELEMENTS):
        basket.stock[element] = tally.stock[element]
    for kind in range(MAX_KINDS):
        basket.fleet[kind] = tally.fleet[kind]


def lack_for(basket: Basket, components: Components, kind: int) -> int:
    if basket.fleet[kind] >= components.ship_types[kind].supply:
        return SOLD_OUT
    if kind == SOLAR:
        return max(0, components.solar_price - max(0, basket.spare))
    lack: int = 0
    for element in range(MAX_ELEMENTS):
        lack += max(0, components.ship_types[kind].cost[element] - basket.stock[element])
    return lack


def wanted_for(basket: Basket, components: Components, kind: int) -> int:
    if kind == SOLAR:
        return every_element(components) if basket.spare < components.solar_price else 0
    wanted = 0
    for element in range(components.element_count):
        wanted |= (components.ship_types[kind].cost[element] > basket.stock[element]) << element
    return wanted


def use_of(components: Components, aim: int, kind: int, owned: int) -> int:
    """How much one more ship of a kind adds to what the aim asks of a fleet."""
    measure = measure_of(components, aim)
    if measure == Measure.SHIP_TYPES:
        return owned == 0
    if measure == Measure.SHIPS_OF_TYPE:
        return kind == components.goals[aim].subject
    if measure == Measure.STRENGTH:
        return components.ship_types[kind].strength
    if measure == Measure.DESTROYED or aim == ARMING:
        return components.ship_types[kind].strength > 0
    if measure == Measure.ELEMENTS_MINED:
        return components.ship_types[kind].mines
    return 1


def fill_basket(basket: Basket, tally: Tally, aim: int, short: int, least_use: int) -> None:
    """Take the ship that lacks least for its use, again and again, until nothing is short."""
    components = tally.components
    open_basket(basket, tally)
    while short > 0:
        best: int = ABSENT
        best_lack: int = SOLD_OUT
        best_use = 0
        wanted = 0
        for kind in range(components.kind_count):
            use: int = min(short, use_of(components, aim, kind, basket.fleet[kind]))
            lack: int = lack_for(basket, components, kind) if use >= least_use else SOLD_OUT
            if lack < SOLD_OUT and lack * best_use <= best_lack * use:
                if lack * best_use < best_lack * use:
                    best = kind
                    best_lack = lack
                    best_use = use
                    wanted = 0
                wanted |= wanted_for(basket, components, kind)
        if best == ABSENT:
            basket.lack = SOLD_OUT
            return
        basket.wanted |= wanted
        _take(basket, components, best)
        short -= best_use
    basket.lack += max(0, -basket.spare)


def _take(basket: Basket, components: Components, kind: int) -> None:
    basket.fleet[kind] += 1
    basket.spare -= components.solar_price if kind == SOLAR else 0
    for element in range(MAX_ELEMENTS):
        cost: int = components.ship_types[kind].cost[element]
        paid: int = min(cost, basket.stock[element])
        basket.stock[element] -= paid
        basket.spare -= paid
        basket.lack += cost - paid
