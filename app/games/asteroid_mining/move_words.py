"""What a move does, and what it is good for."""

from app.games.asteroid_mining.words import dollars, hold_names, place_name, ship_name, tiles
from engine.games.asteroid_mining.choices import AsteroidMiningChoice
from engine.games.asteroid_mining.components import Components
from engine.games.asteroid_mining.model import Stage
from engine.games.asteroid_mining.moves import Verb
from engine.games.asteroid_mining.view import AsteroidMiningView
from engine.i18n import N_, _, ngettext

SLIGHT = 0.5  # dollars

_DEEDS = {
    Verb.PROBE: N_("Probe {place}"),
    Verb.HIRE: N_("Hire {ship} for {money}"),
    Verb.PASS: N_("Pass"),
    Verb.REDEAL: N_("Redeal the ships"),
    Verb.FUEL: N_("Load {amount} fuel into {ship}"),
    Verb.FLY: N_("Fly {ship} to {place}"),
    Verb.DIG: N_("Dig at {place} with {ship}"),
    Verb.DEEPER: N_("Dig the next tile"),
    Verb.STOP: N_("Stop digging"),
    Verb.CONVERT: N_("Convert {ship}'s Energite"),
    Verb.SELL: N_("Sell Water from {ship} for {money}"),
    Verb.END: N_("End the turn"),
}


def deed(components: Components, choice: AsteroidMiningChoice) -> str:
    text = _DEEDS[choice.verb]
    if choice.verb == Verb.FUEL and choice.money:
        text = N_("Load {amount} fuel into {ship}, paying {money}")
    return _(text).format(
        ship="" if choice.ship is None else ship_name(components, choice.ship),
        place="" if choice.place is None else place_name(components, choice.place),
        money=dollars(choice.money),
        amount=choice.amount,
    )


def reason_for(view: AsteroidMiningView, choice: AsteroidMiningChoice) -> str:
    card, place = choice.ship or 0, choice.place or 0
    match choice.verb:
        case Verb.PROBE:
            text = _("shows you {tiles} of a pile that promises about {money}")
            return text.format(tiles=tiles(choice.amount), money=dollars(view.worth(place)))
        case Verb.HIRE:
            text = _("carries {ores}, and {prospect}")
            return text.format(
                ores=hold_names(view.components, card), prospect=_best_prospect(view, card)
            )
        case Verb.PASS:
            return _("keeps your money for a ship that may suit the piles better")
        case Verb.REDEAL:
            return _("turns up other ships to hire")
        case Verb.FUEL:
            text = _("leaves {fuel} fuel aboard a ship that {prospect}")
            fuel = view.ship(card).fuel + choice.amount
            return text.format(fuel=fuel, prospect=_best_prospect(view, card))
        case Verb.FLY:
            return _flight(view, card, place)
        case Verb.DIG | Verb.DEEPER:
            return _dig(view, card, place)
        case Verb.STOP if not view.ship(card).fuel:
            return _("leaves the rest of the pile")
        case Verb.STOP:
            return _("keeps the ship's {fuel} fuel").format(fuel=view.ship(card).fuel)
        case Verb.CONVERT:
            text = _("trades one tile for {fuel} fuel, without using an action")
            return text.format(fuel=view.components.energite_fuel)
        case Verb.SELL:
            return _("takes the present price, and moves it on for the next seller")
    if view.stage == Stage.EXPLORE:
        return _("keeps {fuel} fuel for mining").format(fuel=view.reserve[view.turn])
    return (
        _("spends nothing more") if view.actions_left else _("hands over, since no action is left")
    )


def _best_prospect(view: AsteroidMiningView, card: int) -> str:
    place = max(range(len(view.asteroids)), key=lambda place: view.worth(place, card))
    if view.worth(place, card) < SLIGHT:
        return _("has little left to mine")
    text = _("could earn about {money} at {place}")
    return text.format(
        money=dollars(view.worth(place, card)), place=place_name(view.components, place)
    )


def _flight(view: AsteroidMiningView, card: int, place: int) -> str:
    ship = view.ship(card)
    if place != view.components.base:
        if view.worth(place, card) < SLIGHT:
            return _("moves it on, though it can load next to nothing there")
        text = _("reaches a pile worth about {money} to this ship")
        return text.format(money=dollars(view.worth(place, card)))
    if ship.value:
        return _("brings home cargo worth {money}").format(money=dollars(ship.value))
    return _("ends its trip and returns its fuel") if view.revised else _("lets it refuel")


def _dig(view: AsteroidMiningView, card: int, place: int) -> str:
    pile, dig = view.asteroids[place].tiles, view.dig
    first = view.components.dig_tiles
    paid_for = min(dig.left, max(1, first - dig.drawn)) if dig else first
    soon = sum(view.tile_worth(tile, card) for tile in pile[:paid_for])
    later = view.worth(place, card) - soon
    if soon >= SLIGHT:
        count = len(pile[:paid_for])
        text = ngettext(
            "should earn about {money} from the next tile",
            "should earn about {money} from the next {count} tiles",
            count,
        )
        return text.format(money=dollars(soon), count=count)
    if later >= SLIGHT:
        return _("clears the way to about {money} further down").format(money=dollars(later))
    return _("turns up a tile, though little here can be loaded")
