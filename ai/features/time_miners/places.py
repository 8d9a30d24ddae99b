# kernel
"""For the policy: the facts of the point to which a flight, a shift or a build takes a ship."""

from ai.features.time_miners.facts import DUES, Fact
from ai.features.time_miners.fleets import class_of, gap, sources_of, steps_to
from ai.features.time_miners.hauling import note_haul_flight
from ai.features.time_miners.shopping import ARMING
from ai.features.time_miners.survey import AIM_PLACES, Survey
from ai.features.time_miners.things import note_rivals
from ai.net.description import Description, capped, joined, note_pair
from engine.games.time_miners.combat import strength_of
from engine.games.time_miners.components import ShipType, distance, has_ages
from engine.games.time_miners.model import ABSENT, MAX_HAND, Position, ships_at
from engine.games.time_miners.shifting import landing
from engine.kernel.bits import among, size_of


def note_place(
    told: Description, survey: Survey, position: Position, ship_type: ShipType, point: int
) -> None:
    """What a ship there would be near in its next turn."""
    components = position.components
    estate = survey.estates[position.turn]
    near = 0
    for planetoid in position.planetoids[: components.planetoid_count]:
        near += distance(components, point, planetoid) <= ship_type.movement
    note_pair(told, Fact.PLANETOIDS_NEAR, ship_type.mines, near)
    note_rivals(told, survey, position, position.turn, ship_type, point)
    for prospect in estate.prospects[:AIM_PLACES]:
        if ship_type.mines and prospect.after_turn.wanted:
            steps = steps_to(position, point, sources_of(survey.chart, prospect.after_turn.wanted))
            due = joined(prospect.aim == ARMING, prospect.due, DUES)
            note_pair(told, Fact.QUARRY_GAP, due, gap(steps, ship_type.movement))
        if prospect.stations and prospect.after_turn.short:
            steps = steps_to(position, point, prospect.stations & ~estate.tally.occupied)
            note_pair(told, Fact.STATION_GAP, prospect.due, gap(steps, ship_type.movement))


def menace_at(survey: Survey, position: Position, point: int, shifted: bool) -> int:
    """The most Strength that one rival can bring. A planetoid that has moved flings nobody."""
    strength = 0
    for rival in range(position.rules.players):
        fleet = survey.estates[rival].fleet
        ships: int = fleet.later.arrivals[point] & ~(fleet.flung[point] if shifted else 0)
        if ships and rival != position.turn:
            strength = max(strength, strength_of(position.components, ships))
    return strength


def note_menace(
    told: Description, position: Position, ship_type: ShipType, menace: int, point: int, own: int
) -> None:
    """`own` is the ship itself, as a set, and its escorts are the others at the point."""
    if menace:
        note_pair(told, Fact.MENACE, class_of(ship_type), menace)
        escorts = ships_at(position.components, position.players[position.turn], point) & ~own
        note_pair(told, Fact.ESCORT, strength_of(position.components, escorts), menace - 1)


def note_landings(
    told: Description, survey: Survey, position: Position, ship_type: ShipType, point: int
) -> None:
    """Whether a ship on a planetoid could be destroyed after a rewind, and after mining."""
    least: int = max(1, ship_type.strength)
    behind: bool = menace_at(survey, position, landing(position, point, False), True) >= least
    ahead: bool = menace_at(survey, position, landing(position, point, True), True) >= least
    has_time: bool = position.players[position.turn].time > 0
    if behind or ahead:
        note_pair(told, Fact.MENACES, class_of(ship_type), 4 * has_time + 2 * behind + ahead)


def note_stations(
    told: Description, survey: Survey, position: Position, berth: int, end: int
) -> None:
    """What a flight does for the goals that ask for planetoids."""
    estate = survey.estates[position.turn]
    after: int = estate.tally.occupied
    if among(estate.fleet.alone, berth):
        after &= ~(1 << survey.chart.planetoid[position.players[position.turn].ships[berth].point])
    if survey.chart.planetoid[end] != ABSENT:
        after |= 1 << survey.chart.planetoid[end]
    if has_ages(position.components):
        note_haul_flight(told, survey, position, after, end)
    for prospect in estate.prospects[:MAX_HAND]:
        if prospect.stations:
            change: int = size_of(after & prospect.stations)
            change -= size_of(estate.tally.occupied & prospect.stations)
            step = joined(capped(prospect.need.short, 4), 1 + change, 3)
            note_pair(told, Fact.STATION, step, prospect.due)
