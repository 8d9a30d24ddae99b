"""Why a click on an unlit place does nothing."""

from app.games.asteroid_mining.click_targets import (
    DECK,
    LOADS,
    ODDS,
    PROBE,
    PURSE,
    ShipPart,
    ship_at,
    tile_at,
)
from app.games.asteroid_mining.move_words import CLOSED, NO_ACTIONS, NO_TILES
from app.games.asteroid_mining.words import dollars
from app.table.layout import Way
from engine.games.asteroid_mining.model import BEFORE_MINING, Stage
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import _, ngettext


def why_not(view: AsteroidMiningView, picked: Way, place: int) -> str:
    if place in {ODDS, PURSE}:
        return ""
    if tile := tile_at(place):
        place = tile[0]
    if view.dig and view.ship(view.dig.ship).place == place:
        return _why_not_dig(view, place)
    if view.dig:
        return _("Stop digging first.") if not ship_at(place) else _why_not_ship(view, place)
    if place == DECK:
        return ""
    if found := ship_at(place):
        return (
            _why_not_hire(view, found[0]) if found[0] in view.market else _why_not_ship(view, place)
        )
    if view.stage == Stage.EXPLORE or PROBE in {place, *picked}:
        return _why_not_probe(view, place)
    if view.stage != Stage.MINE:
        return _("Exploring is over. Hire one of the ships on offer.")
    if not view.actions_left:
        return _(NO_ACTIONS)
    if place in view.closed:
        return _(CLOSED)
    here = [ship for ship in view.fleet(view.turn) if ship.place == place != view.components.base]
    if picked and (found := ship_at(picked[0])) and view.ship(found[0]).place != place:
        return _out_of_range(view, found[0])
    if here and not picked:
        return _why_not_dig(view, place)
    return "" if picked else _why_not_fly(view, place)


def why_not_so_deep(view: AsteroidMiningView, place: int, depth: int) -> str:
    if view.dig and view.ship(view.dig.ship).place == place and depth > view.dig.left:
        return _("No tile comes up twice in one dig.")
    return _("The ship has too little fuel to dig so deep and get home.")


def _why_not_probe(view: AsteroidMiningView, place: int) -> str:
    if place == view.components.base:
        return ""
    if view.reserve[view.turn] < view.components.probe_fuel:
        return _("You have too little fuel for a probe.")
    if not view.actions_left and not view.free_probes:
        return _(NO_ACTIONS)
    return (
        _("You have seen every tile.") if place == PROBE else _("You have seen every tile there.")
    )


def _why_not_fly(view: AsteroidMiningView, place: int) -> str:
    fleet = view.fleet(view.turn)
    if not fleet:
        return _("Hire a ship first, or choose Probe.") if view.revised else _("You have no ship.")
    fuelled = [ship for ship in fleet if ship.fuel]
    if not fuelled:
        return _("Load fuel first, with the buttons on a ship's card.")
    if all(ship.place == place for ship in fuelled):
        return ""
    if len(fuelled) == 1:
        return _out_of_range(view, fuelled[0].card)
    return _("None of your ships can get there on its fuel.")


def _out_of_range(view: AsteroidMiningView, card: int) -> str:
    return _("{ship} cannot get there on its fuel.").format(ship=ship_name(view.components, card))


def _why_not_hire(view: AsteroidMiningView, card: int) -> str:
    if len(view.fleet(view.turn)) == view.components.fleet_limit:
        count = view.components.fleet_limit
        text = ngettext("You have {count} ship already.", "You have {count} ships already.", count)
        return text.format(count=count)
    if view.money[view.turn] < view.components.hire_prices[card]:
        return _("You have only {money}.").format(money=dollars(view.money[view.turn]))
    return "" if view.actions_left else _(NO_ACTIONS)


def _why_not_dig(view: AsteroidMiningView, place: int) -> str:
    if not view.asteroids[place].tiles:
        return _(NO_TILES)
    return _("Digging takes {fuel}.").format(fuel=fuel(view.components.dig_fuel))


def _why_not_ship(view: AsteroidMiningView, place: int) -> str:
    card, kind = ship_at(place) or (0, ShipPart.TOKEN)
    if card in view.market or view.stage in BEFORE_MINING:
        return ""
    ship = view.ship(card)
    if ship.owner != view.turn:
        return _("That ship is a rival's.")
    if view.dig:
        return _("Stop digging first.")
    if kind == ShipPart.ALL:
        return _("Your reserve is empty.")
    if kind in {*LOADS, ShipPart.MORE}:
        return _("Your reserve and your money are not enough for so much fuel.")
    if not view.actions_left:
        return _(NO_ACTIONS)
    return "" if ship.fuel else _("Load fuel first, with the buttons on a ship's card.")
