"""What the table says of the place under the pointer."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from app.games.asteroid_mining import art
from app.games.asteroid_mining.click_targets import DECK, ODDS, PROBE, ShipPart, ship_at, tile_at
from app.games.asteroid_mining.words import (
    cargo_names,
    dollars,
    hold_names,
    ore_count,
    ore_name,
    place_name,
    ship_name,
    tiles,
)
from app.play.seating import Player
from app.play.words import listed, percent
from app.table.interface import Line, Tone
from engine.games.asteroid_mining.components import fuel_to_dig
from engine.games.asteroid_mining.tiles import Ore
from engine.games.asteroid_mining.view import AsteroidMiningView, ShipView, TileView
from engine.i18n import _, ngettext


def describe(view: AsteroidMiningView, place: int, players: Sequence[Player]) -> list[Line]:
    if found := ship_at(place):
        card, kind = found
        if card in view.market:
            return _offer(view, card)
        if kind in {ShipPart.TOKEN, ShipPart.CARD}:
            return list(_ship(view, view.ship(card), players))
        return _button(view, kind)
    if tile := tile_at(place):
        return _tile(view, *tile)
    if place == view.components.base:
        return list(_base(view))
    if place == PROBE:
        return _probes(view)
    if place == DECK:
        count = ngettext("{count} card lies face down.", "{count} cards lie face down.", view.deck)
        return [Line(_("Ship deck"), Tone.HEADING), Line(count.format(count=view.deck))]
    return list(_odds(view) if place == ODDS else _asteroid(view, place, players))


def _asteroid(view: AsteroidMiningView, place: int, players: Sequence[Player]) -> Iterator[Line]:
    asteroid = view.asteroids[place]
    yield Line(place_name(view.components, place), Tone.HEADING, picture=art.rock(place))
    if not asteroid.tiles:
        yield Line(_("Mined out."), Tone.QUIET)
        return
    order = ", ".join(_runs(view, asteroid.tiles))
    yield Line(_("From the top: {tiles}.").format(tiles=order))
    if hidden := next((tile for tile in asteroid.tiles if tile.face is None), None):
        yield Line(_behind(view, hidden), Tone.QUIET)
    if asteroid.markers:
        yield Line(_("Markers: {ores}.").format(ores=listed(map(ore_name, asteroid.markers))))
    if view.fee and len(asteroid.markers) < len(Ore):
        yield Line(_("A new marker pays {money}.").format(money=dollars(view.fee)), Tone.QUIET)
    worths = [
        _("{money} to {ship}").format(
            money=dollars(view.worth(place, ship.card)), ship=ship_name(view.components, ship.card)
        )
        for ship in view.fleet(view.turn)
    ]
    worth = listed(worths or [dollars(view.worth(place))])
    yield Line(_("Worth about {worth}.").format(worth=worth), Tone.GOOD)
    text = _("Fuel: {legs} from the base, {dig} to dig it all.")
    if view.full_tanks:  # no tank would pay for a whole pile
        text = _("Fuel: {legs} from the base.")
    yield Line(text.format(legs=asteroid.legs_home, dig=_fuel_for_pile(view, place)), Tone.QUIET)
    if probers := [players[seat].name for seat in asteroid.tiles[0].probed_by]:
        yield Line(_("Probed by {names}.").format(names=listed(probers)), Tone.QUIET)
    if place in view.closed:
        yield Line(_("Closed while a rival's ship is here."), Tone.WARNING)


def _tile(view: AsteroidMiningView, place: int, depth: int) -> list[Line]:
    tile, name = view.asteroids[place].tiles[depth - 1], place_name(view.components, place)
    heading = Line(_("Tile {number} at {place}").format(number=depth, place=name), Tone.HEADING)
    if tile.face is None:
        return [heading, Line(_behind(view, tile))]
    return [heading, Line(_("It is {ore}.").format(ore=ore_name(tile.face)))]


def _behind(view: AsteroidMiningView, tile: TileView) -> str:
    odds = [f"{ore_name(ore)} {percent(odds)}" for ore, odds in enumerate(tile.odds) if odds]
    back = view.components.ids.backs[tile.back]
    return _("Behind {back}: {odds}.").format(back=back, odds=", ".join(odds))


def _runs(view: AsteroidMiningView, pile: Sequence[TileView]) -> Iterator[str]:
    for face, run in groupby(pile, lambda tile: tile.face):
        backs = [view.components.ids.backs[tile.back] for tile in run]
        if face is None:
            yield _("unseen {backs}").format(backs="\N{NO-BREAK SPACE}".join(backs))
        elif len(backs) == 1:
            yield ore_name(face)
        else:
            yield f"{ore_name(face)} \N{MULTIPLICATION SIGN}{len(backs)}"


def _fuel_for_pile(view: AsteroidMiningView, place: int) -> int:
    """For the whole pile in one action, or for the rest of the dig that is under way there."""
    components, dig = view.components, view.dig
    if dig and view.ship(dig.ship).place == place:
        return fuel_to_dig(components, dig.drawn + dig.left) - fuel_to_dig(components, dig.drawn)
    return fuel_to_dig(components, len(view.asteroids[place].tiles))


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
        yield Line(_("A ship that comes back goes under the deck."), Tone.QUIET)
    elif view.water_cycles:
        yield Line(_("Water waits aboard until its owner sells it."), Tone.QUIET)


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


def _odds(view: AsteroidMiningView) -> Iterator[Line]:
    yield Line(_("What the backs hide"), Tone.HEADING, picture=art.PROBE)
    for name, counts in zip(view.components.ids.backs.names, view.unseen, strict=True):
        if total := sum(counts):
            shares = [
                f"{ore_count(ore, count)} ({percent(count / total)})"
                for ore, count in enumerate(counts)
                if count
            ]
            text = _("{back}, {tiles} unseen: {shares}.")
            yield Line(text.format(back=name, tiles=tiles(total), shares=", ".join(shares)))
    if view.water_cycles:
        text = _("Each sale moves the price of Water on: {prices}, and round again.")
        cycle = view.components.water_cycle[: view.components.water_steps]
        yield Line(text.format(prices=", ".join(map(dollars, cycle))), Tone.QUIET)


def _offer(view: AsteroidMiningView, card: int) -> list[Line]:
    text = _("For hire at {money}. It carries {ores}.")
    return [
        Line(
            ship_name(view.components, card),
            Tone.HEADING,
            picture=art.hull(view.components, card, None),
        ),
        Line(
            text.format(
                money=dollars(view.components.hire_prices[card]),
                ores=hold_names(view.components, card),
            )
        ),
    ]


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
