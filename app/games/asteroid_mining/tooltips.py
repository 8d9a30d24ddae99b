"""What the table says of the place under the pointer."""

from collections.abc import Iterator, Sequence

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import (
    DECK,
    ODDS,
    PROBE,
    PURSE,
    ShipPart,
    quick_loads,
    ship_at,
    tile_at,
)
from app.games.asteroid_mining.map_tooltips import (
    describe_asteroid,
    describe_base,
    fuel_price,
    one_trip,
    way_home,
)
from app.games.asteroid_mining.move_words import conversion
from app.games.asteroid_mining.pile_tooltips import describe_odds, describe_tile
from app.games.asteroid_mining.side_layout import seat_shown
from app.games.asteroid_mining.words import can_carry, cargo_names, dollars, place_name
from app.play.seating import Player
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.names import fuel, ship_name
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView, ShipView
from engine.i18n import _, ngettext, pgettext


def describe(view: AsteroidMiningView, place: int, players: Sequence[Player]) -> list[Line]:
    if found := ship_at(place):
        card, kind = found
        if card in view.market:
            return list(_offer(view, card))
        if kind in {ShipPart.TOKEN, ShipPart.CARD}:
            return list(describe_ship(view, view.ship(card), players))
        return _button(view, view.ship(card), kind)
    if tile := tile_at(place):
        return list(describe_tile(view, *tile, players))
    if place == view.components.base:
        return list(describe_base(view, players))
    if place == PROBE:
        return _probes(view)
    if place == PURSE:
        return _purse(view, players[seat_shown(view)])
    if place == DECK:
        return [Line(_("Ship deck"), Tone.HEADING), Line(deck(view))]
    return list(describe_odds(view) if place == ODDS else describe_asteroid(view, place, players))


def deck(view: AsteroidMiningView) -> str:
    text = ngettext("The deck holds {count} ship.", "The deck holds {count} ships.", view.deck)
    return text.format(count=view.deck)


def funds(view: AsteroidMiningView, seat: int) -> str:
    # Translators: such as "$15 in hand, and 10 fuel in reserve."
    text = _("{money} in hand, and {fuel} in reserve.")
    return text.format(money=dollars(view.money[seat]), fuel=fuel(view.reserve[seat]))


def _purse(view: AsteroidMiningView, player: Player) -> list[Line]:
    text = _("The reserve pays for probes, and ships load their fuel from it.")
    if view.full_tanks:
        text = _("The reserve pays only for probes. Each ship has a tank of its own.")
    return [
        Line(_("{name}'s money and fuel").format(name=player.name), Tone.HEADING, picture=art.FUEL),
        Line(funds(view, player.seat)),
        Line(text, Tone.QUIET),
    ]


def _reserve(view: AsteroidMiningView, seat: int) -> Line:
    return Line(_("The reserve has {fuel}.").format(fuel=fuel(view.reserve[seat])))


def _probes(view: AsteroidMiningView) -> list[Line]:
    components = view.components
    text = ngettext(
        "A probe shows {count} tile of a pile, to you alone.",
        "A probe shows {count} tiles of a pile, to you alone.",
        components.probe_tiles,
    )
    if components.probe_tiles >= view.pile_size:
        text = _("A probe shows a whole pile, to you alone.")
    cost = _("Cost: {fuel} from your reserve, and an action.")
    if view.free_probes:
        cost = _("Cost: {fuel} from your reserve, and no action.")
    return [
        Line(_("Probe button"), Tone.HEADING, picture=art.PROBE),
        Line(text.format(count=components.probe_tiles)),
        Line(cost.format(fuel=fuel(components.probe_fuel))),
        _reserve(view, view.turn),
        Line(_("Fuel that a ship brings home joins the reserve."), Tone.QUIET),
    ]


def offer_facts(view: AsteroidMiningView, card: int) -> list[Line]:
    components = view.components
    price, hull = dollars(components.hire_prices[card]), art.hull(components, card, None)
    heading = _("For hire: {ship}, for {money}").format(
        ship=ship_name(components, card), money=price
    )
    return [Line(heading, Tone.HEADING, picture=hull), Line(can_carry(components, card))]


def _offer(view: AsteroidMiningView, card: int) -> Iterator[Line]:
    yield from offer_facts(view, card)
    if view.full_tanks:
        text = _("A ship sets out with {fuel}.")
        yield Line(text.format(fuel=fuel(view.components.tank)), Tone.QUIET)
    if view.revised:
        yield one_trip()


def describe_ship(
    view: AsteroidMiningView, ship: ShipView, players: Sequence[Player]
) -> Iterator[Line]:
    components, owner = view.components, players[ship.owner]
    # Translators: where a ship is, and whose, such as "Eros: Anna's Mule".
    title = _("{place}: {name}'s {ship}").format(
        place=place_name(components, ship.place),
        name=owner.name,
        ship=ship_name(components, ship.card),
    )
    yield Line(title, Tone.HEADING, picture=art.hull(components, ship.card, owner.colour))
    # Translators: {fuel} is such as "3 fuel".
    tank = _("The ship has {fuel}.").format(fuel=fuel(ship.fuel))
    yield Line(tank if ship.at_base else f"{tank} {way_home(ship.legs_home)}")
    if view.dig and view.dig.ship == ship.card:
        yield Line(_("The ship is in the middle of a dig."))
    if ship.stranded:
        yield Line(_("The ship is stranded: it cannot get home."), Tone.DANGER)
    if cargo := cargo_names(ship.cargo):
        # Translators: {cargo} is such as "1 Water and 2 Iron".
        text = _("Cargo: {cargo}, worth {money}.")
        yield Line(text.format(cargo=cargo, money=dollars(ship.value)), Tone.GOOD)
    else:
        yield Line(pgettext("Asteroid Mining ship", "No cargo."))
    yield Line(can_carry(components, ship.card))


def _button(view: AsteroidMiningView, ship: ShipView, kind: ShipPart) -> list[Line]:
    loads = quick_loads(view.reserve[ship.owner])
    if kind == ShipPart.CONVERT:
        # Translators: this and the next three name the buttons on a ship's card.
        text, picture = _("{ship}: convert Energite"), art.ore_art(Ore.ENERGITE)
        lines = [Line(conversion(view))]
    elif kind == ShipPart.SELL:
        text, picture = _("{ship}: sell Water"), art.ore_art(Ore.WATER)
        lines = [Line(_("Water that is still aboard at the end is sold then."))]
    else:
        text = _("{ship}: load {fuel}") if kind in loads else _("{ship}: load any amount of fuel")
        picture, lines = art.FUEL, [_reserve(view, ship.owner), fuel_price(view)]
        if not view.revised:
            lines.append(Line(_("Fuel cannot be unloaded."), Tone.QUIET))
    title = text.format(ship=ship_name(view.components, ship.card), fuel=fuel(loads.get(kind, 0)))
    return [Line(title, Tone.HEADING, picture=picture), *lines]
