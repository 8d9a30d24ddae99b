# kernel
"""What a seat stands to gain from some footing, by several measures."""

from dataclasses import dataclass
from enum import IntEnum

from ai.features.mining_game.chart import worth_of_money
from ai.features.mining_game.pace import NEVER, Footing, odds_of_first, ticks_to
from ai.features.mining_game.survey import (
    NO_TOUR,
    Contender,
    Survey,
    best_tour,
    free_sites,
    soonest_claim,
    tour_worth,
)
from ai.features.mining_game.tours import AIMS, Aim, Tour, fading
from engine.games.mining_game.ending import points_of
from engine.games.mining_game.model import Position
from engine.kernel.native import array, lowest_bit


class Measure(IntEnum):
    """The first two are the best tours, by Aim."""

    POINTS = 0
    LEAD = 1
    CONTESTED = 2  # the best tour for the lead, with each site at the odds that it is still free
    TERRITORY = 3  # all free sites, each at the odds of winning a straight race for it


MEASURES = len(Measure)


@dataclass
class Outlook:
    worth: list[int] = array(int, MEASURES)
    tours: list[int] = array(int, MEASURES)  # the one behind each measure, or NO_TOUR


def look_ahead(
    outlook: Outlook, survey: Survey, position: Position, seat: int, footing: Footing
) -> None:
    for aim in range(AIMS):
        tours = survey.plans[survey.seats[seat].plans[aim]]
        best = best_tour(tours, position, footing)
        outlook.tours[aim] = best
        outlook.worth[aim] = 0
        if best != NO_TOUR:
            outlook.worth[aim] = int(tour_worth(tours.of[best], aim, position, footing))
    _contest_tours(outlook, survey, position, seat, footing)
    _contest_sites(outlook, survey, position, seat, footing)


def banked_worth(survey: Survey, position: Position, seat: int) -> int:
    """The seat's points, with the money that is short of the next one."""
    components = position.components
    player = position.players[seat]
    change = worth_of_money(survey.chart, components, player.money % components.money_per_point)
    return points_of(components, player) * survey.chart.point + change


def ticks_to_score(
    survey: Survey, outlook: Outlook, position: Position, seat: int, points: int
) -> int:
    """Until the seat has so many on its best tour for points, or NEVER."""
    missing: int = points * survey.chart.point - banked_worth(survey, position, seat)
    if missing <= 0:
        return 0
    if outlook.tours[Aim.POINTS] == NO_TOUR:
        return NEVER
    contender = survey.seats[seat]
    tour = survey.plans[contender.plans[Aim.POINTS]].of[outlook.tours[Aim.POINTS]]
    for stop in range(tour.count):
        missing -= tour.gains[stop]
        if missing <= 0:
            return ticks_to(position, contender.footing, tour.places[0]) + tour.ticks[stop]
    return NEVER


def _contest_tours(
    outlook: Outlook, survey: Survey, position: Position, seat: int, footing: Footing
) -> None:
    contender = survey.seats[seat]
    tours = survey.plans[contender.plans[Aim.LEAD]]
    best: int = outlook.tours[Aim.LEAD]
    most = 0.0
    if best != NO_TOUR:
        most = _contested_worth(tours.of[best], contender, position, footing)
    for index in range(tours.count):
        tour = tours.of[index]
        could_be_best: bool = tour_worth(tour, Aim.LEAD, position, footing) > most
        if could_be_best and index != outlook.tours[Aim.LEAD]:
            worth = _contested_worth(tour, contender, position, footing)
            if worth > most:
                best = index
                most = worth
    outlook.tours[Measure.CONTESTED] = best
    outlook.worth[Measure.CONTESTED] = int(most)


def _contested_worth(
    tour: Tour, contender: Contender, position: Position, footing: Footing
) -> float:
    start = ticks_to(position, footing, tour.places[0])
    worth = tour.worth
    claims = tour.claims
    while claims:
        stop: int = lowest_bit(claims)
        claims &= claims - 1
        odds = odds_of_first(start + tour.ticks[stop], contender.rival_due[tour.places[stop]])
        for part in range(stop, stop + 2):  # the claim and the sale
            worth -= (1 - odds) * tour.gains[part] * fading(Aim.LEAD, tour.ticks[part])
    return worth * fading(Aim.LEAD, start)


def _contest_sites(
    outlook: Outlook, survey: Survey, position: Position, seat: int, footing: Footing
) -> None:
    contender = survey.seats[seat]
    best: int = outlook.tours[Aim.LEAD]
    sites: int = 0 if best == NO_TOUR else free_sites(position)
    worth = 0.0
    while sites:
        site: int = lowest_bit(sites)
        sites &= sites - 1
        tour = survey.plans[contender.plans[Aim.LEAD]].of[best]
        ticks = soonest_claim(survey.chart, tour, position, footing, site)
        if ticks < NEVER:
            worth += survey.chart.worth[site] * odds_of_first(ticks, contender.rival_soonest[site])
    outlook.tours[Measure.TERRITORY] = best
    outlook.worth[Measure.TERRITORY] = int(worth)
