"""The legal moves, each with its price and what it would leave a ship."""

from dataclasses import dataclass, replace
from enum import IntEnum

from engine.core.referee import Choice
from engine.games.asteroid_mining.components import tile_fuel
from engine.games.asteroid_mining.flying import closed_to
from engine.games.asteroid_mining.fuel import fuel_to_buy, legs_home, range_of
from engine.games.asteroid_mining.legality import takes_action
from engine.games.asteroid_mining.model import Position
from engine.games.asteroid_mining.moves import Verb, amount_of
from engine.games.asteroid_mining.probing import probe_depth
from engine.games.asteroid_mining.routing import route_between
from engine.games.asteroid_mining.selling import price_of
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.moves import first_of, second_of, verb_of


class Risk(IntEnum):
    """How a ship stands after paying for a move, unless it then digs up Energite."""

    SAFE = 0
    NEEDS_ENERGITE = 1  # it gets home only by converting some of its cargo
    STRANDED = 2
    DRY = 3

    @property
    def loses_ship(self) -> bool:
        return self in {Risk.STRANDED, Risk.DRY}


@dataclass(frozen=True)
class AsteroidMiningChoice(Choice):
    verb: Verb
    action: bool  # whether it takes one of the turn's actions
    ship: int | None = None
    place: int | None = None
    amount: int = 0  # fuel that is loaded, or tiles that a probe shows
    fuel: int = 0  # that it burns
    money: int = 0  # that it costs, or that a sale earns
    route: tuple[int, ...] = ()
    risk: Risk = Risk.SAFE
    # After stopping a dig, all that could follow; after a ship's largest load, its flights.
    then: tuple["AsteroidMiningChoice", ...] = ()


def risk_of(fuel: int, reach: int, home: int) -> Risk:
    """For a ship so many legs from home. `reach` is its fuel if it converted all its Energite."""
    if fuel >= home:
        return Risk.SAFE
    if reach >= home:
        return Risk.NEEDS_ENERGITE
    return Risk.STRANDED if reach else Risk.DRY


def describe_move(position: Position, move: int) -> AsteroidMiningChoice:
    verb, first, seat = Verb(verb_of(move)), first_of(move), position.turn
    choice = AsteroidMiningChoice(
        position.components.ids.moves.spell(move), verb, takes_action(position, move)
    )
    match verb:
        case Verb.PROBE:
            asteroid = position.asteroids[first]
            tiles = probe_depth(position, asteroid) - asteroid.probed[seat]
            return replace(choice, place=first, amount=tiles, fuel=position.components.probe_fuel)
        case Verb.HIRE:
            return replace(choice, ship=first, money=position.components.hire_prices[first])
        case Verb.FUEL:
            amount = amount_of(move)
            money = fuel_to_buy(position, seat, amount) * position.components.fuel_price
            return replace(choice, ship=first, amount=amount, money=money)
        case Verb.FLY:
            start, closed = position.ships[first].place, closed_to(position, seat)
            route = route_between(position, start, second_of(move), closed)
            return _burning(position, replace(choice, route=route), first, len(route) - 1)
        case Verb.DIG:
            return _burning(position, choice, first, tile_fuel(position.components, 0))
        case Verb.DEEPER:
            return _burning(
                position,
                choice,
                position.dig.ship,
                tile_fuel(position.components, position.dig.drawn),
            )
        case Verb.STOP:
            return _burning(position, choice, position.dig.ship, 0)
        case Verb.CONVERT:
            return replace(choice, ship=first)
        case Verb.SELL:
            return replace(choice, ship=first, money=price_of(position, Ore.WATER, 0))
    return choice


def _burning(
    position: Position, choice: AsteroidMiningChoice, card: int, fuel: int
) -> AsteroidMiningChoice:
    ship = position.ships[card]
    place = choice.route[-1] if choice.route else ship.place
    risk = risk_of(ship.fuel - fuel, range_of(position, ship) - fuel, legs_home(position, place))
    return replace(choice, ship=card, place=place, fuel=fuel, risk=risk)
