# kernel
"""Where a player should head: each place is worth the short tour that would start there."""

from dataclasses import dataclass

from ai.games.mining_game.weights import Weights
from engine.games.mining_game.business import income_of, is_equipped
from engine.games.mining_game.components import (
    MAX_CARD_PLACES,
    MAX_PLACES,
    MAX_SPACES,
    MUSEUM,
    SIDES,
    Components,
)
from engine.games.mining_game.model import NO_PRODUCT, Player, Position
from engine.games.mining_game.movement import steps_between
from engine.kernel.bits import among
from engine.kernel.native import array, assign, lowest_bit, nested

STUDY_TURNS = 0.75  # beyond the turn of arrival
CLAIM_TURNS = 1.0
PERMIT_WORTH = 4.0
NO_ERRAND = MUSEUM
WORTH_A_LOOK = 0.55  # of the best rate; farther places are not toured, which saves most of the time


def turn_table() -> tuple[float, ...]:
    turns = [0.0]
    for steps in range(1, MAX_SPACES):
        turns.append(1 + sum(turns[max(0, steps - die)] for die in range(1, SIDES + 1)) / SIDES)
    return (1.0, *turns[1:])


TURNS = turn_table()
"""By distance, the turns that it takes on average to do business there."""


@dataclass
class Itinerary:
    weights: Weights = nested(Weights)
    fading: list[float] = array(float, MAX_SPACES)  # by distance, what a worth keeps over TURNS
    goals: int = 0  # a bit for each place whose card has a worth
    errand: int = 0  # the office or the buyer, which may be past the last bit; or NO_ERRAND
    worth: list[float] = array(float, MAX_PLACES)  # of stopping there now


@dataclass
class Tour:
    player: Player = nested(Player)
    fading: float = 0.0
    worth: float = 0.0


def prepare(plan: Itinerary) -> None:
    """Once the weights are in."""
    for steps in range(MAX_SPACES):
        total = 0.0
        for die in range(1, SIDES + 1):
            total += plan.fading[steps - die] if steps > die else 1.0
        plan.fading[steps] = plan.weights.patience * total / SIDES


def make_plan(plan: Itinerary, position: Position, seat: int) -> None:
    player = position.players[seat]
    if not player.permit:
        plan.goals = 0
        plan.errand = position.components.office
        plan.worth[plan.errand] = PERMIT_WORTH
        return
    tour = Tour()
    assign(tour.player, player)
    plan.goals = _promising(plan, position, tour)
    plan.errand = NO_ERRAND
    if player.product != NO_PRODUCT:
        plan.errand = position.components.buyer[player.product]
        plan.worth[plan.errand] = _tour_from(plan, position, tour, plan.errand)
    goals = plan.goals
    while goals:
        goal = lowest_bit(goals)
        goals &= goals - 1
        assign(tour.player, player)
        plan.worth[goal] = _tour_from(plan, position, tour, goal)


def has_goals(plan: Itinerary) -> bool:
    return plan.goals != 0 or plan.errand != NO_ERRAND


def is_goal(plan: Itinerary, space: int) -> bool:
    if space == plan.errand:
        return space != NO_ERRAND
    return space < MAX_CARD_PLACES and among(plan.goals, space)


def prospect(plan: Itinerary, position: Position, space: int) -> float:
    """The worth of ending the turn on a space."""
    goals = plan.goals
    best = 0.0
    if plan.errand != NO_ERRAND:
        steps = steps_between(position, space, plan.errand)
        best = max(best, plan.worth[plan.errand] * plan.fading[steps])
    while goals:
        goal = lowest_bit(goals)
        goals &= goals - 1
        best = max(best, plan.worth[goal] * plan.fading[steps_between(position, space, goal)])
    return best


def open_places(position: Position, player: Player) -> int:
    """A bit for each place where the player has business, as far as a tour can foresee it."""
    components = position.components
    places = components.universities
    if player.money >= components.equipment_price:
        places |= components.companies
    if player.cards & components.universities and player.product == NO_PRODUCT:
        if is_equipped(position, player):
            places |= components.sites
        elif player.contractor:
            places |= components.sites & ~components.refineries
    return places & ~player.cards & ~position.claimed


