# kernel
"""The sums that many facts share, worked out once for a position."""

from dataclasses import dataclass

from ai.features.asteroid_mining.amounts import CELL, NO_PROFIT, worth_of
from ai.features.asteroid_mining.visits import Start, reckon_visit, start_of
from ai.features.asteroid_mining.yields import (
    Haul,
    Yields,
    clear_haul,
    loaded,
    potentials_of,
    reckon_yields,
)
from engine.games.asteroid_mining.components import MAX_ASTEROIDS, MAX_SHIPS
from engine.games.asteroid_mining.ending import finish, leader, wealth_of
from engine.games.asteroid_mining.fuel import total_fuel
from engine.games.asteroid_mining.model import NO_PLACE, Ending, Position, Stage, has_action
from engine.kernel.native import array, assign, nested
from engine.kernel.seats import MAX_SEATS, NOBODY


@dataclass
class Outing:
    """What lies before one hired ship."""

    best: Haul = nested(Haul)  # of its visits in its owner's coming turn
    here: int = 0  # the profit of digging where it is
    potential: int = 0  # the sum of the piles that pay for their fuel
    demand: int = 0  # and that fuel


@dataclass
class Tally:
    """A seat. Each list gives the best that any of its ships can do at a pile."""

    wait: int = 0  # the turns before it can act
    actions: int = 0  # that it will then have
    ships: int = 0
    holds: int = 0  # a bit for each ore that one of them carries
    present: int = 0  # a bit for each place where one is
    secured: int = 0  # its money if the game ended now
    fuel: int = 0  # and the fuel that it would have left, and could mine with
    to_go: int = 0  # the worth that it lacks for the goal, if there is one
    card: int = 0  # the ship of its best visit
    target: int = 0  # and the pile, or NO_PLACE
    best: Haul = nested(Haul)
    visits: list[int] = array(int, MAX_ASTEROIDS)
    potentials: list[int] = array(int, MAX_ASTEROIDS)
    fuels: list[int] = array(int, MAX_ASTEROIDS)  # that those potentials take
    potential: int = 0
    demand: int = 0
    outlook: int = 0


@dataclass
class Survey:
    first: int = 0  # the seat that can act next
    leader: int = 0  # the one that would win if the game ended now
    yields: Yields = nested(Yields)
    tallies: list[Tally] = array(Tally, MAX_SEATS)
    outings: list[Outing] = array(Outing, MAX_SHIPS)


def take_survey(survey: Survey, position: Position, viewer: int, ended: Position) -> None:
    """`ended` is overwritten."""
    players = position.rules.players
    reckon_yields(survey.yields, position, viewer)
    assign(ended, position)
    finish(ended, Ending.ALL_PASSED)
    survey.leader = leader(ended)
    survey.first = position.turn if is_mining(position) else position.first
    is_spent: bool = position.stage == Stage.MINE and not has_action(position)
    if is_spent:
        survey.first = (position.turn + 1) % players
    for seat in range(players):
        tally = survey.tallies[seat]
        _clear_tally(tally, position)
        tally.wait = seat - survey.first + (players if seat < survey.first else 0)
        if seat == position.turn and not is_spent:
            tally.actions -= position.actions
        tally.secured = worth_of(position.components, ended.money[seat])
        tally.fuel = 0 if position.rules.full_tanks else total_fuel(ended, seat)
        if position.rules.has_goal:
            short: int = position.components.goal - wealth_of(position, seat)
            tally.to_go = worth_of(position.components, max(0, short))
    for card in range(position.components.ship_count):
        if position.ships[card].owner != NOBODY:
            _add_ship(survey, position, card)
    for seat in range(players):
        _sum_up(survey, position, survey.tallies[seat])


def is_mining(position: Position) -> bool:
    return position.stage == Stage.MINE or position.stage == Stage.DIG


def _clear_tally(tally: Tally, position: Position) -> None:
    tally.actions = position.rules.actions
    tally.ships = tally.holds = tally.present = tally.potential = tally.demand = 0
    tally.target = NO_PLACE
    clear_haul(tally.best)
    for place in range(position.components.asteroid_count):
        tally.visits[place] = tally.potentials[place] = NO_PROFIT


def _add_ship(survey: Survey, position: Position, card: int) -> None:
    start = Start()
    haul = Haul()
    outing = survey.outings[card]
    tally = survey.tallies[position.ships[card].owner]
    start_of(start, position, card, tally.actions)
    tally.ships += 1
    if position.rules.full_tanks:
        tally.fuel += max(0, start.spare)
    tally.holds |= start.hold
    tally.present |= 1 << start.place
    clear_haul(outing.best)
    outing.here = NO_PROFIT
    outing.potential = outing.demand = 0
    first = potentials_of(survey.yields, position, start.hold)
    for place in range(position.components.asteroid_count):
        potential = survey.yields.potentials[first + place]
        if potential.profit == NO_PROFIT:
            continue
        if potential.profit > 0:
            outing.potential += potential.profit
            outing.demand += potential.fuel
        if potential.profit > tally.potentials[place]:
            tally.potentials[place] = potential.profit
            tally.fuels[place] = potential.fuel
        reckon_visit(haul, survey.yields, position, start, place)
        tally.visits[place] = max(tally.visits[place], haul.profit)
        if place == start.place:
            outing.here = haul.profit
        if haul.profit > outing.best.profit:
            assign(outing.best, haul)
        if haul.profit > tally.best.profit:
            assign(tally.best, haul)
            tally.card = card
            tally.target = place


def _sum_up(survey: Survey, position: Position, tally: Tally) -> None:
    """The outlook is what the seat has secured, and an even share of its potential.

    The best visit of the seat that acts next goes to that seat whole. Profits have paid for their
    fuel, so the fuel in hand counts too, as far as they would use it.
    """
    players = position.rules.players
    mover = survey.tallies[survey.first]
    shared = 0
    fuel = 0
    for place in range(position.components.asteroid_count):
        profit: int = tally.potentials[place]
        if profit > 0:
            tally.potential += profit
            tally.demand += tally.fuels[place]
        if place == mover.target and mover.best.profit > 0:
            ores: int = tally.holds & position.components.holds[mover.card]
            profit -= loaded(survey.yields.piles[place], ores, mover.best.depth)
        if profit > 0:
            shared += profit
            fuel += CELL * tally.fuels[place]
    if tally.wait == 0 and tally.best.profit > 0:
        shared += players * tally.best.profit
        fuel += players * CELL * tally.best.fuel
    tally.outlook = tally.secured + shared // players + min(CELL * tally.fuel, fuel // players)
