# kernel
"""The facts of one ship, and of one goal in a hand."""

from ai.features.time_miners.facts import GAPS, MEASURES, STATUSES, Due, Fact
from ai.features.time_miners.fleets import FAR, class_of, gap, sources_of, steps_to
from ai.features.time_miners.needs import work_level
from ai.features.time_miners.prospects import Prospect
from ai.features.time_miners.shopping import ARMING
from ai.features.time_miners.survey import AIM_PLACES, Estate, Survey, rival_strength
from ai.net.description import Description, add_thing, capped, joined, note_pair
from engine.games.time_miners.components import Measure, ShipType, distance, type_of
from engine.games.time_miners.model import ABSENT, Position, Status
from engine.kernel.bits import among, size_of
from engine.kernel.native import lowest_bit


def note_things(told: Description, survey: Survey, position: Position, seat: int) -> None:
    estate = survey.estates[seat]
    for berth in range(position.components.berth_count):
        if among(estate.fleet.ships, berth):
            add_thing(told)
            note_ship(told, survey, position, seat, berth)
            point = position.players[seat].ships[berth].point
            note_rivals(told, survey, position, seat, type_of(position.components, berth), point)
    for prospect in estate.prospects[:AIM_PLACES]:
        if prospect.aim != ABSENT:
            add_thing(told)
            note_aim(told, survey, position, seat, prospect)


def note_ship(told: Description, survey: Survey, position: Position, seat: int, berth: int) -> None:
    components = position.components
    fleet = survey.estates[seat].fleet
    ship = position.players[seat].ships[berth]
    ship_type = type_of(components, berth)
    status: int = ship.status if seat == position.turn else Status.DONE
    planetoid = survey.chart.planetoid[ship.point]
    site = 0
    if planetoid != ABSENT:
        site = 1 + survey.chart.demand[components.planetoids[planetoid].element]
    note_pair(told, Fact.SHIP, class_of(ship_type), status)
    note_pair(told, Fact.SHIP_MOVEMENT, ship_type.mines, ship_type.movement)
    note_pair(told, Fact.SHIP_PHASE, class_of(ship_type), survey.phase)
    note_pair(told, Fact.SHIP_SITE, joined(ship_type.mines, status, STATUSES), site)
    note_pair(told, Fact.SHIP_CHOICE, ship_type.mines, size_of(fleet.later.stations[berth]))
    if fleet.perils[berth]:
        note_pair(told, Fact.SHIP_PERIL, class_of(ship_type), fleet.perils[berth])
        note_pair(told, Fact.PERIL_AND_MINERS, fleet.perils[berth], size_of(fleet.miners))


def note_rivals(
    told: Description, survey: Survey, position: Position, seat: int, own: ShipType, point: int
) -> None:
    """For a ship at a point: the nearest rival that is as strong, and the nearest weaker one."""
    components = position.components
    hunter: int = GAPS
    prey: int = GAPS
    for rival in range(position.rules.players):
        fleet = survey.estates[rival].fleet
        ships: int = 0 if rival == seat else fleet.ships if own.strength else fleet.armed
        while ships:
            ship = position.players[rival].ships[lowest_bit(ships)]
            theirs = type_of(components, lowest_bit(ships))
            steps = distance(components, point, ship.point)
            ships &= ships - 1
            if theirs.strength >= own.strength:
                hunter = min(hunter, gap(steps, theirs.movement))
            elif not ship.immune:
                prey = min(prey, gap(steps, own.movement))
    if hunter < GAPS:
        note_pair(told, Fact.HUNTER_GAP, class_of(own), hunter)
    if prey < GAPS:
        note_pair(told, Fact.PREY_GAP, own.strength, prey)


def note_aim(
    told: Description, survey: Survey, position: Position, seat: int, prospect: Prospect
) -> None:
    estate = survey.estates[seat]
    note_pair(told, Fact.GOAL_WORK, prospect.measure, work_level(prospect.need))
    note_pair(told, Fact.GOAL_AFTER_TURN, prospect.measure, prospect.after_turn.work)
    note_pair(told, Fact.GOAL_AFTER_NEXT, prospect.measure, prospect.after_next.work)
    if prospect.aim == ARMING:
        strengths = joined(capped(estate.strength, 3), rival_strength(survey, position, seat), 3)
        note_pair(told, Fact.ARMING_DUE, strengths, prospect.due)
        return
    note_pair(told, Fact.GOAL_SHORT, prospect.measure, prospect.need.short)
    note_pair(told, Fact.GOAL_DUE, prospect.measure, prospect.due)
    note_pair(told, Fact.DUE_AND_NEED, estate.need, prospect.due)
    note_pair(told, Fact.DUE_AND_TURN, estate.wait == 0, prospect.due)
    measure: int = position.components.goals[prospect.aim].measure
    if measure >= MEASURES:
        note_pair(told, Fact.PLACE_GOAL, measure - MEASURES, work_level(prospect.need))
        note_pair(told, Fact.PLACE_DUE, measure - MEASURES, prospect.due)
    if prospect.due > Due.NEXT_TURN:
        _note_gaps(told, survey, position, seat, prospect)


def _note_gaps(
    told: Description, survey: Survey, position: Position, seat: int, prospect: Prospect
) -> None:
    """How far the goal's planetoids are from the ships that could go there."""
    estate = survey.estates[seat]
    if prospect.after_next.wanted:
        sources = sources_of(survey.chart, prospect.after_next.wanted)
        nearest = _least_gap(position, seat, estate.fleet.miners, sources)
        note_pair(told, Fact.GOAL_GAP, prospect.measure > Measure.STOCK, nearest)
    if prospect.stations:
        spare = _spare_ships(survey, position, estate, seat, prospect.stations)
        nearest = _least_gap(position, seat, spare, prospect.stations & ~estate.tally.occupied)
        note_pair(told, Fact.GOAL_GAP, 2 + (prospect.measure > Measure.PLANETOIDS), nearest)


def _spare_ships(
    survey: Survey, position: Position, estate: Estate, seat: int, stations: int
) -> int:
    """Those that do not hold one of the planetoids alone."""
    ships: int = estate.fleet.ships
    for berth in range(position.components.berth_count):
        planetoid = survey.chart.planetoid[position.players[seat].ships[berth].point]
        if among(estate.fleet.alone, berth) and among(stations, planetoid):
            ships &= ~(1 << berth)
    return ships


def _least_gap(position: Position, seat: int, ships: int, planetoids: int) -> int:
    least: int = FAR
    while ships:
        berth = lowest_bit(ships)
        steps = steps_to(position, position.players[seat].ships[berth].point, planetoids)
        least = min(least, gap(steps, type_of(position.components, berth).movement))
        ships &= ships - 1
    return least
