# kernel
"""What stands in the way of a move."""

from enum import IntEnum

from engine.games.asteroid_mining.components import tile_fuel
from engine.games.asteroid_mining.flying import NO_WAY, closed_to, legs_between
from engine.games.asteroid_mining.fuel import fuel_on_offer
from engine.games.asteroid_mining.hiring import can_afford, has_deck, is_showing, wants_ship
from engine.games.asteroid_mining.model import Position, Ship, Stage, at_base, has_action
from engine.games.asteroid_mining.moves import Verb, amount_of
from engine.games.asteroid_mining.probing import hides_tiles, probe_takes_action
from engine.games.asteroid_mining.tiles import Ore
from engine.kernel.bits import among
from engine.kernel.moves import first_of, second_of, verb_of


class Obstacle(IntEnum):
    NONE = 0
    DIG_UNDER_WAY = 1
    NO_DIG = 2
    STILL_EXPLORING = 3
    STILL_HIRING = 4
    MUST_HIRE = 5
    PASS_WHILE_MINING = 6
    EXPLORING_OVER = 7
    HIRING_OVER = 8
    NO_ACTION_LEFT = 9
    ALL_SEEN = 10
    NO_PROBE_FUEL = 11
    NOT_ON_OFFER = 12
    FULL_FLEET = 13
    TOO_DEAR = 14
    EMPTY_DECK = 15
    NOT_YOURS = 16
    AWAY_FROM_BASE = 17
    AT_BASE = 18
    LOAD_TOO_LARGE = 19
    NOTHING_TO_SELL = 20
    MINED_OUT = 21
    NO_DIG_FUEL = 22
    CONVERTS_BETWEEN_ACTIONS = 23
    OTHER_SHIP_DIGS = 24
    NO_ENERGITE = 25
    THERE_ALREADY = 26
    CLOSED = 27
    NO_ROUTE = 28
    NO_FLIGHT_FUEL = 29
    TANKS_COME_FULL = 30


def takes_action(position: Position, move: int) -> bool:
    verb = verb_of(move)
    if verb == Verb.PROBE:
        return probe_takes_action(position, first_of(move))
    if verb == Verb.HIRE:
        return position.stage == Stage.MINE
    return verb == Verb.FLY or verb == Verb.DIG or verb == Verb.REDEAL


def is_legal(position: Position, move: int) -> bool:
    return obstacle_to(position, move) == Obstacle.NONE


def obstacle_to(position: Position, move: int) -> int:
    """For any well-formed move, in a game that is not over."""
    obstacle = obstacle_in_time(position, move)
    if obstacle != Obstacle.NONE:
        return obstacle
    verb = verb_of(move)
    if verb == Verb.PROBE:
        return _obstacle_to_probe(position, first_of(move))
    if verb == Verb.HIRE:
        return _obstacle_to_hire(position, first_of(move))
    if verb == Verb.REDEAL:
        return Obstacle.NONE if has_deck(position.yard) else Obstacle.EMPTY_DECK
    if verb == Verb.DEEPER:
        return _obstacle_to_tile(position, position.ships[position.dig.ship])
    if verb == Verb.PASS or verb == Verb.STOP or verb == Verb.END:
        return Obstacle.NONE
    return _obstacle_to_ship(position, move)


def obstacle_in_time(position: Position, move: int) -> int:
    """What forbids the move at this point of the game, whatever the pieces."""
    obstacle = obstacle_in_stage(position, verb_of(move))
    if obstacle == Obstacle.NONE and takes_action(position, move) and not has_action(position):
        return Obstacle.NO_ACTION_LEFT
    return obstacle


