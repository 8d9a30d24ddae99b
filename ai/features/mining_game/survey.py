# kernel
"""What is worked out once for a position: each seat's tours, and when rivals reach each site."""

from dataclasses import dataclass

from ai.features.mining_game.chart import Chart, update_chart
from ai.features.mining_game.pace import NEVER, TRAVEL, Footing, find_footing, ticks_to
from ai.features.mining_game.tours import AIMS, Aim, Tour, Tours, fading, plan_tours
from engine.games.mining_game.components import MAX_CARD_PLACES
from engine.games.mining_game.model import MAX_PLAYERS, Player, Position
from engine.games.mining_game.movement import steps_between
from engine.kernel.bits import among, size_of
from engine.kernel.native import Word, array, assign, below, lowest_bit, mix, nested

KEPT = 16  # the plans that are remembered, for each seat and aim
NO_TOUR = -1


@dataclass
class Contender:
    footing: Footing = nested(Footing)
    plans: list[int] = array(int, AIMS)  # places in the survey's `plans`
    # By site, the ticks until a rival claims it: on its best tour, and if it made straight for it.
    rival_due: list[int] = array(int, MAX_CARD_PLACES)
    rival_soonest: list[int] = array(int, MAX_CARD_PLACES)


@dataclass
class Survey:
    chart: Chart = nested(Chart)
    seats: list[Contender] = array(Contender, MAX_PLAYERS)
    plans: list[Tours] = array(Tours, MAX_PLAYERS * AIMS * KEPT)


def take_survey(survey: Survey, position: Position) -> None:
    update_chart(survey.chart, position)
    for seat in range(position.rules.players):
        contender = survey.seats[seat]
        find_footing(contender.footing, position, seat)
        for site in range(MAX_CARD_PLACES):
            contender.rival_due[site] = NEVER
            contender.rival_soonest[site] = NEVER
    for seat in range(position.rules.players):
        if not among(position.out, seat):
            _find_plans(survey, position, seat)
            _time_claims(survey, position, seat)


def free_sites(position: Position) -> int:
    return position.components.sites & ~position.claimed


def tour_worth(tour: Tour, aim: int, position: Position, footing: Footing) -> float:
    return tour.worth * fading(aim, ticks_to(position, footing, tour.places[0]))


def best_tour(tours: Tours, position: Position, footing: Footing) -> int:
    """NO_TOUR if none gains anything."""
    best: int = NO_TOUR
    most = 0.0
    for index in range(tours.count):
        worth = tour_worth(tours.of[index], tours.aim, position, footing)
        if worth > most:
            best = index
            most = worth
    return best


def soonest_claim(chart: Chart, tour: Tour, position: Position, footing: Footing, site: int) -> int:
    """The ticks until it is claimed by a player who leaves the tour as soon as sites are open."""
    if tour.claims == 0:
        return NEVER
    last: int = lowest_bit(tour.claims) - 1
    if last < 0:
        return ticks_to(position, footing, site) + chart.retries[site]
    ready: int = ticks_to(position, footing, tour.places[0]) + tour.ticks[last]
    return ready + TRAVEL[steps_between(position, tour.places[last], site)] + chart.retries[site]


def _find_plans(survey: Survey, position: Position, seat: int) -> None:
    """Planning is slow, and most moves change nothing that it reads."""
    components = position.components
    player = Player()
    assign(player, position.players[seat])
    unbought = size_of(components.companies & ~player.cards)
    player.money = min(player.money, unbought * components.equipment_price)
    papers: int = player.product << 3 | player.halved << 2 | player.contractor << 1 | player.permit
    papers |= player.contracts << 8
    key: Word = mix(mix(survey.chart.key, position.claimed), player.cards)
    key = mix(mix(key, player.money), papers)
    for aim in range(AIMS):
        slot: int = (seat * AIMS + aim) * KEPT + below(key, KEPT)
        survey.seats[seat].plans[aim] = slot
        tours = survey.plans[slot]
        if tours.key != key:
            tours.key = key
            tours.aim = aim
            plan_tours(tours, survey.chart, position, player)


def _time_claims(survey: Survey, position: Position, seat: int) -> None:
    """Enter the seat's times in the lists of all the others."""
    footing = survey.seats[seat].footing
    tours = survey.plans[survey.seats[seat].plans[Aim.LEAD]]
    best = best_tour(tours, position, footing)
    if best == NO_TOUR:
        return
    tour = tours.of[best]
    start = ticks_to(position, footing, tour.places[0])
    for other in range(position.rules.players):
        if other == seat:
            continue
        rival = survey.seats[other]
        for stop in range(tour.count):
            if among(tour.claims, stop):
                place: int = tour.places[stop]
                rival.rival_due[place] = min(rival.rival_due[place], start + tour.ticks[stop])
        sites = free_sites(position)
        while sites:
            site: int = lowest_bit(sites)
            sites &= sites - 1
            ticks = soonest_claim(survey.chart, tour, position, footing, site)
            rival.rival_soonest[site] = min(rival.rival_soonest[site], ticks)
