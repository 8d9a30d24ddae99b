# kernel
"""What each pile can be expected to load, and what a dig there would earn."""

from dataclasses import dataclass

from ai.features.asteroid_mining.amounts import CELL, NO_PROFIT, worth_of
from engine.games.asteroid_mining.components import MAX_ASTEROIDS, Components, tile_fuel
from engine.games.asteroid_mining.fuel import legs_home
from engine.games.asteroid_mining.knowledge import Unseen, count_unseen
from engine.games.asteroid_mining.model import Position, marker_fee
from engine.games.asteroid_mining.pile_odds import Prospect, survey
from engine.games.asteroid_mining.selling import price_of
from engine.games.asteroid_mining.tiles import ORES, TALLEST_PILE
from engine.kernel.bits import among
from engine.kernel.native import array, lowest_bit

HOLDS = 1 << ORES
EVERY_ORE = HOLDS - 1
ANY_FUEL = 1 << 16


@dataclass
class Pile:
    """At `depth * ORES + ore`, the worth of that ore in so many tiles from the top."""

    count: int = 0
    home: int = 0  # the legs to the base
    worth: int = 0  # of all its tiles and ores
    hidden: int = 0  # the part of that on tiles which the viewer has not seen
    loads: list[int] = array(int, (TALLEST_PILE + 1) * ORES)
    fees: list[int] = array(int, TALLEST_PILE + 1)  # by depth, for the markers down to there


@dataclass
class Haul:
    """The dig of some depth, with the flight to it if there is one."""

    depth: int = 0
    worth: int = 0
    fuel: int = 0
    profit: int = 0


@dataclass
class Yields:
    worth: int = 0
    piles: list[Pile] = array(Pile, MAX_ASTEROIDS)
    reckoned: int = 0  # a bit for each hold whose potentials are filled in
    potentials: list[Haul] = array(Haul, HOLDS * MAX_ASTEROIDS)


def reckon_yields(yields: Yields, position: Position, viewer: int) -> None:
    unseen = Unseen()
    prospect = Prospect()
    count_unseen(position, viewer, unseen)
    yields.worth = yields.reckoned = 0
    for place in range(position.components.asteroid_count):
        asteroid = position.asteroids[place]
        pile = yields.piles[place]
        survey(asteroid, viewer, unseen, prospect)
        pile.count = asteroid.count
        pile.home = legs_home(position, place)
        for ore in range(ORES):
            price = worth_of(position.components, price_of(position, ore, 0))
            for index in range(asteroid.count):
                at: int = index * ORES + ore
                worth: int = int(prospect.loads[at] * price + 0.5)
                pile.loads[at + ORES] = pile.loads[at] + worth
        _reckon_fees(pile, prospect, worth_of(position.components, marker_fee(position)))
        pile.worth = earned(pile, EVERY_ORE, pile.count)
        pile.hidden = loaded(pile, EVERY_ORE, asteroid.count - asteroid.dug)
        pile.hidden = max(0, pile.hidden - loaded(pile, EVERY_ORE, asteroid.probed[viewer]))
        yields.worth += pile.worth


def _reckon_fees(pile: Pile, prospect: Prospect, fee: int) -> None:
    """A tile that finds no marker of its ore becomes one."""
    for index in range(pile.count):
        chance = 1.0
        for ore in range(ORES):
            chance -= prospect.loads[index * ORES + ore]
        worth: int = int(chance * fee + 0.5)
        pile.fees[index + 1] = pile.fees[index] + worth


def earned(pile: Pile, hold: int, depth: int) -> int:
    """What a ship loads, and its finder's fees."""
    return loaded(pile, hold, depth) + pile.fees[depth]


def loaded(pile: Pile, hold: int, depth: int) -> int:
    """By a ship that carries the ores of these bits."""
    worth = 0
    while hold:
        worth += pile.loads[depth * ORES + lowest_bit(hold)]
        hold &= hold - 1
    return worth


def clear_haul(haul: Haul) -> None:
    haul.depth = haul.worth = haul.fuel = 0
    haul.profit = NO_PROFIT


def reckon_dig(
    haul: Haul, pile: Pile, components: Components, hold: int, drawn: int, digs: int, most: int
) -> None:
    """The depth that earns most for up to `most` fuel, in so many actions.

    The first of those has already drawn `drawn` tiles.
    """
    clear_haul(haul)
    whole = earned(pile, hold, pile.count)
    worth = 0
    fuel = 0
    depth = 0
    while worth < whole and digs > 0:
        if drawn >= components.dig_tiles and digs > 1:
            drawn = 0
            digs -= 1
        fuel += tile_fuel(components, drawn)
        if fuel > most:
            return
        drawn += 1
        depth += 1
        worth = earned(pile, hold, depth)
        if worth > 0 and worth - CELL * fuel > haul.profit:
            haul.depth = depth
            haul.worth = worth
            haul.fuel = fuel
            haul.profit = worth - CELL * fuel


def add_flight(haul: Haul, legs: int) -> None:
    if haul.profit != NO_PROFIT:
        haul.fuel += legs
        haul.profit -= CELL * legs


def potentials_of(yields: Yields, position: Position, hold: int) -> int:
    """Where a hold's potentials start: what one turn's flight out and digs earn at each pile.

    With full tanks, they are what one tank earns, if it is given a whole turn of digs.
    """
    components = position.components
    first: int = hold * MAX_ASTEROIDS
    if not among(yields.reckoned, hold):
        yields.reckoned |= 1 << hold
        for place in range(components.asteroid_count):
            haul = yields.potentials[first + place]
            pile = yields.piles[place]
            digs: int = position.rules.actions - 1
            most: int = ANY_FUEL
            if position.rules.full_tanks:
                digs += 1
                most = components.tank - 2 * pile.home
            reckon_dig(haul, pile, components, hold, 0, digs, most)
            add_flight(haul, pile.home)
    return first
