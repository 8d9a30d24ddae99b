# kernel
"""What a ship would earn at a pile in one turn, with the fuel and the actions that it has."""

from dataclasses import dataclass

from ai.features.asteroid_mining.amounts import CELL, NO_PROFIT, worth_of
from ai.features.asteroid_mining.yields import Haul, Yields, add_flight, clear_haul, reckon_dig
from engine.games.asteroid_mining.flying import closed_to, legs_between
from engine.games.asteroid_mining.fuel import fuel_on_offer, legs_home, range_of
from engine.games.asteroid_mining.model import Position, Stage, at_base
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.native import assign


@dataclass
class Start:
    """A ship as it sets out. Its two amounts of fuel leave out what it needs to get home."""

    hold: int = 0
    place: int = 0
    closed: int = 0
    actions: int = 0
    drawn: int = 0  # by its dig, if one is under way
    spare: int = 0  # aboard, or at the base all that its owner could load
    most: int = 0  # with all its Energite converted


def start_of(start: Start, position: Position, card: int, actions: int) -> None:
    ship = position.ships[card]
    home = legs_home(position, ship.place)
    start.hold = position.components.holds[card]
    start.place = ship.place
    start.closed = closed_to(position, ship.owner)
    start.actions = actions
    start.drawn = position.dig.drawn if is_digging(position, card) else 0
    start.spare = ship.fuel - home
    start.most = range_of(position, ship) - home
    if at_base(position, ship):
        start.spare = start.most = ship.fuel + fuel_on_offer(position, ship.owner)


def is_digging(position: Position, card: int) -> bool:
    return position.stage == Stage.DIG and position.dig.ship == card


def reckon_visit(haul: Haul, yields: Yields, position: Position, start: Start, place: int) -> None:
    """The ship must still get home. The haul counts only the fuel beyond flying there at once."""
    components = position.components
    pile = yields.piles[place]
    if pile.worth == 0:
        clear_haul(haul)
        return
    detour = legs_between(position, start.place, place, start.closed)
    detour += pile.home - legs_home(position, start.place)
    digs: int = start.actions - 1
    drawn = 0
    if place == start.place:
        drawn = start.drawn
        digs = start.actions + (drawn > 0)
    reckon_dig(haul, pile, components, start.hold, drawn, digs, start.most - detour)
    add_flight(haul, detour)
    if haul.fuel > start.spare and haul.profit != NO_PROFIT:
        tiles: int = 1 + (haul.fuel - start.spare - 1) // components.energite_fuel
        price = worth_of(components, components.prices[Ore.ENERGITE])
        haul.profit -= tiles * max(0, price - CELL * components.energite_fuel)


def reckon_best_visit(best: Haul, yields: Yields, position: Position, start: Start) -> None:
    haul = Haul()
    clear_haul(best)
    for place in range(position.components.asteroid_count):
        reckon_visit(haul, yields, position, start, place)
        if haul.profit > best.profit:
            assign(best, haul)
