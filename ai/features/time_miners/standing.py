# kernel
"""The facts of the table, and of how a seat stands."""

from ai.features.time_miners.deck import Depths, find_depths
from ai.features.time_miners.facts import DUES, EXCHANGE, LEAD, MEASURES, NEEDS, Fact
from ai.features.time_miners.fleets import class_of
from ai.features.time_miners.needs import work_level
from ai.features.time_miners.shopping import SOLD_OUT, Basket, lack_for, measure_of, open_basket
from ai.features.time_miners.survey import Estate, Survey, leading_rival, rival_strength
from ai.net.description import Description, capped, joined, note, note_pair, signed_magnitude
from engine.games.time_miners.goals import resources_of
from engine.games.time_miners.model import Position
from engine.kernel.bits import among, size_of

MOST_TIME = 7  # the units that are told one by one
MOST_STOCK = 4
LAST_ROUNDS = 8
DEPTH_BANDS = (0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4)


def note_table(told: Description, survey: Survey, position: Position) -> None:
    rules = position.rules
    note_pair(told, Fact.SEATS, rules.players, rules.hand_size - 2)
    note_pair(told, Fact.OPTIONS, rules.shift_once, rules.rivals_ride)
    if rules.starting_ships > 1 or rules.swap_price:
        note_pair(told, Fact.HOUSE_RULES, rules.starting_ships, rules.swap_price)
    note(told, Fact.SOLAR_PRICE, position.components.solar_price)
    note(told, Fact.PHASE, survey.phase)


def note_seat(told: Description, survey: Survey, position: Position, seat: int) -> None:
    estate = survey.estates[seat]
    rival = survey.estates[leading_rival(survey, position, seat)]
    _note_race(told, position, estate, rival)
    _note_purse(told, survey, position, estate)
    _note_fleet(told, survey, estate, rival)
    note_pair(told, Fact.STRENGTHS, estate.strength, rival_strength(survey, position, seat))
    _note_open_goals(told, position, estate, seat)
    _note_house_rules(told, position, estate)


def _note_house_rules(told: Description, position: Position, estate: Estate) -> None:
    rules = position.rules
    if rules.starting_ships > 1:
        spare: int = size_of(estate.fleet.miners) - rules.starting_ships
        note_pair(told, Fact.SPARE_MINERS, estate.fleet.armed != 0, 1 + spare)
    if rules.swap_price:
        note_pair(told, Fact.SWAP_MEANS, estate.wait == 0, 3 + estate.tally.time - rules.swap_price)


def _note_race(told: Description, position: Position, estate: Estate, rival: Estate) -> None:
    sooner: bool = estate.wait < rival.wait
    note_pair(told, Fact.WAIT, position.rules.players, estate.wait)
    note(told, Fact.NEED, estate.need)
    note_pair(told, Fact.NEED_AND_RIVAL, estate.need, rival.need)
    note_pair(told, Fact.NEED_AFTER_TURN, estate.wait == 0, estate.need_after_turn)
    after_next = joined(sooner, estate.need_after_next, NEEDS)
    note_pair(told, Fact.NEEDS_AFTER_NEXT, after_next, rival.need_after_next)
    note_pair(told, Fact.FINISHES, joined(sooner, estate.finish, DUES), rival.finish)
    rounds: int = position.components.last_round - position.round
    if rounds < LAST_ROUNDS:
        note_pair(told, Fact.LEAD_AND_ROUNDS_LEFT, 2 + rival.need - estate.need, rounds)


def _note_purse(told: Description, survey: Survey, position: Position, estate: Estate) -> None:
    components = position.components
    tally = estate.tally
    for unit in range(min(MOST_TIME, tally.time)):
        note(told, Fact.TIME, unit)
    for element in range(components.element_count):
        for unit in range(min(MOST_STOCK, tally.stock[element])):
            note_pair(told, Fact.STOCK, survey.chart.demand[element], unit)
    note_pair(told, Fact.TIME_AND_MINERS, tally.time, size_of(estate.fleet.miners))
    note_pair(told, Fact.RESOURCES, survey.phase, resources_of(tally))
    basket = Basket()
    open_basket(basket, tally)
    for kind in range(components.kind_count):
        lack = lack_for(basket, components, kind)
        if lack < SOLD_OUT:
            note_pair(told, Fact.OFFER, class_of(components.ship_types[kind]), lack)


def _note_fleet(told: Description, survey: Survey, estate: Estate, rival: Estate) -> None:
    fleet = estate.fleet
    miners = size_of(fleet.miners)
    note_pair(told, Fact.FLEET, miners, size_of(fleet.ships) - miners)
    note_pair(told, Fact.MINERS, miners, size_of(rival.fleet.miners))
    note_pair(told, Fact.STRONGEST, fleet.strongest, rival.fleet.strongest)
    lead = signed_magnitude(fleet.price - rival.fleet.price)
    note_pair(told, Fact.FLEET_LEAD, survey.phase, LEAD + lead)
    if fleet.now.workers:
        note_pair(told, Fact.WORKERS, size_of(fleet.now.workers), estate.tally.time)
    if fleet.now.kills:
        note(told, Fact.STRIKE_NOW, EXCHANGE + fleet.now.exchange)
    if fleet.later.kills:
        note_pair(told, Fact.STRIKE_LATER, estate.wait == 0, EXCHANGE + fleet.later.exchange)


def _note_open_goals(told: Description, position: Position, estate: Estate, seat: int) -> None:
    components = position.components
    depths = Depths()
    find_depths(depths, position, seat, ~estate.open)
    met = 0
    for goal in range(components.goal_count):
        if among(estate.open, goal):
            work = work_level(estate.open_needs[goal])
            met += work == 0
            note_pair(told, Fact.OPEN_GOAL, measure_of(components, goal), work)
            measure: int = components.goals[goal].measure
            if measure >= MEASURES:
                note_pair(told, Fact.OPEN_PLACE_GOAL, measure - MEASURES, work)
            if depths.of[goal]:
                band = DEPTH_BANDS[capped(depths.of[goal], 12)]
                note_pair(told, Fact.OPEN_DEPTH, band, work)
    note_pair(told, Fact.OPEN_MET, estate.need, met)
