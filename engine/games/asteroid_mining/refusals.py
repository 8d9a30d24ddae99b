"""Why an illegal move is illegal, in words for a player."""

from engine.games.asteroid_mining.board import BASE
from engine.games.asteroid_mining.cards import HIRE_PRICES
from engine.games.asteroid_mining.digging import tile_fuel
from engine.games.asteroid_mining.flying import NO_WAY, closed_to, legs_between
from engine.games.asteroid_mining.fuel import fuel_on_offer
from engine.games.asteroid_mining.hiring import wants_ship
from engine.games.asteroid_mining.model import Position, Ship, Stage, has_action
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.probing import hides_tiles
from engine.games.asteroid_mining.turn import takes_action
from engine.i18n import _
from engine.kernel.bits import among
from engine.kernel.moves import first_of, second_of, verb_of


def refusal(position: Position, move: int) -> str:
    verb, first = Verb(verb_of(move)), first_of(move)
    if cause := _wrong_time(position, verb):
        return cause
    if takes_action(position, move) and not has_action(position):
        return _("this turn's actions are used up")
    match verb:
        case Verb.PROBE if not hides_tiles(position.asteroids[first], position.turn):
            return _("you have seen every tile there")
        case Verb.PROBE:
            return _("your reserve has no fuel for a probe")
        case Verb.HIRE:
            return _why_not_hire(position, first)
        case Verb.REDEAL:
            return _("the ship deck is empty")
        case Verb.DEEPER:
            return _too_little(position.ships[position.dig.ship], tile_fuel(position.dig.drawn))
    if position.ships[first].owner != position.turn:
        return _("that ship is not yours")
    return _why_ship_cannot(position, verb, first, second_of(move))


def _wrong_time(position: Position, verb: Verb) -> str:
    stage, revised = position.stage, position.rules.revised
    if stage == Stage.DIG:
        in_dig = verb in {Verb.DEEPER, Verb.CONVERT}
        return "" if in_dig else _("a dig is under way; go deeper or stop")
    if verb in {Verb.DEEPER, Verb.STOP}:
        return _("no dig is under way")
    if stage == Stage.EXPLORE:
        return (
            "" if verb == Verb.PROBE else _("while exploring, you can only probe or end the turn")
        )
    if stage == Stage.HIRE:
        return "" if verb == Verb.HIRE else _("while hiring, you can only hire a ship or pass")
    if stage == Stage.LAST_CALL:
        return "" if verb == Verb.HIRE else _("at the last call, you must hire a ship")
    if verb == Verb.PASS:
        return _("to pass while mining, end the turn")
    if not revised and verb == Verb.PROBE:
        return _("exploring is over")
    return _("hiring is over") if not revised and verb in {Verb.HIRE, Verb.REDEAL} else ""


def _why_not_hire(position: Position, card: int) -> str:
    if card not in position.yard.market[: position.yard.showing]:
        return _("that ship is not on offer")
    if not wants_ship(position, position.turn):
        return _("you have two ships already")
    message = _("it costs ${price}, and you have ${money}")
    return message.format(price=HIRE_PRICES[card], money=position.money[position.turn])


def _why_ship_cannot(position: Position, verb: Verb, card: int, second: int) -> str:
    ship = position.ships[card]
    at_base = ship.place == BASE
    match verb:
        case Verb.FUEL | Verb.SELL if not at_base:
            return _("the ship is not at the base")
        case Verb.FUEL:
            message = _("your reserve and your money come to only {fuel} fuel")
            return message.format(fuel=fuel_on_offer(position, ship.owner))
        case Verb.SELL:
            return _("the ship has nothing to sell")
        case Verb.DIG | Verb.CONVERT if at_base:
            return _("the ship is at the base")
        case Verb.DIG if position.asteroids[ship.place].count == 0:
            return _("no tile is left there")
        case Verb.DIG:
            return _too_little(ship, tile_fuel(0))
        case Verb.CONVERT if position.stage == Stage.DIG and not position.rules.converts_mid_dig:
            return _("in this game, Energite converts only between actions")
        case Verb.CONVERT if position.stage == Stage.DIG and card != position.dig.ship:
            return _("another ship is digging")
        case Verb.CONVERT:
            return _("the ship carries no Energite")
    return _why_not_fly(position, ship, second)


def _why_not_fly(position: Position, ship: Ship, place: int) -> str:
    closed = closed_to(position, ship.owner)
    if place == ship.place:
        return _("the ship is there already")
    if among(closed, place):
        return _("a rival's ship has that asteroid")
    legs = legs_between(position, ship.place, place, closed)
    return _("rivals' ships block every route") if legs == NO_WAY else _too_little(ship, legs)


def _too_little(ship: Ship, needed: int) -> str:
    return _("it takes {needed} fuel, and the ship has {fuel}").format(
        needed=needed, fuel=ship.fuel
    )
