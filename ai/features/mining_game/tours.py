# kernel
"""For each place where a player has business, a short tour that starts there and gains quickly."""

from dataclasses import dataclass
from enum import IntEnum

from ai.features.mining_game.chart import Chart, worth_of_money
from ai.features.mining_game.pace import TRAVEL, TURN
from engine.games.mining_game.business import (
    buy,
    has_degree,
    hire_contractor,
    income_of,
    is_equipped,
    sell,
)
from engine.games.mining_game.components import MAX_CARD_PLACES
from engine.games.mining_game.legality import has_business, may
from engine.games.mining_game.model import NO_PRODUCT, Player, Position
from engine.games.mining_game.movement import steps_between
from engine.games.mining_game.moves import Verb
from engine.kernel.bits import among
from engine.kernel.native import Short, Word, array, assign, lowest_bit


class Aim(IntEnum):
    POINTS = 0
    LEAD = 1  # a site counts twice, since the rivals lose it too


AIMS = len(Aim)
HORIZONS = (6, 9)  # by Aim, in turns; the first is the mean wait for an exact roll home
LATEST = 48 * TURN
STOPS = 9
BRANCHES = 3  # the second goals that are tried; later ones are taken greedily


def _fading_table() -> tuple[float, ...]:
    table: list[float] = []
    for horizon in HORIZONS:
        table.append(1.0)
        for _ in range(LATEST):
            table.append(table[-1] * (1 - 1 / (horizon * TURN)))
    return tuple(table)


FADING = _fading_table()


@dataclass
class Tour:
    """A sale is a stop of its own. The ticks count from the arrival at the first stop."""

    worth: float = 0.0  # the gains, each faded
    count: int = 0
    places: list[Short] = array(int, STOPS)
    ticks: list[Short] = array(int, STOPS)
    gains: list[Short] = array(int, STOPS)
    claims: int = 0  # a bit for each stop that claims a site


@dataclass
class Tours:
    key: Word = 0
    aim: int = 0
    count: int = 0
    of: list[Tour] = array(Tour, MAX_CARD_PLACES)


def fading(aim: int, ticks: int) -> float:
    """The chance that a game lasts so long, if it may end at any time and lasts the horizon."""
    return FADING[aim * (LATEST + 1) + max(0, min(LATEST, ticks))]


def plan_tours(tours: Tours, chart: Chart, position: Position, player: Player) -> None:
    """They do not depend on where the player stands."""
    components = position.components
    tours.count = 0
    if not player.permit:
        _plan_tour(tours, chart, position, player, components.office)
    elif player.product != NO_PRODUCT:
        _plan_tour(tours, chart, position, player, components.buyer[player.product])
    goals = _open_places(position, player)
    while goals:
        _plan_tour(tours, chart, position, player, lowest_bit(goals))
        goals &= goals - 1


def _plan_tour(tours: Tours, chart: Chart, position: Position, player: Player, goal: int) -> None:
    stem = Tour()
    trial = Tour()
    at_fork = Player()
    walker = Player()
    assign(at_fork, player)
    _visit(stem, tours.aim, chart, position, at_fork, goal)
    best = tours.of[tours.count]
    tours.count += 1
    assign(best, stem)
    untried = _next_goals(chart, position, at_fork)
    for _ in range(BRANCHES):
        assign(trial, stem)
        assign(walker, at_fork)
        goals: int = untried
        while goals and trial.count + 1 < STOPS:
            place = _quickest_gain(tours.aim, chart, position, walker.space, goals)
            if trial.count == stem.count:
                untried &= ~(1 << place)
            _visit(trial, tours.aim, chart, position, walker, place)
            goals = _next_goals(chart, position, walker)
        if trial.worth > best.worth:
            assign(best, trial)


def _open_places(position: Position, player: Player) -> int:
    components = position.components
    left: int = ~(player.cards | position.claimed)
    ores: int = components.sites & ~components.refineries
    places = _if_open(position, player, components.universities & left)
    places |= _if_open(position, player, components.companies & left)
    places |= _if_open(position, player, components.refineries & left)
    return places | _if_open(position, player, ores & left)


def _if_open(position: Position, player: Player, alike: int) -> int:
    return alike if alike != 0 and has_business(position, player, lowest_bit(alike)) else 0


def _next_goals(chart: Chart, position: Position, player: Player) -> int:
    """While the free sites are closed to the player, only the places that would open them."""
    components = position.components
    places = _open_places(position, player)
    needed = 0
    if components.sites & ~(position.claimed | player.cards) and places & components.sites == 0:
        needed |= 0 if has_degree(position, player) else components.universities
        needed |= 0 if is_equipped(position, player) else components.companies
    return places & (needed if places & needed else chart.gainful)


def _quickest_gain(aim: int, chart: Chart, position: Position, start: int, goals: int) -> int:
    doubled: int = position.components.sites if aim == Aim.LEAD else 0
    best = 0
    best_gain = 0
    best_ticks = 1
    while goals:
        place: int = lowest_bit(goals)
        goals &= goals - 1
        gain: int = max(1, chart.worth[place]) << (doubled >> place & 1)
        ticks: int = TRAVEL[steps_between(position, start, place)] + chart.work[place]
        if gain * best_ticks > best_gain * ticks:
            best = place
            best_gain = gain
            best_ticks = ticks
    return best


def _visit(
    tour: Tour, aim: int, chart: Chart, position: Position, player: Player, place: int
) -> None:
    """Do the business there, and then deliver the Product in hand."""
    components = position.components
    ticks = 0
    if tour.count:
        ticks = tour.ticks[tour.count - 1] + TRAVEL[steps_between(position, player.space, place)]
    player.space = place
    if not player.permit:
        player.permit = True
        ticks += chart.retries[place]
        _add_stop(tour, aim, place, ticks, 0)
    elif player.product == NO_PRODUCT or place != components.buyer[player.product]:
        is_site = among(components.sites, place)
        gain = _take_card(aim, chart, position, player)
        if not (is_site and player.halved and position.rules.contractor_on_call):
            ticks += chart.retries[place]
        tour.claims |= is_site << tour.count
        _add_stop(tour, aim, place, ticks, gain)
    if player.product != NO_PRODUCT:
        player.space = components.buyer[player.product]
        if player.space != place:
            ticks += TRAVEL[steps_between(position, place, player.space)]
        income = income_of(components, player.product, player.halved)
        _add_stop(tour, aim, player.space, ticks, worth_of_money(chart, components, income))
        sell(position, player)


def _take_card(aim: int, chart: Chart, position: Position, player: Player) -> int:
    components = position.components
    place = player.space
    gain: int = chart.worth[place]
    if among(components.companies, place):
        buy(position, player)
    elif among(components.sites, place):
        player.halved = not may(position, player, Verb.CLAIM, place)
        if player.halved:
            hire_contractor(position, player)
        player.product = place
        gain = chart.point * components.points.site + (gain if aim == Aim.LEAD else 0)
    player.cards |= 1 << place
    return gain


def _add_stop(tour: Tour, aim: int, place: int, ticks: int, gain: int) -> None:
    tour.places[tour.count] = place
    tour.ticks[tour.count] = ticks
    tour.gains[tour.count] = gain
    tour.worth += gain * fading(aim, ticks)
    tour.count += 1