def obstacle_in_stage(position: Position, verb: int) -> int:
    if position.stage == Stage.DIG:
        in_dig: bool = verb == Verb.DEEPER or verb == Verb.CONVERT or verb == Verb.STOP
        return Obstacle.NONE if in_dig else Obstacle.DIG_UNDER_WAY
    if verb == Verb.DEEPER or verb == Verb.STOP:
        return Obstacle.NO_DIG
    if position.stage == Stage.EXPLORE:
        return Obstacle.NONE if verb == Verb.PROBE or verb == Verb.END else Obstacle.STILL_EXPLORING
    if position.stage == Stage.HIRE:
        return Obstacle.NONE if verb == Verb.HIRE or verb == Verb.PASS else Obstacle.STILL_HIRING
    if position.stage == Stage.LAST_CALL:
        return Obstacle.NONE if verb == Verb.HIRE else Obstacle.MUST_HIRE
    if verb == Verb.PASS:
        return Obstacle.PASS_WHILE_MINING
    if not position.rules.revised and verb == Verb.PROBE:
        return Obstacle.EXPLORING_OVER
    if not position.rules.revised and (verb == Verb.HIRE or verb == Verb.REDEAL):
        return Obstacle.HIRING_OVER
    return Obstacle.NONE


def obstacle_to_load(position: Position, ship: Ship, amount: int) -> int:
    if position.rules.full_tanks:
        return Obstacle.TANKS_COME_FULL
    if not at_base(position, ship):
        return Obstacle.AWAY_FROM_BASE
    if amount > fuel_on_offer(position, ship.owner):
        return Obstacle.LOAD_TOO_LARGE
    return Obstacle.NONE


def obstacle_to_flight(position: Position, ship: Ship, place: int, closed: int) -> int:
    if place == ship.place:
        return Obstacle.THERE_ALREADY
    if among(closed, place):
        return Obstacle.CLOSED
    legs = legs_between(position, ship.place, place, closed)
    if legs == NO_WAY:
        return Obstacle.NO_ROUTE
    return Obstacle.NONE if legs <= ship.fuel else Obstacle.NO_FLIGHT_FUEL


def _obstacle_to_probe(position: Position, place: int) -> int:
    if not hides_tiles(position.asteroids[place], position.turn):
        return Obstacle.ALL_SEEN
    if position.reserve[position.turn] < position.components.probe_fuel:
        return Obstacle.NO_PROBE_FUEL
    return Obstacle.NONE


def _obstacle_to_hire(position: Position, card: int) -> int:
    if not is_showing(position.yard, card):
        return Obstacle.NOT_ON_OFFER
    if not wants_ship(position, position.turn):
        return Obstacle.FULL_FLEET
    return Obstacle.NONE if can_afford(position, position.turn, card) else Obstacle.TOO_DEAR


def _obstacle_to_ship(position: Position, move: int) -> int:
    verb = verb_of(move)
    ship = position.ships[first_of(move)]
    if ship.owner != position.turn:
        return Obstacle.NOT_YOURS
    if verb == Verb.FUEL:
        return obstacle_to_load(position, ship, amount_of(move))
    if verb == Verb.FLY:
        return obstacle_to_flight(position, ship, second_of(move), closed_to(position, ship.owner))
    if verb == Verb.SELL:
        if not at_base(position, ship):
            return Obstacle.AWAY_FROM_BASE
        return Obstacle.NONE if ship.cargo[Ore.WATER] > 0 else Obstacle.NOTHING_TO_SELL
    if at_base(position, ship):
        return Obstacle.AT_BASE
    if verb == Verb.DIG:
        return _obstacle_to_tile(position, ship)
    return _obstacle_to_converting(position, first_of(move))


def _obstacle_to_tile(position: Position, ship: Ship) -> int:
    """To the first tile of a dig, or to the next of the one under way."""
    if position.asteroids[ship.place].count == 0:
        return Obstacle.MINED_OUT
    if ship.fuel < tile_fuel(position.components, position.dig.drawn):
        return Obstacle.NO_DIG_FUEL
    return Obstacle.NONE


def _obstacle_to_converting(position: Position, card: int) -> int:
    if position.stage == Stage.DIG and not position.rules.converts_mid_dig:
        return Obstacle.CONVERTS_BETWEEN_ACTIONS
    if position.stage == Stage.DIG and card != position.dig.ship:
        return Obstacle.OTHER_SHIP_DIGS
    return Obstacle.NONE if position.ships[card].cargo[Ore.ENERGITE] > 0 else Obstacle.NO_ENERGITE
