"""What the table says of a pile, of one tile, and of the odds behind the backs."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from app.games.asteroid_mining import art
from app.games.asteroid_mining.words import (
    dollars,
    marker_rule,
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
from engine.games.asteroid_mining.view import AsteroidMiningView, TileView
from engine.i18n import _, ngettext


def describe_asteroid(
    view: AsteroidMiningView, place: int, players: Sequence[Player]
) -> Iterator[Line]:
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
    if len(asteroid.markers) < len(Ore):
        yield Line(marker_rule(view.fee), Tone.QUIET)
    worths = [
        _("{money} to {ship}").format(
            money=dollars(view.worth(place, ship.card)), ship=ship_name(view.components, ship.card)
        )
        for ship in view.fleet(view.turn)
    ]
    worth = listed(worths or [dollars(view.worth(place))])
    yield Line(_("All of it: about {worth}.").format(worth=worth), Tone.GOOD)
    text = _("Fuel: {legs} from the base, {dig} to dig it all.")
    if view.full_tanks:  # no tank would pay for a whole pile
        text = _("Fuel: {legs} from the base.")
    yield Line(text.format(legs=asteroid.legs_home, dig=_fuel_for_pile(view, place)), Tone.QUIET)
    yield from _probers(asteroid.tiles[0], players)
    if place in view.closed:
        yield Line(_("Closed while a rival's ship is here."), Tone.WARNING)


def describe_tile(
    view: AsteroidMiningView, place: int, depth: int, players: Sequence[Player]
) -> Iterator[Line]:
    components, tile = view.components, view.asteroids[place].tiles[depth - 1]
    heading = _("Tile {number} at {place}")
    yield Line(heading.format(number=depth, place=place_name(components, place)), Tone.HEADING)
    if tile.face is None:
        yield Line(_behind(view, tile))
    else:
        yield Line(_fate(tile).format(ore=ore_name(tile.face)))
    yield from _probers(tile, players)
    text = ngettext(
        "A dig takes {fuel} fuel for {count} tile, and {fuel} for each tile after that.",
        "A dig takes {fuel} fuel for {count} tiles, and {fuel} for each tile after that.",
        components.dig_tiles,
    )
    yield Line(text.format(fuel=components.dig_fuel, count=components.dig_tiles), Tone.QUIET)


def _fate(tile: TileView) -> str:
    """What the colour of a face means."""
    if art.is_golden(tile):
        return _("It is {ore}. Its marker will be out, so it is cargo for a ship that carries it.")
    if any(tile.loads):
        return _("It is {ore}. It is cargo only if an unseen tile above it sets the marker.")
    return _("It is {ore}, but the first here, so it only sets the marker.")


def _probers(tile: TileView, players: Sequence[Player]) -> Iterator[Line]:
    if names := [players[seat].name for seat in tile.probed_by]:
        yield Line(_("Probed by {names}.").format(names=listed(names)), Tone.QUIET)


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


def describe_odds(view: AsteroidMiningView) -> Iterator[Line]:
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
