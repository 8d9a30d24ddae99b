"""Why an illegal move is illegal, in words for a player."""

from engine.games.asteroid_mining.components import tile_fuel
from engine.games.asteroid_mining.flying import closed_to, legs_between
from engine.games.asteroid_mining.fuel import fuel_on_offer
from engine.games.asteroid_mining.legality import Obstacle, obstacle_to
from engine.games.asteroid_mining.model import Position, Ship, Stage
from engine.games.asteroid_mining.names import fuel
from engine.i18n import N_, _, ngettext
from engine.kernel.moves import first_of, second_of

_CAUSES = {
    # Translators: these say why a move is refused. They follow a colon, so they have no capital.
    Obstacle.DIG_UNDER_WAY: N_("a dig is under way; dig deeper or stop"),
    Obstacle.NO_DIG: N_("no dig is under way"),
    Obstacle.STILL_EXPLORING: N_("while exploring, you can only probe or end the turn"),
    Obstacle.STILL_HIRING: N_("while hiring, you can only hire a ship or pass"),
    Obstacle.MUST_HIRE: N_("at the last call, you must hire a ship"),
    Obstacle.PASS_WHILE_MINING: N_("to pass while mining, end the turn"),
    Obstacle.EXPLORING_OVER: N_("exploring is over"),
    Obstacle.HIRING_OVER: N_("hiring is over"),
    Obstacle.NO_ACTION_LEFT: N_("this turn's actions are used up"),
    Obstacle.ALL_SEEN: N_("you have seen every tile there"),
    Obstacle.NO_PROBE_FUEL: N_("your reserve has too little fuel for a probe"),
    Obstacle.NOT_ON_OFFER: N_("that ship is not on offer"),
    Obstacle.EMPTY_DECK: N_("the ship deck is empty"),
    Obstacle.NOT_YOURS: N_("that ship is not yours"),
    Obstacle.AWAY_FROM_BASE: N_("the ship is not at the base"),
    Obstacle.AT_BASE: N_("the ship is at the base"),
    Obstacle.NOTHING_TO_SELL: N_("the ship has nothing to sell"),
    Obstacle.MINED_OUT: N_("no tile is left there"),
    Obstacle.CONVERTS_BETWEEN_ACTIONS: N_("in this game, Energite converts only between actions"),
    Obstacle.OTHER_SHIP_DIGS: N_("another ship is digging"),
    Obstacle.NO_ENERGITE: N_("the ship carries no Energite"),
    Obstacle.THERE_ALREADY: N_("the ship is there already"),
    Obstacle.CLOSED: N_("that asteroid is closed while a rival's ship is there"),
    Obstacle.NO_ROUTE: N_("rivals' ships block every route"),
    Obstacle.TANKS_COME_FULL: N_("in this game, the base fills the tanks and no fuel is loaded"),
}


def refusal(position: Position, move: int) -> str:
    components, seat, card = position.components, position.turn, first_of(move)
    match obstacle := Obstacle(obstacle_to(position, move)):
        case Obstacle.FULL_FLEET:
            limit = components.fleet_limit
            message = ngettext(
                "you have {count} ship already", "you have {count} ships already", limit
            )
            return message.format(count=limit)
        case Obstacle.TOO_DEAR:
            message = _("the ship costs ${price}, and you have ${money}")
            return message.format(price=components.hire_prices[card], money=position.money[seat])
        case Obstacle.LOAD_TOO_LARGE:
            message = _("your reserve and your money come to only {fuel}")
            return message.format(fuel=fuel(fuel_on_offer(position, seat)))
        case Obstacle.NO_DIG_FUEL:
            ship = position.ships[position.dig.ship if position.stage == Stage.DIG else card]
            return _too_little(ship, tile_fuel(components, position.dig.drawn))
        case Obstacle.NO_FLIGHT_FUEL:
            ship, closed = position.ships[card], closed_to(position, seat)
            return _too_little(ship, legs_between(position, ship.place, second_of(move), closed))
    return _(_CAUSES[obstacle])


def _too_little(ship: Ship, needed: int) -> str:
    message = _("the move takes {fuel_needed}, and the ship has {fuel}")
    return message.format(fuel_needed=fuel(needed), fuel=fuel(ship.fuel))