def _promising(plan: Itinerary, position: Position, tour: Tour) -> int:
    """The open places that pay well for their distance, and those that one roll could reach."""
    places = open_places(position, tour.player)
    if places == 0:
        return 0
    least = WORTH_A_LOOK * _rate(plan, position, tour, _best_next(plan, position, tour, places))
    chosen = 0
    while places:
        place = lowest_bit(places)
        places &= places - 1
        is_near = steps_between(position, tour.player.space, place) <= SIDES
        if is_near or _rate(plan, position, tour, place) >= least:
            chosen |= 1 << place
    return chosen


def _tour_from(plan: Itinerary, position: Position, tour: Tour, goal: int) -> float:
    player = tour.player
    tour.fading = 1.0
    tour.worth = 0.0
    stops = 0
    if player.product != NO_PRODUCT and goal == position.components.buyer[player.product]:
        player.space = goal
        _sell(plan, position.components, tour)
    else:
        _visit(plan, position, tour, goal)
        stops = 1
    while stops < plan.weights.stops:
        places = open_places(position, player)
        if places == 0:
            return tour.worth
        place = _best_next(plan, position, tour, places)
        _travel(plan, position, tour, place)
        _visit(plan, position, tour, place)
        stops += 1
    return tour.worth + tour.fading * plan.weights.tail


def _best_next(plan: Itinerary, position: Position, tour: Tour, places: int) -> int:
    best = lowest_bit(places)
    best_rate = 0.0
    while places:
        place = lowest_bit(places)
        places &= places - 1
        rate = _rate(plan, position, tour, place)
        if rate > best_rate:
            best = place
            best_rate = rate
    return best


def _rate(plan: Itinerary, position: Position, tour: Tour, place: int) -> float:
    """The points for each turn of going there next."""
    turns = TURNS[steps_between(position, tour.player.space, place)]
    if not among(position.components.sites, place):
        work = STUDY_TURNS if among(position.components.universities, place) else 0.0
        return _card_worth(plan, position, tour.player, place) / (turns + work)
    income = income_of(position.components, place, False)
    gain = plan.weights.site + _money_worth(plan, position.components, income)
    work = CLAIM_TURNS + TURNS[steps_between(position, place, position.components.buyer[place])]
    return gain / (turns + work)


def _card_worth(plan: Itinerary, position: Position, player: Player, place: int) -> float:
    """Of a degree or of equipment."""
    components = position.components
    weights = plan.weights
    has_use = position.claimed != components.sites
    if among(components.universities, place):
        is_first: bool = has_use and player.cards & components.universities == 0
        return weights.degree + (weights.first_degree if is_first else 0.0)
    opens: bool = has_use and not is_equipped(position, player)
    worth = weights.equipment - _money_worth(plan, components, components.equipment_price)
    return worth + (weights.equipped if opens else 0.0)


def _money_worth(plan: Itinerary, components: Components, money: int) -> float:
    return plan.weights.money * money / components.money_per_point


def _travel(plan: Itinerary, position: Position, tour: Tour, place: int) -> None:
    steps = steps_between(position, tour.player.space, place)
    tour.fading *= plan.fading[steps]
    tour.player.space = place


def _wait(plan: Itinerary, tour: Tour, turns: float) -> None:
    tour.fading *= 1.0 - (1.0 - plan.weights.patience) * turns


def _visit(plan: Itinerary, position: Position, tour: Tour, place: int) -> None:
    """Take the place's card, and then deliver any Product."""
    player = tour.player
    player.space = place
    if among(position.components.sites, place):
        _wait(plan, tour, CLAIM_TURNS)
        player.product = place
        player.halved = not is_equipped(position, player)
        tour.worth += tour.fading * plan.weights.site
        if player.halved:
            player.contractor = False
            tour.worth -= tour.fading * plan.weights.contractor
    else:
        if among(position.components.universities, place):
            _wait(plan, tour, STUDY_TURNS)
        else:
            player.money -= position.components.equipment_price
        tour.worth += tour.fading * _card_worth(plan, position, player, place)
    player.cards |= 1 << place
    if player.product != NO_PRODUCT:
        _travel(plan, position, tour, position.components.buyer[player.product])
        _sell(plan, position.components, tour)


def _sell(plan: Itinerary, components: Components, tour: Tour) -> None:
    income = income_of(components, tour.player.product, tour.player.halved)
    tour.worth += tour.fading * _money_worth(plan, components, income)
    tour.player.money += income
    tour.player.product = NO_PRODUCT
