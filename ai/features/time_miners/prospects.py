# kernel
"""How near an aim would be if the ships did nothing else for this turn and the next.

A useful action leaves these figures as they are, and any other raises them.
"""

from dataclasses import dataclass

from ai.features.time_miners.facts import DUES, Due
from ai.features.time_miners.fleets import Crew, Fleet
from ai.features.time_miners.hauls import Haul, haul_in, plan_haul, within_shifts
from ai.features.time_miners.needs import Need, find_need
from ai.features.time_miners.shopping import ARMING, is_of_an_age, measure_of
from engine.games.time_miners.components import MAX_PLANETOIDS, Measure
from engine.games.time_miners.goals import Tally, stations_for
from engine.kernel.bits import among, size_of
from engine.kernel.native import array, assign, lowest_bit, nested


@dataclass
class Prospect:
    aim: int = 0  # ABSENT for an empty place in a hand
    measure: int = 0
    stations: int = 0  # the planetoids that count for it when occupied, or would once hauled
    due: int = 0
    need: Need = nested(Need)
    after_turn: Need = nested(Need)
    after_next: Need = nested(Need)


@dataclass
class Matching:
    """Ships on different planetoids."""

    stations: int = 0
    near: int = 0
    taken: int = 0
    tried: int = 0
    holders: list[int] = array(int, MAX_PLANETOIDS)


def look_ahead(prospect: Prospect, tally: Tally, fleet: Fleet, aim: int, in_turn: bool) -> None:
    trial = Tally()
    assign(trial, tally)
    prospect.aim = aim
    prospect.measure = measure_of(tally.components, aim)
    prospect.stations = _stations_for(tally, aim)
    find_need(prospect.need, trial, aim)
    assign(prospect.after_turn, prospect.need)
    if in_turn and prospect.need.work:
        _work_a_turn(prospect, prospect.after_turn, trial, fleet.now, fleet.ships, 1)
    assign(prospect.after_next, prospect.after_turn)
    if prospect.after_turn.work:
        _work_a_turn(prospect, prospect.after_next, trial, fleet.later, fleet.ships, 1 + in_turn)
    ships: int = max(1, size_of(fleet.ships))
    prospect.due = min(DUES - 1, Due.NEXT_TURN + (prospect.after_next.work + ships - 1) // ships)
    if prospect.need.short == 0:
        prospect.due = Due.NOW if in_turn else Due.MET_EARLY
    elif in_turn and prospect.after_turn.work == 0:
        prospect.due = Due.THIS_TURN


def _stations_for(tally: Tally, aim: int) -> int:
    haul = Haul()
    if is_of_an_age(tally.components, aim):
        plan_haul(haul, tally, aim)
    return 0 if aim == ARMING else stations_for(tally, aim) | haul.planetoids


def _work_a_turn(
    prospect: Prospect, need: Need, trial: Tally, crew: Crew, ships: int, turns: int
) -> None:
    """The ships mine what is wanted, and the others rewind. `turns` counts this one."""
    before = Tally()
    assign(before, trial)
    _mine(prospect.aim, need, trial, crew)
    if prospect.measure == Measure.ELEMENTS_MINED and need.short and not need.ships:
        assign(trial, before)  # what is mined in one turn does not count in the next
        trial.time += size_of(crew.workers)
    if is_of_an_age(trial.components, prospect.aim):
        inside = stations_for(trial, prospect.aim)
        near = within_shifts(trial, prospect.aim, turns, min(turns, before.time))
        trial.occupied = _occupy(crew, ships, inside, near)
        haul_in(trial, prospect.aim, trial.occupied)
    elif prospect.stations:
        trial.occupied = _occupy(crew, ships, prospect.stations, prospect.stations)
    trial.destroyed += crew.kills
    find_need(need, trial, prospect.aim)
    trial.mined = 0
    trial.destroyed = 0
    if need.short and Measure.DESTROYED <= prospect.measure <= Measure.ELEMENTS_MINED:
        find_need(need, trial, prospect.aim)


def _mine(aim: int, need: Need, trial: Tally, crew: Crew) -> None:
    workers = size_of(crew.workers)
    miners: int = crew.miners
    while miners and workers >= (1 if trial.time else 2):
        elements: int = need.wanted & crew.elements[lowest_bit(miners)]
        miners &= miners - 1
        if elements:
            element = _scarcest(crew, miners, elements)
            workers -= 1 if trial.time else 2
            trial.time = max(0, trial.time - 1)
            trial.stock[element] += 1
            trial.mined |= 1 << element
            find_need(need, trial, aim)
    trial.time += workers


def _scarcest(crew: Crew, miners: int, elements: int) -> int:
    """One of the elements, and if possible one that the other miners cannot reach."""
    while miners:
        if elements & ~crew.elements[lowest_bit(miners)]:
            elements &= ~crew.elements[lowest_bit(miners)]
        miners &= miners - 1
    return lowest_bit(elements)


def _occupy(crew: Crew, ships: int, stations: int, near: int) -> int:
    """As many planetoids as the ships can occupy at once. One that can still shift takes `near`."""
    matching = Matching()
    matching.stations = stations
    matching.near = near
    while ships:
        matching.tried = 0
        _find_station(matching, crew, lowest_bit(ships))
        ships &= ships - 1
    return matching.taken


def _find_station(matching: Matching, crew: Crew, berth: int) -> bool:
    """A ship takes a free planetoid, or one whose holder can go elsewhere."""
    wanted: int = matching.near if among(crew.workers, berth) else matching.stations
    options: int = crew.stations[berth] & wanted
    while options & ~matching.tried:
        free: int = options & ~matching.taken
        planetoid: int = lowest_bit(free if free else options & ~matching.tried)
        matching.tried |= 1 << planetoid
        if free or _find_station(matching, crew, matching.holders[planetoid]):
            matching.taken |= 1 << planetoid
            matching.holders[planetoid] = berth
            return True
    return False
