"""What the table says of the place under the pointer."""

from collections.abc import Iterator, Sequence

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import (
    DECK,
    ODDS,
    PROBE,
    PURSE,
    ShipPart,
    ship_at,
    tile_at,
)
from app.games.asteroid_mining.pile_tooltips import describe_asteroid, describe_odds, describe_tile
from app.games.asteroid_mining.words import (
    cargo_names,
    dollars,
    hold_names,
    ore_name,
    place_name,
    ship_name,
    tiles,
)
from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView, ShipView
from engine.i18n import _, ngettext


def describe(view: AsteroidMiningView, place: int, players: Sequence[Player]) -> list[Line]:
    if found := ship_at(place):
        card, kind = found
        if card in view.market:
            return list(_offer(view, card))
        if kind in {ShipPart.TOKEN, ShipPart.CARD}:
            return list(_ship(view, view.ship(card), players))
        return _button(view, kind)
    if tile := tile_at(place):
        return list(describe_tile(view, *tile, players))
    if place == view.components.base:
        return list(_base(view))
    if place == PROBE:
        return _probes(view)
    if place == PURSE:
        return _purse(view)
    if place == DECK:
        count = ngettext("{count} card lies face down.", "{count} cards lie face down.", view.deck)
        return [Line(_("Ship deck"), Tone.HEADING), Line(count.format(count=view.deck))]
    return list(describe_odds(view) if place == ODDS else describe_asteroid(view, place, players))


def _base(view: AsteroidMiningView) -> Iterator[Line]:
    yield Line(_("The base"), Tone.HEADING, picture=art.STATION)
    prices = (f"{ore_name(ore)} {dollars(view.prices[ore])}" for ore in Ore)
    yield Line(_("It buys cargo on arrival: {prices}.").format(prices=", ".join(prices)))
    if view.full_tanks:
        yield Line(_("Ships leave it with {fuel} fuel.").format(fuel=view.components.tank))
    else:
        price = dollars(view.components.fuel_price)
        yield Line(_("It sells fuel at {money} a cell.").format(money=price))
    if view.revised:
        yield Line(_("A ship serves one trip, and leaves you when it comes back."), Tone.QUIET)
    elif view.water_cycles:
        yield Line(_("Water waits aboard until its owner sells it."), Tone.QUIET)


def _purse(view: AsteroidMiningView) -> list[Line]:
    text = _("The reserve pays for probes, and ships load their fuel from it.")
    if view.full_tanks:
        text = _("The reserve pays only for probes. Each ship has a tank of its own.")
    return [Line(_("Money, and fuel in reserve"), Tone.HEADING, picture=art.FUEL), Line(text)]


def _probes(view: AsteroidMiningView) -> list[Line]:
    components = view.components
    text = _("A probe shows {tiles} of a pile, to you alone.")
    if components.probe_tiles >= view.pile_size:
        text = _("A probe shows a whole pile, to you alone.")
    cost = _("It takes an action and {fuel} fuel. The reserve holds {reserve}.")
    if view.free_probes:
        cost = _("It takes {fuel} fuel and no action. The reserve holds {reserve}.")
    return [
        Line(_("Probing"), Tone.HEADING, picture=art.PROBE),
        Line(text.format(tiles=tiles(components.probe_tiles))),
        Line(cost.format(fuel=components.probe_fuel, reserve=view.reserve[view.turn])),
        Line(_("Fuel that a ship brings home joins the reserve."), Tone.QUIET),
    ]


def _offer(view: AsteroidMiningView, card: int) -> Iterator[Line]:
    components = view.components
    yield Line(ship_name(components, card), Tone.HEADING, picture=art.hull(components, card, None))
    text = _("For hire at {money}. It carries {ores}.")
    price = dollars(components.hire_prices[card])
    yield Line(text.format(money=price, ores=hold_names(components, card)))
    if view.full_tanks:
        yield Line(_("It comes with {fuel} fuel.").format(fuel=components.tank), Tone.QUIET)
    if view.revised:
        yield Line(_("It serves one trip."), Tone.QUIET)


def _ship(view: AsteroidMiningView, ship: ShipView, players: Sequence[Player]) -> Iterator[Line]:
    owner = players[ship.owner]
    title = _("{name}'s {ship}").format(name=owner.name, ship=ship_name(view.components, ship.card))
    yield Line(title, Tone.HEADING, picture=art.hull(view.components, ship.card, owner.colour))
    yield Line(_("It carries {ores}.").format(ores=hold_names(view.components, ship.card)))
    if ship.value:
        text = _("Aboard: {cargo}, worth {money}.")
        yield Line(text.format(cargo=cargo_names(ship.cargo), money=dollars(ship.value)), Tone.GOOD)
    if ship.at_base:
        yield Line(_("At the base with {fuel} fuel.").format(fuel=ship.fuel))
    else:
        text = _("At {place} with {fuel} fuel. The way home takes {legs}.")
        place = place_name(view.components, ship.place)
        yield Line(text.format(place=place, fuel=ship.fuel, legs=ship.legs_home))
    if ship.stranded:
        yield Line(_("Stranded: it cannot get home."), Tone.DANGER)


def _button(view: AsteroidMiningView, kind: ShipPart) -> list[Line]:
    if kind == ShipPart.CONVERT:
        text = _("A tile of Energite aboard can become {fuel} fuel.").format(
            fuel=view.components.energite_fuel
        )
        return [Line(_("Converting"), Tone.HEADING, picture=art.ore_art(Ore.ENERGITE)), Line(text)]
    if kind == ShipPart.SELL:
        text = _("Water that is still aboard at the end is sold then.")
        return [Line(_("Selling Water"), Tone.HEADING, picture=art.ore_art(Ore.WATER)), Line(text)]
    text = _("The reserve holds {fuel}; more costs {money} a cell. Loading takes no action.")
    lines = [
        Line(_("Loading fuel"), Tone.HEADING, picture=art.FUEL),
        Line(text.format(fuel=view.reserve[view.turn], money=dollars(view.components.fuel_price))),
    ]
    return lines if view.revised else [*lines, Line(_("It cannot be unloaded."), Tone.QUIET)]
