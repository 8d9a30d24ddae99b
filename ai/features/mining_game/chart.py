# kernel
"""What each place brings and how long it takes, in units that suit any components."""

from dataclasses import dataclass

from ai.features.mining_game.pace import TRAVEL, retry_ticks
from engine.games.mining_game.components import MAX_CARD_PLACES, MAX_PLACES, Components
from engine.games.mining_game.model import Position
from engine.games.mining_game.movement import steps_between
from engine.kernel.bits import among, size_of
from engine.kernel.native import Word, array, below, lowest_bit, mix

POINT = 100
"""A point's worth. It is less where the mean card brings over two, to keep facts in range."""

SALTS = tuple(1 + below(mix(0, place), 1 << 17) for place in range(MAX_PLACES))


@dataclass
class Chart:
    key: Word = 0  # a hash of all that a tour reads of the components, the options and the roads
    point: int = 0
    gainful: int = 0  # a bit for each place whose card brings more than it costs
    worth: list[int] = array(int, MAX_CARD_PLACES)  # with the Product, and less the price
    retries: list[int] = array(int, MAX_PLACES)
    work: list[int] = array(int, MAX_CARD_PLACES)  # the retries and the delivery


def update_chart(chart: Chart, position: Position) -> None:
    key: Word = _key_of(position)
    if key == chart.key:
        return
    components = position.components
    places = card_places(components)
    total = 0
    for place in range(MAX_CARD_PLACES):
        total += max(0, _in_money(components, place)) if among(places, place) else 0
    mean: int = max(1, total // size_of(places))
    chart.key = key
    chart.point = max(1, min(POINT, 2 * POINT * components.money_per_point // mean))
    chart.gainful = 0
    chart.retries[components.office] = retry_ticks(position, components.office, 0)
    while places:
        _chart_place(chart, position, lowest_bit(places))
        places &= places - 1


def card_places(components: Components) -> int:
    return components.universities | components.companies | components.sites


def worth_of_money(chart: Chart, components: Components, money: int) -> int:
    return money * chart.point // components.money_per_point


def total_worth(chart: Chart, places: int) -> int:
    total = 0
    places &= chart.gainful
    while places:
        total += chart.worth[lowest_bit(places)]
        places &= places - 1
    return total


def _chart_place(chart: Chart, position: Position, place: int) -> None:
    components = position.components
    chart.worth[place] = worth_of_money(chart, components, _in_money(components, place))
    chart.gainful |= (chart.worth[place] > 0) << place
    chart.retries[place] = retry_ticks(position, place, 0)
    chart.work[place] = chart.retries[place]
    if among(components.sites, place):
        chart.work[place] += TRAVEL[steps_between(position, place, components.buyer[place])]


def _in_money(components: Components, place: int) -> int:
    rate = components.money_per_point
    if among(components.universities, place):
        return rate * components.points.degree
    if among(components.companies, place):
        return rate * components.points.equipment - components.equipment_price
    return rate * components.points.site + components.price[place]


def _key_of(position: Position) -> Word:
    components = position.components
    points = components.points
    key: Word = mix(components.money_per_point, components.equipment_price)
    key = mix(key, components.contractor_percent << 1 | position.rules.equipment_per_site)
    key = mix(key, points.degree << 8 | points.equipment << 4 | points.site)
    key = mix(key, components.degree_roll << 8 | components.site_roll << 4 | components.permit_roll)
    rules = position.rules
    house_rules: int = rules.degree_first << 2 | rules.contractor_on_call << 1 | rules.sure_claims
    key = mix(key, house_rules << 4 | components.sure_try)
    for place in range(components.place_count):
        row: int = components.kind[place] * MAX_PLACES + components.buyer[place]
        for other in range(place):
            row += steps_between(position, place, other) * SALTS[other]
        key = mix(mix(key, row), components.price[place])
    return key
